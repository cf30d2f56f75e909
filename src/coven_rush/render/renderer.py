"""Draws a DrawList, pass by pass."""

import moderngl
import numpy as np

from coven_rush.gfx.draw_list import DrawList, Scene
from coven_rush.gfx.sprite import Bytes
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.sprite_restyling import Style
from coven_rush.render import uniforms
from coven_rush.render.atlas import Atlas
from coven_rush.render.framebuffers import RenderTargets
from coven_rush.render.ground_textures import ground_uniforms
from coven_rush.render.pipelines import Pipelines
from coven_rush.render.uniforms import UniformValues

NOISE_CELLS = 128


class Renderer:
    """`low_quality` puts every light on the light map, and has no glow, blur, wind or ledges."""

    def __init__(
        self, context: moderngl.Context, sprites: SpriteRegistry, *, low_quality: bool
    ) -> None:
        self._context = context
        self._sprites = sprites
        self.low_quality = low_quality
        self._atlas = Atlas(context)
        self._targets = RenderTargets(context, (1, 1))
        noise = np.random.default_rng(0).bytes(NOISE_CELLS * NOISE_CELLS * 4)
        self._noise = context.texture((NOISE_CELLS, NOISE_CELLS), 4, noise)
        self._pipelines = Pipelines(context, low_quality=low_quality)

    def draw(self, draw_list: DrawList, target: moderngl.Framebuffer | None = None) -> None:
        """Draws to a target, or to the window."""
        shared = self._begin_frame(draw_list)
        self._bind_target(self._targets.finished_fbo, clear=True)
        for scene in draw_list.scenes:
            frame_uniforms = shared | self._scene_uniforms(scene, draw_list)
            self._fill_g_buffer(scene, frame_uniforms)
            self._light_g_buffer(scene, frame_uniforms)
            self._draw_transparent(scene, frame_uniforms)
            self._post_process(scene, frame_uniforms)

        self._bind_target(self._targets.hud_fbo, moderngl.BLEND, clear=True)
        self._pipelines.hud.draw(draw_list.hud, shared)

        target = target or self._context.screen
        target.viewport = target.scissor = (
            0,
            0,
            draw_list.viewport.width,
            draw_list.viewport.height,
        )
        self._bind_target(target)
        self._pipelines.present.draw_fullscreen(
            shared | uniforms.for_upscale(draw_list, self._targets.size)
        )
        self._context.gc()

    def set_style(self, style: Style) -> None:
        self._atlas.set_style(style)

    def screenshot(self, draw_list: DrawList) -> Bytes:
        """The frame as rows of red, green and blue, from the top."""
        width, height, _ = draw_list.viewport
        target = self._context.simple_framebuffer((width, height))
        self.draw(draw_list, target)
        return np.frombuffer(target.read(), np.uint8).reshape(height, width, 3)[::-1]

    def upload_new_sprites(self) -> None:
        """Uploads the sprites that the registry has received. `draw` does so too."""
        for sprite_id, sprite in self._sprites.take_uploads():
            self._atlas.add(sprite_id, sprite)

    def _begin_frame(self, draw_list: DrawList) -> UniformValues:
        self.upload_new_sprites()
        if self._targets.canvas_size != draw_list.max_canvas_size:
            self._targets = RenderTargets(self._context, draw_list.max_canvas_size)
        if self._pipelines.low_quality != self.low_quality:
            self._pipelines = Pipelines(self._context, low_quality=self.low_quality)
        self._context.depth_func = "<="
        return {
            **self._targets.textures(),
            **uniforms.for_projection(draw_list.projection),
            **uniforms.for_atmosphere(draw_list.atmosphere),
            "atlas": self._atlas.pages,
            "entries": self._atlas.entries,
            "palettes": self._atlas.palettes,
            "noise": self._noise,
            "size": self._targets.size,
            "seconds": draw_list.seconds,
            "zoom": 1.0,
            "tilt_shift": draw_list.atmosphere.tilt_shift_px,
        }

    def _scene_uniforms(self, scene: Scene, draw_list: DrawList) -> UniformValues:
        return {
            **ground_uniforms(self._context, scene.ground, scene.floors),
            **uniforms.for_lights(scene.lights[: self._shaded_lights]),
            "zoom": draw_list.projection.scale / scene.baked_scale,
        }

    @property
    def _shaded_lights(self) -> int:
        return 0 if self.low_quality else uniforms.MAX_LIGHTS

    def _fill_g_buffer(self, scene: Scene, frame_uniforms: UniformValues) -> None:
        self._bind_target(self._targets.g_buffer_fbo, moderngl.DEPTH_TEST, clear=True)
        self._pipelines.solids.draw(
            scene.solids.compress(scene.solids["opacity"] >= 1), frame_uniforms
        )
        self._pipelines.pieces.draw(scene.pieces, frame_uniforms)
        self._pipelines.limbs.draw(scene.limbs, frame_uniforms)
        self._pipelines.land.draw_fullscreen(frame_uniforms)
        self._pipelines.water.draw_fullscreen(frame_uniforms)

    def _light_g_buffer(self, scene: Scene, frame_uniforms: UniformValues) -> None:
        self._bind_target(self._targets.shadows_fbo, clear=True)
        self._pipelines.shadows.draw(scene.solids, frame_uniforms | {"coverage": 1.0})
        self._pipelines.piece_shadows.draw(scene.pieces, frame_uniforms)
        self._pipelines.limb_shadows.draw(scene.limbs, frame_uniforms)
        self._bind_target(self._targets.light_map_fbo, moderngl.BLEND, clear=True)
        self._context.blend_func = (moderngl.ONE, moderngl.ONE)
        self._pipelines.light_map.draw(scene.lights[self._shaded_lights :], frame_uniforms)
        self._bind_target(self._targets.lit_fbo)
        self._pipelines.light.draw_fullscreen(frame_uniforms)
        self._bind_target(self._targets.lit_fbo, moderngl.DEPTH_TEST)
        self._pipelines.sky.draw_fullscreen(frame_uniforms)

    def _draw_transparent(self, scene: Scene, frame_uniforms: UniformValues) -> None:
        target = self._targets.lit_fbo
        target.depth_mask = False
        self._bind_target(target, moderngl.DEPTH_TEST | moderngl.BLEND)
        self._pipelines.zones.draw(scene.zones, frame_uniforms)
        self._pipelines.strokes.draw(scene.strokes, frame_uniforms)
        self._pipelines.overlays.draw(scene.overlays, frame_uniforms | {"zoom": 1.0})
        # Depth first, so that only the nearest faded tree covers a pixel and a thicket stays
        # see-through.
        target.depth_mask = True
        faded = scene.solids.compress(scene.solids["opacity"] < 1)
        self._pipelines.faded_depth.draw(faded, frame_uniforms | {"coverage": 0.0})
        # Testing for equal depth also saves lighting the transparent parts of their quads.
        self._context.depth_func = "=="
        self._pipelines.faded.draw(faded, frame_uniforms)
        self._context.depth_func = "<="

    def _post_process(self, scene: Scene, frame_uniforms: UniformValues) -> None:
        targets = self._targets
        if not self.low_quality:
            self._bind_target(targets.bloom_fbo)
            self._pipelines.downsample.draw_fullscreen({"source": targets.emission})
            self._bind_target(targets.half_blurred_fbo)
            self._pipelines.blur.draw_fullscreen({"source": targets.bloom, "direction": (1, 0)})
            self._bind_target(targets.bloom_fbo)
            self._pipelines.blur.draw_fullscreen(
                {"source": targets.half_blurred, "direction": (0, 1)}
            )
        self._bind_target(targets.finished_fbo, moderngl.BLEND)
        self._pipelines.post_process.draw_fullscreen(frame_uniforms | {"opacity": scene.opacity})

    def _bind_target(
        self, target: moderngl.Framebuffer, flags: int = 0, *, clear: bool = False
    ) -> None:
        target.use()
        self._context.enable_only(flags)
        # Alpha adds up as coverage, which leaves the HUD's target premultiplied.
        under = moderngl.ONE_MINUS_SRC_ALPHA
        over = (moderngl.SRC_ALPHA, under, moderngl.ONE, under)
        self._context.blend_func = over  # type: ignore[assignment]  # Its stub knows only pairs.
        if clear:
            target.clear()
