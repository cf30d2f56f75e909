"""Draws a DrawList, pass by pass."""

import moderngl
import numpy as np

from coven_rush.drawing.batches import LIGHT, LIMB, PIECE, SPRITE, STROKE, ZONE
from coven_rush.drawing.book import SpriteBook
from coven_rush.drawing.draw_list import DrawList, Scene
from coven_rush.drawing.sprite import Bytes
from coven_rush.drawing.styles import Style
from coven_rush.render import uniforms
from coven_rush.render.atlas import Atlas
from coven_rush.render.ground import ground_values
from coven_rush.render.passes import Pass
from coven_rush.render.targets import Targets
from coven_rush.render.uniforms import Values

NOISE_CELLS = 128
BLOOM_STRENGTH = 1.0
NOTHING_HERE = (0.0, 0.0, 0.0, -1.0)
"""A height below the ground tells the light pass to draw the sky."""


class Renderer:
    """With `low_quality`, every light goes through the light map and nothing blooms or blurs."""

    def __init__(self, context: moderngl.Context, book: SpriteBook, *, low_quality: bool) -> None:
        self._context = context
        self._book = book
        self.low_quality = low_quality
        self._atlas = Atlas(context)
        self._targets = Targets(context, (1, 1))
        speckle = np.random.default_rng(0).bytes(NOISE_CELLS * NOISE_CELLS * 4)
        self._noise = context.texture((NOISE_CELLS, NOISE_CELLS), 4, speckle)

        self._solids = Pass(context, "sprite", "solid", SPRITE)
        self._pieces = Pass(context, "piece", "piece", PIECE)
        self._limbs = Pass(context, "limb", "limb", LIMB)
        self._ground = Pass(context, "screen", "ground")
        self._shadows = Pass(context, "sprite", "silhouette", SPRITE, variant="SHADOW")
        self._piece_shadows = Pass(context, "piece", "piece", PIECE, variant="SHADOW")
        self._limb_shadows = Pass(context, "limb", "limb", LIMB, variant="SHADOW")
        self._light_map = Pass(context, "light_map", "light_map", LIGHT)
        self._light = Pass(context, "screen", "light")
        self._faded_depth = Pass(context, "sprite", "silhouette", SPRITE)
        self._faded = Pass(context, "sprite", "faded", SPRITE)
        self._zones = Pass(context, "zone", "zone", ZONE)
        self._strokes = Pass(context, "stroke", "stroke", STROKE)
        self._overlays = Pass(context, "sprite", "overlay", SPRITE)
        self._shrink = Pass(context, "screen", "shrink")
        self._blur = Pass(context, "screen", "blur")
        self._finish = Pass(context, "screen", "finish")
        self._hud = Pass(context, "sprite", "overlay", SPRITE, variant="HUD")
        self._present = Pass(context, "screen", "present")

    def draw(self, draw_list: DrawList, target: moderngl.Framebuffer | None = None) -> None:
        """Draws to a target, or to the window."""
        frame = self._begin(draw_list)
        self._enter(self._targets.into_finished, clear=True)
        for scene in draw_list.scenes:
            values = frame | self._of_scene(scene, draw_list)
            self._fill_g_buffer(scene, values)
            self._light_g_buffer(scene, values)
            self._draw_over(scene, values)
            self._finish_scene(scene, values)

        self._enter(self._targets.into_hud, moderngl.BLEND, clear=True)
        self._hud.draw(draw_list.hud, frame)

        target = target or self._context.screen
        target.viewport = target.scissor = (0, 0, draw_list.screen.width, draw_list.screen.height)
        self._enter(target)
        self._present.cover(frame | uniforms.of_upscale(draw_list, self._targets.size))
        self._context.gc()

    def restyle(self, style: Style) -> None:
        self._atlas.restyle(style)

    def photograph(self, draw_list: DrawList) -> Bytes:
        """The frame as rows of red, green and blue, from the top."""
        width, height, _ = draw_list.screen
        target = self._context.simple_framebuffer((width, height))
        self.draw(draw_list, target)
        return np.frombuffer(target.read(), np.uint8).reshape(height, width, 3)[::-1]

    def _begin(self, draw_list: DrawList) -> Values:
        for number, sprite in self._book.take_arrivals():
            self._atlas.add(number, sprite)
        if self._targets.picture != draw_list.largest_picture:
            self._targets = Targets(self._context, draw_list.largest_picture)
        self._context.depth_func = "<="
        return {
            **self._targets.textures(),
            **uniforms.of_projection(draw_list.projection),
            **uniforms.of_atmosphere(draw_list.atmosphere),
            "atlas": self._atlas.pages,
            "entries": self._atlas.entries,
            "palettes": self._atlas.palettes,
            "noise": self._noise,
            "size": self._targets.size,
            "seconds": draw_list.seconds,
            "zoom": 1.0,
            "bloom_strength": 0.0 if self.low_quality else BLOOM_STRENGTH,
            "tilt_shift": 0.0 if self.low_quality else draw_list.atmosphere.tilt_shift_px,
        }

    def _of_scene(self, scene: Scene, draw_list: DrawList) -> Values:
        return {
            **ground_values(self._context, scene.ground, scene.floors),
            **uniforms.of_lights(scene.lights[: self._shaded_lights]),
            "zoom": draw_list.projection.scale / scene.baked_scale,
        }

    @property
    def _shaded_lights(self) -> int:
        return 0 if self.low_quality else uniforms.MOST_LIGHTS

    def _fill_g_buffer(self, scene: Scene, values: Values) -> None:
        self._enter(self._targets.into_g_buffer, moderngl.DEPTH_TEST)
        self._targets.into_g_buffer.clear(*NOTHING_HERE)
        self._solids.draw(scene.solids[scene.solids["opacity"] >= 1], values)
        self._pieces.draw(scene.pieces, values)
        self._limbs.draw(scene.limbs, values)
        self._ground.cover(values)

    def _light_g_buffer(self, scene: Scene, values: Values) -> None:
        self._enter(self._targets.into_shadows, clear=True)
        self._shadows.draw(scene.solids, values | {"ink": 1.0})
        self._piece_shadows.draw(scene.pieces, values)
        self._limb_shadows.draw(scene.limbs, values)
        self._enter(self._targets.into_light_map, moderngl.BLEND, clear=True)
        self._context.blend_func = (moderngl.ONE, moderngl.ONE)
        self._light_map.draw(scene.lights[self._shaded_lights :], values)
        self._enter(self._targets.into_lit)
        self._light.cover(values)

    def _draw_over(self, scene: Scene, values: Values) -> None:
        target = self._targets.into_lit
        target.depth_mask = False
        self._enter(target, moderngl.DEPTH_TEST | moderngl.BLEND)
        self._zones.draw(scene.zones, values)
        self._strokes.draw(scene.strokes, values)
        self._overlays.draw(scene.overlays, values | {"zoom": 1.0})
        # Depth first, so that only the nearest faded tree veils a pixel and a thicket stays clear.
        target.depth_mask = True
        faded = scene.solids[scene.solids["opacity"] < 1]
        self._faded_depth.draw(faded, values | {"ink": 0.0})
        self._faded.draw(faded, values)

    def _finish_scene(self, scene: Scene, values: Values) -> None:
        targets = self._targets
        self._enter(targets.into_bloom, clear=True)
        if not self.low_quality:
            self._shrink.cover({"source": targets.shine})
            self._enter(targets.into_half_blurred)
            self._blur.cover({"source": targets.bloom, "direction": (1, 0)})
            self._enter(targets.into_bloom)
            self._blur.cover({"source": targets.half_blurred, "direction": (0, 1)})
        self._enter(targets.into_finished, moderngl.BLEND)
        self._finish.cover(values | {"opacity": scene.opacity})

    def _enter(self, target: moderngl.Framebuffer, flags: int = 0, *, clear: bool = False) -> None:
        target.use()
        self._context.enable_only(flags)
        # Alpha adds up as coverage, which leaves the HUD's target premultiplied.
        under = moderngl.ONE_MINUS_SRC_ALPHA
        over = (moderngl.SRC_ALPHA, under, moderngl.ONE, under)
        self._context.blend_func = over  # type: ignore[assignment]  # Its stub knows only pairs.
        if clear:
            target.clear()
