"""Draws a DrawList, pass by pass."""

import moderngl
import numpy as np

from coven_rush.gfx.draw_list import DrawList, Scene
from coven_rush.gfx.sprite import Bytes
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.sprite_styles import Style
from coven_rush.render import uniforms
from coven_rush.render.atlas import Atlas
from coven_rush.render.ground_textures import ground_values
from coven_rush.render.pipelines import Repertory
from coven_rush.render.targets import Targets
from coven_rush.render.uniforms import Values

NOISE_CELLS = 128


class Renderer:
    """`low_quality` puts every light on the light map, and has no glow, blur, wind or ledges."""

    def __init__(self, context: moderngl.Context, book: SpriteBook, *, low_quality: bool) -> None:
        self._context = context
        self._book = book
        self.low_quality = low_quality
        self._atlas = Atlas(context)
        self._targets = Targets(context, (1, 1))
        speckle = np.random.default_rng(0).bytes(NOISE_CELLS * NOISE_CELLS * 4)
        self._noise = context.texture((NOISE_CELLS, NOISE_CELLS), 4, speckle)
        self._passes = Repertory(context, low_quality=low_quality)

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
        self._passes.hud.draw(draw_list.hud, frame)

        target = target or self._context.screen
        target.viewport = target.scissor = (0, 0, draw_list.screen.width, draw_list.screen.height)
        self._enter(target)
        self._passes.present.cover(frame | uniforms.of_upscale(draw_list, self._targets.size))
        self._context.gc()

    def restyle(self, style: Style) -> None:
        self._atlas.restyle(style)

    def photograph(self, draw_list: DrawList) -> Bytes:
        """The frame as rows of red, green and blue, from the top."""
        width, height, _ = draw_list.screen
        target = self._context.simple_framebuffer((width, height))
        self.draw(draw_list, target)
        return np.frombuffer(target.read(), np.uint8).reshape(height, width, 3)[::-1]

    def stow_arrivals(self) -> None:
        """Uploads the sprites that the book has received. Drawing does so too."""
        for number, sprite in self._book.take_arrivals():
            self._atlas.add(number, sprite)

    def _begin(self, draw_list: DrawList) -> Values:
        self.stow_arrivals()
        if self._targets.picture != draw_list.largest_picture:
            self._targets = Targets(self._context, draw_list.largest_picture)
        if self._passes.low_quality != self.low_quality:
            self._passes = Repertory(self._context, low_quality=self.low_quality)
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
            "tilt_shift": draw_list.atmosphere.tilt_shift_px,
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
        self._enter(self._targets.into_g_buffer, moderngl.DEPTH_TEST, clear=True)
        self._passes.solids.draw(scene.solids.compress(scene.solids["opacity"] >= 1), values)
        self._passes.pieces.draw(scene.pieces, values)
        self._passes.limbs.draw(scene.limbs, values)
        self._passes.land.cover(values)
        self._passes.water.cover(values)

    def _light_g_buffer(self, scene: Scene, values: Values) -> None:
        self._enter(self._targets.into_shadows, clear=True)
        self._passes.shadows.draw(scene.solids, values | {"ink": 1.0})
        self._passes.piece_shadows.draw(scene.pieces, values)
        self._passes.limb_shadows.draw(scene.limbs, values)
        self._enter(self._targets.into_light_map, moderngl.BLEND, clear=True)
        self._context.blend_func = (moderngl.ONE, moderngl.ONE)
        self._passes.light_map.draw(scene.lights[self._shaded_lights :], values)
        self._enter(self._targets.into_lit)
        self._passes.light.cover(values)
        self._enter(self._targets.into_lit, moderngl.DEPTH_TEST)
        self._passes.sky.cover(values)

    def _draw_over(self, scene: Scene, values: Values) -> None:
        target = self._targets.into_lit
        target.depth_mask = False
        self._enter(target, moderngl.DEPTH_TEST | moderngl.BLEND)
        self._passes.zones.draw(scene.zones, values)
        self._passes.strokes.draw(scene.strokes, values)
        self._passes.overlays.draw(scene.overlays, values | {"zoom": 1.0})
        # Depth first, so that only the nearest faded tree veils a pixel and a thicket stays clear.
        target.depth_mask = True
        faded = scene.solids.compress(scene.solids["opacity"] < 1)
        self._passes.faded_depth.draw(faded, values | {"ink": 0.0})
        # Which spares the clear parts of their quads from being lit.
        self._context.depth_func = "=="
        self._passes.faded.draw(faded, values)
        self._context.depth_func = "<="

    def _finish_scene(self, scene: Scene, values: Values) -> None:
        targets = self._targets
        if not self.low_quality:
            self._enter(targets.into_bloom)
            self._passes.shrink.cover({"source": targets.shine})
            self._enter(targets.into_half_blurred)
            self._passes.blur.cover({"source": targets.bloom, "direction": (1, 0)})
            self._enter(targets.into_bloom)
            self._passes.blur.cover({"source": targets.half_blurred, "direction": (0, 1)})
        self._enter(targets.into_finished, moderngl.BLEND)
        self._passes.finish.cover(values | {"opacity": scene.opacity})

    def _enter(self, target: moderngl.Framebuffer, flags: int = 0, *, clear: bool = False) -> None:
        target.use()
        self._context.enable_only(flags)
        # Alpha adds up as coverage, which leaves the HUD's target premultiplied.
        under = moderngl.ONE_MINUS_SRC_ALPHA
        over = (moderngl.SRC_ALPHA, under, moderngl.ONE, under)
        self._context.blend_func = over  # type: ignore[assignment]  # Its stub knows only pairs.
        if clear:
            target.clear()
