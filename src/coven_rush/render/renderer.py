"""Draws each viewport's DrawList: its scenes and its HUD, enlarged into the window."""

import moderngl
import numpy as np

from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.sprite import Bytes
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.sprite_restyling import Style
from coven_rush.gfx.vertex_layouts import SPRITE, Batch
from coven_rush.render import uniforms
from coven_rush.render.atlas import Atlas
from coven_rush.render.draw_state import PREMULTIPLIED_OVER, DrawState
from coven_rush.render.framebuffers import RenderTargets
from coven_rush.render.ground_textures import GroundTextures
from coven_rush.render.instance_buffers import ChunkBuffers, InstanceBuffer, SceneryBuffer
from coven_rush.render.land_cache import LandCache
from coven_rush.render.noise_textures import noise_textures
from coven_rush.render.pipelines import Pipelines
from coven_rush.render.scene_passes import ScenePasses
from coven_rush.render.shader_inputs import ShaderInputs
from coven_rush.render.shader_warm_up import BLANK_GROUND, ShaderWarmUp

ViewportCorner = tuple[int, int]
CanvasSize = tuple[int, int]

EXPECTED_SPRITES_PER_UPLOAD = 8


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
        self._chunks = ChunkBuffers()
        self._scenery: list[SceneryBuffer] = []
        """One for each viewport, in the order that they are drawn."""
        self._screenshot_target: moderngl.Framebuffer | None = None
        self._noise = noise_textures(context)
        self._inputs = ShaderInputs(context)
        self._pipelines = Pipelines(context, self._inputs, low_quality=low_quality)
        self._scene_passes = ScenePasses(context, self._inputs, self._pipelines)
        self._warm_up: ShaderWarmUp | None = None
        self._is_warm = False
        self._warm_up_weather: str | None = None
        self._hud = InstanceBuffer(context, SPRITE)

    def draw(self, *draw_lists: DrawList, target: moderngl.Framebuffer | None = None) -> None:
        """Draws viewports that together fill a target, or the window."""
        self.upload_new_sprites(*draw_lists)
        sizes = {draw_list.corner: draw_list.max_canvas_size for draw_list in draw_lists}
        self._match_quality_and_sizes(sizes)
        _, window_height = _window_size(draw_lists)
        while len(self._scenery) < len(draw_lists):
            self._scenery.append(SceneryBuffer(self._context, self._chunks))
        for draw_list, scenery in zip(draw_lists, self._scenery, strict=False):
            targets = self._targets[sizes[draw_list.corner]]
            self._draw_scenes(draw_list, targets, scenery)
            self._finish_viewport(draw_list, targets, target or self._context.screen, window_height)
        self._context.gc()

    def warm_up(self, draw_list: DrawList, budget_s: float) -> None:
        """Compiles more of the shaders that later frames may need. Call it before `draw`."""
        # A screen with no scene, such as the sea chart, says nothing about the coming weather.
        if draw_list.weather != self._warm_up_weather and (draw_list.weather or draw_list.scenes):
            self._warm_up_weather, self._warm_up, self._is_warm = draw_list.weather, None, False
        if self._is_warm and self._pipelines.low_quality == self.low_quality:
            return
        size = draw_list.max_canvas_size
        self._match_quality_and_sizes({draw_list.corner: size})
        targets = self._targets[size]
        pipelines = self._pipelines.in_weather(self._warm_up_weather)
        warm_up = self._warm_up or ShaderWarmUp(self._context, self._inputs, pipelines, targets)
        ground = self._ground.textures(BLANK_GROUND)
        self._bind_viewport(draw_list, targets)
        self._inputs.bind_textures(ground)
        warm_up.update(draw_list.projection, budget_s)
        self._is_warm = warm_up.is_finished
        self._warm_up = None if self._is_warm else warm_up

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
            expected = self._sprites.take_expected(EXPECTED_SPRITES_PER_UPLOAD)
            drawn = [draw_list.sprite_ids() for draw_list in draw_lists]
            self._atlas.page_in(np.concatenate([expected, *drawn]))

    def _match_quality_and_sizes(self, sizes: dict[ViewportCorner, CanvasSize]) -> None:
        context, low_quality = self._context, self.low_quality
        if self._pipelines.low_quality != low_quality:
            self._pipelines = Pipelines(context, self._inputs, low_quality=low_quality)
            self._scene_passes = ScenePasses(context, self._inputs, self._pipelines)
            self._warm_up, self._is_warm = None, False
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

    def _finish_viewport(
        self,
        draw_list: DrawList,
        targets: RenderTargets,
        window: moderngl.Framebuffer,
        window_height: int,
    ) -> None:
        self._draw_hud(targets, draw_list.hud)
        (left, top), (width, height, _) = draw_list.corner, draw_list.viewport
        window.viewport = window.scissor = (left, window_height - top - height, width, height)
        self._present(targets, window)

    def _bind_viewport(self, draw_list: DrawList, targets: RenderTargets) -> None:
        self._inputs.viewport.write(uniforms.for_viewport(draw_list, targets.size))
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

    def _draw_scenes(
        self, draw_list: DrawList, targets: RenderTargets, scenery: SceneryBuffer
    ) -> None:
        scenes, land_cache = draw_list.scenes, self._land_caches.get(draw_list.corner)
        grounds = [self._ground.textures(each.ground) if each.ground else {} for each in scenes]
        self._bind_viewport(draw_list, targets)
        opacity = max((scene.opacity for scene in scenes), default=0.0)
        if 0 < opacity < 1:
            targets.into_finished.use(clear=True)
        for scene, ground in zip(scenes, grounds, strict=True):
            self._inputs.bind_textures(ground)
            blends = opacity > 0 and scene.opacity < 1
            output = targets.over_finished if blends else targets.into_finished
            self._scene_passes.draw(scene, draw_list, targets, scenery, land_cache, output)
        # What is unseen is drawn whole and then wiped, which compiles the shaders that show it.
        if opacity == 0:
            targets.into_finished.use(clear=True)

    def _draw_hud(self, targets: RenderTargets, sprites: Batch) -> None:
        self._hud.upload(sprites)
        targets.into_hud.use(clear=True)
        self._pipelines.hud.draw(self._hud)
        targets.into_hud_coverage.use(clear=True)
        self._pipelines.hud_coverage.draw(self._hud)

    def _present(self, targets: RenderTargets, window: moderngl.Framebuffer) -> None:
        DrawState(window).use()
        self._pipelines.present_scene.draw_fullscreen()
        DrawState(window, blend=PREMULTIPLIED_OVER).use()
        self._pipelines.present_hud.draw_grid(*targets.hud_tiles)


def _window_size(draw_lists: tuple[DrawList, ...]) -> tuple[int, int]:
    width = max(each.corner[0] + each.viewport.width for each in draw_lists)
    height = max(each.corner[1] + each.viewport.height for each in draw_lists)
    return width, height
