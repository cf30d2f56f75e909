"""Draws one scene, pass by pass, into the finished canvas."""

import moderngl

from coven_rush.gfx.draw_list import DrawList, Ground, Scene
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.vertex_layouts import (
    GROUND_RING,
    LIGHT,
    LIMB,
    PIECE,
    SPRITE,
    STROKE,
    ZONE,
    Batch,
)
from coven_rush.render import uniforms
from coven_rush.render.draw_state import DrawState
from coven_rush.render.dry_ground import is_dry
from coven_rush.render.framebuffers import RenderTargets
from coven_rush.render.instance_buffers import InstanceBuffer, SceneryBuffer
from coven_rush.render.land_cache import LAND_TILE, LandCache, can_cache_land
from coven_rush.render.pipelines import Pipelines
from coven_rush.render.shader_inputs import ShaderInputs
from coven_rush.render.shader_pass import ShaderPass
from coven_rush.render.weather_particles import WeatherParticles

BACKDROP_STRIPS = 4
"""As in `shaders/backdrop.vert.glsl`."""
DRY_MARGIN_M = 2.0
"""The blur and the sub-pixel shift bring in a little from beyond the canvas."""


class ScenePasses:
    """A pass that some scenes leave out must be listed in `shader_warm_up.py`."""

    def __init__(
        self, context: moderngl.Context, inputs: ShaderInputs, pipelines: Pipelines
    ) -> None:
        self._inputs, self._pipelines = inputs, pipelines
        self._low_quality = pipelines.low_quality
        self._land_tiles = InstanceBuffer(context, LAND_TILE)
        self._solids = InstanceBuffer(context, SPRITE)
        self._pieces = InstanceBuffer(context, PIECE)
        self._limbs = InstanceBuffer(context, LIMB)
        self._mapped_lights = InstanceBuffer(context, LIGHT)
        self._zones = InstanceBuffer(context, ZONE)
        self._ground_rings = InstanceBuffer(context, GROUND_RING)
        self._strokes = InstanceBuffer(context, STROKE)
        self._overlays = InstanceBuffer(context, SPRITE)
        self._particles = WeatherParticles(context, inputs)

    def draw(
        self,
        scene: Scene,
        draw_list: DrawList,
        targets: RenderTargets,
        scenery: SceneryBuffer,
        land_cache: LandCache | None,
        output: DrawState,
    ) -> None:
        """The viewport's uniforms and all of the scene's textures must be bound already."""
        projection = draw_list.projection
        self._pipelines = self._pipelines.in_weather(draw_list.weather if scene.ground else None)
        self._upload(scene, projection)
        scenery.join(scene.scenery)
        self._draw_solids(targets, scenery, scene)
        if scene.ground:
            cache = land_cache if land_cache and can_cache_land(scene, projection) else None
            self._draw_ground(targets, scene.ground, projection, cache)
        self._light_g_buffer(targets, scenery)
        if scene.ground:
            targets.into_sky.use()
            self._pipelines.sky.draw_grid(BACKDROP_STRIPS, rows=1)
        self._draw_unlit(targets, scene, draw_list)
        self._draw_faded(targets, scenery, scene, draw_list.seconds)
        self._post_process(targets, output)

    def _upload(self, scene: Scene, projection: Projection) -> None:
        shaded = 0 if self._low_quality else uniforms.MAX_SHADED_LIGHTS
        self._inputs.scene.write(uniforms.for_scene(scene, projection, scene.lights[:shaded]))
        self._mapped_lights.upload(scene.lights[shaded:])
        self._solids.upload(scene.solids)
        self._pieces.upload(scene.pieces)
        self._limbs.upload(scene.limbs)
        self._zones.upload(scene.zones)
        self._ground_rings.upload(scene.ground_rings)
        self._strokes.upload(scene.strokes)
        self._overlays.upload(scene.overlays)

    def _draw_solids(self, targets: RenderTargets, scenery: SceneryBuffer, scene: Scene) -> None:
        pipelines = self._pipelines
        targets.into_depth.use(clear=True)
        # The ground and its sky cover every pixel, so under them the colours need no clearing.
        targets.into_g_buffer.use(clear=scene.ground is None)
        pipelines.solids.draw(scenery)
        pipelines.solids.draw(self._solids)
        pipelines.pieces.draw(self._pieces)
        pipelines.limbs.draw(self._limbs)
        pipelines.piece_outlines.draw(self._pieces)
        pipelines.limb_outlines.draw(self._limbs)

    def _draw_ground(
        self,
        targets: RenderTargets,
        ground: Ground,
        projection: Projection,
        cache: LandCache | None,
    ) -> None:
        pipelines = self._pipelines
        dry = self._low_quality and is_dry(ground.map, projection.bounds(DRY_MARGIN_M))
        passes = [pipelines.land] if dry else [pipelines.land, *self._water_passes(ground)]
        if cache:
            self._update_land_cache(cache, ground, projection)
            targets.into_g_buffer.use()
            passes = [pipelines.all_cached_land] if dry else [pipelines.cached_land, *passes]
        for backdrop in passes:
            backdrop.draw_grid(BACKDROP_STRIPS, rows=1)

    def _water_passes(self, ground: Ground) -> list[ShaderPass]:
        pipelines = self._pipelines
        passes = [] if ground.map.holds_only_water else [pipelines.pools]
        if ground.floors.frozen:
            passes.append(pipelines.ice)
        return [*passes, pipelines.water if ground.floors.sea.is_plain else pipelines.wild_water]

    def _update_land_cache(self, cache: LandCache, ground: Ground, projection: Projection) -> None:
        camera = uniforms.camera_px(projection)
        self._land_tiles.upload(cache.take_missing_tiles(ground, projection.scale, camera))
        cache.into_texture.use()
        self._pipelines.land_tiles.draw(self._land_tiles)
        self._inputs.bind_textures({"land_cache": cache.texture})

    def _light_g_buffer(self, targets: RenderTargets, scenery: SceneryBuffer) -> None:
        pipelines = self._pipelines
        targets.into_shadows.use(clear=True)
        pipelines.shadows.draw(scenery)
        pipelines.shadows.draw(self._solids)
        pipelines.piece_shadows.draw(self._pieces)
        pipelines.limb_shadows.draw(self._limbs)
        targets.into_light_map.use(clear=True)
        pipelines.light_map.draw(self._mapped_lights)
        if pipelines.ground_light:
            pipelines.ground_light.draw_fullscreen()
        if self._low_quality:
            targets.into_weather_map.use()
            pipelines.weather_map.draw_fullscreen()
        targets.into_lit.use()
        pipelines.light.draw_fullscreen()

    def _draw_unlit(self, targets: RenderTargets, scene: Scene, draw_list: DrawList) -> None:
        targets.into_unlit.use()
        # First, so that every mark lies over the weather.
        if self._pipelines.particles:
            self._particles.draw(self._pipelines.particles, scene, draw_list)
        self._pipelines.zones.draw(self._zones)
        self._pipelines.strokes.draw(self._strokes)
        self._pipelines.ground_rings.draw(self._ground_rings)
        self._pipelines.overlays.draw(self._overlays)

    def _draw_faded(
        self, targets: RenderTargets, scenery: SceneryBuffer, scene: Scene, seconds: float
    ) -> None:
        buffers: list[InstanceBuffer]
        if len(scene.canopy.targets) or any(batch.opaque_s > seconds for batch in scene.scenery):
            buffers = [scenery, self._solids]
        elif _any_see_through(scene.solids, seconds):
            buffers = [self._solids]
        else:
            return
        # Depth first, so that only the nearest faded tree covers a pixel and a thicket stays
        # see-through.
        targets.into_depth.use()
        for solids in buffers:
            self._pipelines.faded_depth.draw(solids)
        targets.into_faded.use()
        for solids in buffers:
            self._pipelines.faded.draw(solids)

    def _post_process(self, targets: RenderTargets, output: DrawState) -> None:
        pipelines = self._pipelines
        if self._low_quality:
            output.use()
            pipelines.sharp_band.draw_grid(columns=1, rows=1)
            pipelines.blurred_bands.draw_grid(columns=1, rows=2)
            return
        targets.into_bloom.use()
        pipelines.downsample.draw_fullscreen()
        targets.into_half_blurred.use()
        pipelines.blur_across.draw_fullscreen()
        targets.into_bloom.use()
        pipelines.blur_down.draw_fullscreen()
        output.use()
        pipelines.post_process.draw_fullscreen()


def _any_see_through(solids: Batch, seconds: float) -> bool:
    return bool((solids["opacity"] < 1).any() or (solids["opaque_s"] > seconds).any())
