"""Draws each viewport's DrawList, pass by pass."""

import moderngl
import numpy as np

from coven_rush.gfx.draw_list import DrawList, Scene
from coven_rush.gfx.sprite import Bytes
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.sprite_restyling import Style
from coven_rush.gfx.vertex_layouts import LIGHT, LIMB, PIECE, SPRITE, STROKE, ZONE, Batch
from coven_rush.render import uniforms
from coven_rush.render.atlas import Atlas
from coven_rush.render.dry_ground import is_dry
from coven_rush.render.framebuffers import RenderTargets
from coven_rush.render.ground_textures import GroundTextures
from coven_rush.render.instance_buffers import InstanceBuffer, SceneryBuffer
from coven_rush.render.land_cache import LAND_TILE, LandCache, can_cache_land
from coven_rush.render.noise_textures import noise_textures
from coven_rush.render.pipelines import Pipelines
from coven_rush.render.shader_inputs import ShaderInputs

BACKDROP_STRIPS = 4
"""As in `shaders/backdrop.vert.glsl`."""
DRY_MARGIN_M = 2.0
"""The blur and the sub-pixel shift bring in a little from beyond the canvas."""
ADD = (moderngl.ONE, moderngl.ONE)
UNDER = moderngl.ONE_MINUS_SRC_ALPHA
OVER = (moderngl.SRC_ALPHA, UNDER, moderngl.ONE, UNDER)
"""Alpha adds up as coverage, which leaves the HUD's target premultiplied."""
PREMULTIPLIED_OVER = (moderngl.ONE, UNDER)

ViewportCorner = tuple[int, int]
CanvasSize = tuple[int, int]


class Renderer:
    """`low_quality` puts every light on the light map, and has no glow, moonbeams or ledges."""

    def __init__(
        self, context: moderngl.Context, sprites: SpriteRegistry, *, low_quality: bool
    ) -> None:
        self._context = context
        self._sprites = sprites
        self.low_quality = low_quality
        self._atlas = Atlas(context)
        self._ground = GroundTextures(context)
        self._sizes: dict[ViewportCorner, CanvasSize] = {}
        """The viewports that the targets and caches were made for."""
        self._targets: dict[CanvasSize, RenderTargets] = {}
        """Viewports of one size use the same targets in turn."""
        self._land_caches: dict[ViewportCorner, LandCache] = {}
        self._screenshot_target: moderngl.Framebuffer | None = None
        self._noise = noise_textures(context)
        self._has_drawn_water = False
        self._inputs = ShaderInputs(context)
        self._pipelines = Pipelines(context, self._inputs, low_quality=low_quality)

        self._scenery = SceneryBuffer(context)
        self._land_tiles = InstanceBuffer(context, LAND_TILE)
        self._solids = InstanceBuffer(context, SPRITE)
        self._pieces = InstanceBuffer(context, PIECE)
        self._limbs = InstanceBuffer(context, LIMB)
        self._mapped_lights = InstanceBuffer(context, LIGHT)
        self._zones = InstanceBuffer(context, ZONE)
        self._strokes = InstanceBuffer(context, STROKE)
        self._overlays = InstanceBuffer(context, SPRITE)
        self._hud = InstanceBuffer(context, SPRITE)

    def draw(self, *draw_lists: DrawList, target: moderngl.Framebuffer | None = None) -> None:
        """Draws viewports that together fill a target, or the window."""
        self.upload_new_sprites(*draw_lists)
        sizes = {draw_list.corner: draw_list.max_canvas_size for draw_list in draw_lists}
        self._match_quality_and_sizes(sizes)
        _, window_height = _window_size(draw_lists)
        for draw_list in draw_lists:
            targets = self._targets[sizes[draw_list.corner]]
            self._draw_viewport(draw_list, targets, target or self._context.screen, window_height)
        self._context.gc()

    def set_style(self, style: Style) -> None:
        self._atlas.set_style(style)
        for cache in self._land_caches.values():
            cache.set_style(style)

    def screenshot(self, *draw_lists: DrawList) -> Bytes:
        """The frame as rows of red, green and blue, from the top."""
        width, height = _window_size(draw_lists)
        target = self._screenshot_target
        if target is None or target.size != (width, height):
            colours = self._context.renderbuffer((width, height))
            target = self._screenshot_target = self._context.framebuffer(colours)
        self.draw(*draw_lists, target=target)
        return np.frombuffer(target.read(), np.uint8).reshape(height, width, 3)[::-1]

    def upload_new_sprites(self, *draw_lists: DrawList) -> None:
        """Uploads what the registry has received, and what these lists need. `draw` does so too."""
        for sprite_id, sprite in self._sprites.take_uploads():
            self._atlas.add(sprite_id, sprite)
            for cache in self._land_caches.values():
                cache.forget_sprite(sprite_id)
        if draw_lists:
            self._atlas.page_in(np.concatenate([each.sprite_ids() for each in draw_lists]))

    def _match_quality_and_sizes(self, sizes: dict[ViewportCorner, CanvasSize]) -> None:
        context, low_quality = self._context, self.low_quality
        if self._pipelines.low_quality != low_quality:
            self._pipelines = Pipelines(context, self._inputs, low_quality=low_quality)
            self._has_drawn_water = False
        elif sizes == self._sizes:
            return
        self._sizes = sizes
        self._targets = {
            size: RenderTargets(context, size, low_quality=low_quality)
            for size in set(sizes.values())
        }
        self._land_caches = {
            corner: LandCache(context, self._targets[size].size)
            for corner, size in sizes.items()
            if low_quality
        }

    def _draw_viewport(
        self,
        draw_list: DrawList,
        targets: RenderTargets,
        window: moderngl.Framebuffer,
        window_height: int,
    ) -> None:
        self._inputs.viewport.write(uniforms.for_viewport(draw_list, targets.size))
        grounds = [self._ground.textures(each.ground, each.floors) for each in draw_list.scenes]
        atlas = self._atlas
        self._inputs.bind_textures(
            {
                **targets.textures,
                **self._noise,
                "atlas": atlas.pages,
                "entries": atlas.entries,
                "palettes": atlas.palettes,
            }
        )
        self._context.depth_func = "<="
        self._set_blend(OVER)

        if all(scene.opacity < 1 for scene in draw_list.scenes):
            self._bind_target(targets.finished_fbo, clear=True)
        for scene, ground in zip(draw_list.scenes, grounds, strict=True):
            self._inputs.bind_textures(ground)
            self._upload_scene(scene, draw_list)
            self._draw_solids(targets)
            self._draw_ground(targets, scene, draw_list)
            self._light_g_buffer(targets)
            self._draw_unlit(targets)
            self._draw_faded(targets, scene, draw_list.seconds)
            self._post_process(targets, scene.opacity)

        self._draw_hud(targets, draw_list.hud)

        (left, top), (width, height, _) = draw_list.corner, draw_list.viewport
        window.viewport = window.scissor = (left, window_height - top - height, width, height)
        self._present(targets, window)

    def _upload_scene(self, scene: Scene, draw_list: DrawList) -> None:
        shaded = 0 if self.low_quality else uniforms.MAX_SHADED_LIGHTS
        values = uniforms.for_scene(scene, draw_list.projection, scene.lights[:shaded])
        self._inputs.scene.write(values)
        self._mapped_lights.upload(scene.lights[shaded:])
        self._scenery.join(scene.scenery)
        self._solids.upload(scene.solids)
        self._pieces.upload(scene.pieces)
        self._limbs.upload(scene.limbs)
        self._zones.upload(scene.zones)
        self._strokes.upload(scene.strokes)
        self._overlays.upload(scene.overlays)

    def _draw_solids(self, targets: RenderTargets) -> None:
        pipelines = self._pipelines
        # The colours need no clearing, since whatever is not drawn over becomes sky.
        self._bind_target(targets.depth_fbo, clear=True)
        self._bind_target(targets.g_buffer_fbo, moderngl.DEPTH_TEST)
        pipelines.solids.draw(self._scenery)
        pipelines.solids.draw(self._solids)
        pipelines.pieces.draw(self._pieces)
        pipelines.limbs.draw(self._limbs)

    def _draw_ground(self, targets: RenderTargets, scene: Scene, draw_list: DrawList) -> None:
        pipelines, projection = self._pipelines, draw_list.projection
        # A software renderer compiles a pass when it first runs, which must not be in mid-flight.
        may_skip_water = self.low_quality and self._has_drawn_water
        dry = may_skip_water and is_dry(scene.ground, projection.bounds(DRY_MARGIN_M))
        self._has_drawn_water = True
        passes = [pipelines.land] if dry else [pipelines.land, pipelines.water]
        if self.low_quality and can_cache_land(scene, projection):
            self._update_land_cache(scene, draw_list)
            self._bind_target(targets.g_buffer_fbo, moderngl.DEPTH_TEST)
            passes = [pipelines.all_cached_land] if dry else [pipelines.cached_land, *passes]
        for backdrop in passes:
            backdrop.draw_grid(BACKDROP_STRIPS, rows=1)

    def _update_land_cache(self, scene: Scene, draw_list: DrawList) -> None:
        cache = self._land_caches[draw_list.corner]
        camera = uniforms.camera_px(draw_list.projection)
        self._land_tiles.upload(cache.take_missing_tiles(scene, camera))
        self._bind_target(cache.framebuffer)
        self._pipelines.land_tiles.draw(self._land_tiles)
        self._inputs.bind_textures({"land_cache": cache.texture})

    def _light_g_buffer(self, targets: RenderTargets) -> None:
        pipelines = self._pipelines
        self._bind_target(targets.shadows_fbo, clear=True)
        pipelines.shadows.draw(self._scenery)
        pipelines.shadows.draw(self._solids)
        pipelines.piece_shadows.draw(self._pieces)
        pipelines.limb_shadows.draw(self._limbs)
        self._bind_target(targets.light_map_fbo, moderngl.BLEND, clear=True)
        self._set_blend(ADD)
        pipelines.light_map.draw(self._mapped_lights)
        self._set_blend(OVER)
        if self.low_quality:
            self._bind_target(targets.weather_map_fbo)
            pipelines.weather_map.draw_fullscreen()
        self._bind_target(targets.lit_fbo)
        pipelines.light.draw_fullscreen()
        self._context.enable_only(moderngl.DEPTH_TEST)
        pipelines.sky.draw_grid(BACKDROP_STRIPS, rows=1)

    def _draw_unlit(self, targets: RenderTargets) -> None:
        targets.lit_fbo.depth_mask = False
        self._bind_target(targets.lit_fbo, moderngl.DEPTH_TEST | moderngl.BLEND)
        self._pipelines.zones.draw(self._zones)
        self._pipelines.strokes.draw(self._strokes)
        self._pipelines.overlays.draw(self._overlays)
        targets.lit_fbo.depth_mask = True

    def _draw_faded(self, targets: RenderTargets, scene: Scene, seconds: float) -> None:
        buffers = [self._solids]
        if len(scene.canopy.targets) or any(batch.opaque_s > seconds for batch in scene.scenery):
            buffers = [self._scenery, self._solids]
        # Depth first, so that only the nearest faded tree covers a pixel and a thicket stays
        # see-through.
        self._bind_target(targets.depth_fbo, moderngl.DEPTH_TEST)
        for solids in buffers:
            self._pipelines.faded_depth.draw(solids)
        # Testing for equal depth also saves lighting the transparent parts of their quads.
        self._bind_target(targets.lit_fbo, moderngl.DEPTH_TEST | moderngl.BLEND)
        self._context.depth_func = "=="
        for solids in buffers:
            self._pipelines.faded.draw(solids)
        self._context.depth_func = "<="

    def _post_process(self, targets: RenderTargets, opacity: float) -> None:
        pipelines = self._pipelines
        if not self.low_quality:
            self._bind_target(targets.bloom_fbo)
            pipelines.downsample.draw_fullscreen()
            self._bind_target(targets.half_blurred_fbo)
            pipelines.blur_across.draw_fullscreen()
            self._bind_target(targets.bloom_fbo)
            pipelines.blur_down.draw_fullscreen()
        self._bind_target(targets.finished_fbo, moderngl.BLEND if opacity < 1 else 0)
        if self.low_quality:
            pipelines.sharp_band.draw_grid(columns=1, rows=1)
            pipelines.blurred_bands.draw_grid(columns=1, rows=2)
        else:
            pipelines.post_process.draw_fullscreen()

    def _draw_hud(self, targets: RenderTargets, sprites: Batch) -> None:
        self._hud.upload(sprites)
        self._bind_target(targets.hud_fbo, moderngl.BLEND, clear=True)
        self._pipelines.hud.draw(self._hud)
        self._bind_target(targets.hud_coverage_fbo, clear=True)
        self._pipelines.hud_coverage.draw(self._hud)

    def _present(self, targets: RenderTargets, window: moderngl.Framebuffer) -> None:
        self._bind_target(window)
        self._pipelines.present_scene.draw_fullscreen()
        self._context.enable_only(moderngl.BLEND)
        self._set_blend(PREMULTIPLIED_OVER)
        self._pipelines.present_hud.draw_grid(*targets.hud_tiles)

    def _bind_target(
        self, target: moderngl.Framebuffer, flags: int = 0, *, clear: bool = False
    ) -> None:
        target.use()
        self._context.enable_only(flags)
        if clear:
            target.clear()

    def _set_blend(self, factors: tuple[int, ...]) -> None:
        self._context.blend_func = factors  # type: ignore[assignment]  # Its stub knows only pairs.


def _window_size(draw_lists: tuple[DrawList, ...]) -> tuple[int, int]:
    width = max(each.corner[0] + each.viewport.width for each in draw_lists)
    height = max(each.corner[1] + each.viewport.height for each in draw_lists)
    return width, height
