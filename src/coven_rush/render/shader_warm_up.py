"""Draws once with each pass that a scene may leave out, so that no frame of a night compiles it.

A software renderer compiles a shader at its first draw, for the state and the kinds of texture that
are then bound. That takes up to a quarter of a second.
"""

import time
from collections import deque
from typing import NamedTuple

import moderngl
import numpy as np

from coven_rush.gfx.draw_list import Ground, Scene
from coven_rush.gfx.ground_map import FloorTiles, GroundMap
from coven_rush.gfx.pose_names_and_counts import FLOOR_GROWTHS
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import NO_SPRITE
from coven_rush.gfx.vertex_layouts import GROUND_RING, LIGHT, LIMB, PIECE, SPRITE, STROKE, ZONE
from coven_rush.render import uniforms
from coven_rush.render.draw_state import DrawState
from coven_rush.render.framebuffers import RenderTargets
from coven_rush.render.instance_buffers import InstanceBuffer
from coven_rush.render.land_cache import LAND_TILE, LandCache
from coven_rush.render.pipelines import Pipelines
from coven_rush.render.shader_inputs import ShaderInputs
from coven_rush.render.shader_pass import ShaderPass
from coven_rush.render.weather_particles import stamp_texture

_BLANK_GRID = np.zeros((2, 2, 4), np.uint8)
BLANK_GROUND = Ground(
    GroundMap(west=0.0, south=0.0, cell_m=1.0, cells=_BLANK_GRID, detail_cells=_BLANK_GRID),
    FloorTiles(np.full((1, len(FLOOR_GROWTHS)), NO_SPRITE), sand=0, bank=0, beach_m=1.0),
)
_BLANK_SCENE = Scene(
    baked_scale=GROUND_SCALE,
    opacity=1.0,
    ground=BLANK_GROUND,
    solids=np.zeros(0, SPRITE),
    overlays=np.zeros(0, SPRITE),
    strokes=np.zeros(0, STROKE),
    zones=np.zeros(0, ZONE),
    lights=np.zeros(0, LIGHT),
)


class WarmUpDraw(NamedTuple):
    shader_pass: ShaderPass
    state: DrawState
    layout: np.dtype[np.void] | None = None
    """That of its instances, if it draws any."""


class ShaderWarmUp:
    def __init__(
        self,
        context: moderngl.Context,
        inputs: ShaderInputs,
        pipelines: Pipelines,
        targets: RenderTargets,
    ) -> None:
        self._context, self._inputs = context, inputs
        draws = _draws_of_both_qualities(pipelines, targets)
        self._textures: dict[str, moderngl.Texture] = {}
        if pipelines.ground_light:
            draws.append(WarmUpDraw(pipelines.ground_light, targets.into_light_map))
        if pipelines.particles:
            self._textures["stamps"] = stamp_texture(context)
            draws.append(WarmUpDraw(pipelines.particles, targets.into_unlit))
        if pipelines.low_quality:
            # One of its own, so that no tile that is in use is drawn over.
            cache = LandCache(context, targets.size)
            self._textures["land_cache"] = cache.texture
            draws += _draws_of_low_quality(pipelines, targets, cache)
        else:
            draws.append(WarmUpDraw(pipelines.post_process, targets.over_finished))
        self._waiting = deque(draws)

    @property
    def is_finished(self) -> bool:
        return not self._waiting

    def update(self, projection: Projection, budget_s: float) -> None:
        """Makes at least one draw. The textures must be bound, with those of `BLANK_GROUND`."""
        end_s = time.perf_counter() + budget_s
        self._inputs.scene.write(uniforms.for_scene(_BLANK_SCENE, projection, _BLANK_SCENE.lights))
        self._inputs.bind_textures(self._textures)
        while self._waiting:
            self._draw(self._waiting.popleft())
            if time.perf_counter() >= end_s:
                return

    def _draw(self, draw: WarmUpDraw) -> None:
        draw.state.use()
        if draw.layout is None:
            draw.shader_pass.draw_fullscreen()
        else:
            instance = InstanceBuffer(self._context, draw.layout)
            instance.upload(np.zeros(1, draw.layout))
            draw.shader_pass.draw(instance)


def _draws_of_both_qualities(pipelines: Pipelines, targets: RenderTargets) -> list[WarmUpDraw]:
    return [
        WarmUpDraw(pipelines.solids, targets.into_g_buffer, SPRITE),
        WarmUpDraw(pipelines.pieces, targets.into_g_buffer, PIECE),
        WarmUpDraw(pipelines.limbs, targets.into_g_buffer, LIMB),
        WarmUpDraw(pipelines.piece_outlines, targets.into_g_buffer, PIECE),
        WarmUpDraw(pipelines.limb_outlines, targets.into_g_buffer, LIMB),
        WarmUpDraw(pipelines.land, targets.into_g_buffer),
        WarmUpDraw(pipelines.ice, targets.into_g_buffer),
        WarmUpDraw(pipelines.pools, targets.into_g_buffer),
        WarmUpDraw(pipelines.water, targets.into_g_buffer),
        WarmUpDraw(pipelines.wild_water, targets.into_g_buffer),
        WarmUpDraw(pipelines.shadows, targets.into_shadows, SPRITE),
        WarmUpDraw(pipelines.piece_shadows, targets.into_shadows, PIECE),
        WarmUpDraw(pipelines.limb_shadows, targets.into_shadows, LIMB),
        WarmUpDraw(pipelines.light_map, targets.into_light_map, LIGHT),
        WarmUpDraw(pipelines.sky, targets.into_sky),
        WarmUpDraw(pipelines.zones, targets.into_unlit, ZONE),
        WarmUpDraw(pipelines.ground_rings, targets.into_unlit, GROUND_RING),
        WarmUpDraw(pipelines.strokes, targets.into_unlit, STROKE),
        WarmUpDraw(pipelines.overlays, targets.into_unlit, SPRITE),
        WarmUpDraw(pipelines.faded_depth, targets.into_depth, SPRITE),
        WarmUpDraw(pipelines.faded, targets.into_faded, SPRITE),
    ]


def _draws_of_low_quality(
    pipelines: Pipelines, targets: RenderTargets, cache: LandCache
) -> list[WarmUpDraw]:
    return [
        WarmUpDraw(pipelines.land_tiles, cache.into_texture, LAND_TILE),
        WarmUpDraw(pipelines.cached_land, targets.into_g_buffer),
        WarmUpDraw(pipelines.all_cached_land, targets.into_g_buffer),
        WarmUpDraw(pipelines.blurred_bands, targets.over_finished),
        WarmUpDraw(pipelines.sharp_band, targets.over_finished),
    ]
