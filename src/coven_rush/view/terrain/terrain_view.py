"""Draws the scenery of the chunks round a camera. Every viewport shares what it has prepared."""

from weakref import WeakKeyDictionary

import numpy as np

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.ground_map import FloorTiles, SeaLook
from coven_rush.gfx.pose_names_and_counts import FLOOR_GROWTHS
from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_writers import Pair
from coven_rush.rules.state.game import Game
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.chunk_scenery import ChunkScenery
from coven_rush.view.terrain.generation.chunk_generator import Chunk, ChunkGenerator
from coven_rush.view.terrain.generation.scenery_kinds import BANK, FROZEN_BANK, SceneryLight
from coven_rush.view.terrain.generation.shoreline import shore_of
from coven_rush.view.terrain.nearby_chunks import NearbyChunks
from coven_rush.view.terrain.scenery_models import SceneryModels

LAVA_LIGHT = SceneryLight(colour=(0.8, 0.48, 0.13), reach_m=17.0, at=(0.0, 0.0, 1.0))
"""Well toward yellow, since red light on the ground means danger."""


class TerrainView:
    """The terrain at one scale."""

    def __init__(self, generator: ChunkGenerator, sprites: SpriteRegistry, scale: int) -> None:
        self.floors = _floor_tiles(generator, sprites, scale)
        self._sprites = sprites
        self._models = SceneryModels(generator.kinds.objects, sprites, scale)
        self._scenery: WeakKeyDictionary[Chunk, ChunkScenery] = WeakKeyDictionary()

    def draw(self, scene: SceneBuilder, frame: FrameContext, nearby: NearbyChunks) -> None:
        self._models.measure_new_sheets(frame.seconds)
        bounds = self._models.bounds(scene.projection)
        nearby.cover(bounds)
        picked = _picked_bushes(frame.game, bounds)
        for chunk in nearby.chunks:
            self._scenery_of(chunk).draw(scene, bounds, picked, frame.seconds)
            if len(chunk.lava_lights):
                _light_lava_banks(scene, chunk)

    def prepare(self, chunk: Chunk, seconds: float) -> None:
        """Lays out a chunk's scenery before it is drawn, and has the atlas expect its sprites."""
        self._models.measure_new_sheets(seconds)
        earlier, scenery = self._scenery.get(chunk), self._scenery_of(chunk)
        if scenery is not earlier:
            self._sprites.expect(scenery.batch.sprite_ids)

    def _scenery_of(self, chunk: Chunk) -> ChunkScenery:
        scenery = self._scenery.get(chunk)
        if scenery is None or scenery.is_stale:
            scenery = self._scenery[chunk] = ChunkScenery(chunk.objects, self._models.by_kind)
        return scenery


def _light_lava_banks(scene: SceneBuilder, chunk: Chunk) -> None:
    near = scene.projection.bounds(LAVA_LIGHT.reach_m)
    places: list[list[float]] = chunk.lava_lights.tolist()
    for x, y in places:
        if near.contains(x, y):
            scene.lights.add((x, y, LAVA_LIGHT.at[2]), LAVA_LIGHT.colour, LAVA_LIGHT.reach_m)


def _picked_bushes(game: Game, bounds: Bounds) -> set[Pair]:
    bushes = [game.island.areas[each.area].bushes[each.bush] for each in game.pickings]
    return {(bush.x, bush.y) for bush in bushes if bounds.contains(bush.x, bush.y)}


def _floor_tiles(generator: ChunkGenerator, sprites: SpriteRegistry, scale: int) -> FloorTiles:
    names = generator.kinds.floors
    tiles = [
        [sprites.sheet(sheet_keys.floor(name, scale)).frame(growth) for growth in FLOOR_GROWTHS]
        for name in names
    ]
    island, shore = generator.island, shore_of(generator.island)
    sand, cliff_top = (names.index(name) for name in shore.floors)
    shade, light = shore.cliff_colours
    sea = SeaLook(
        sea_deep=rgb(shore.deep),
        sea_shallows=rgb(shore.shallows),
        roughness=shore.roughness,
        floes=shore.floes,
        cliff_m=0.0 if island.coast is None else shore.cliff_m,
        cliff_floor=cliff_top,
        cliff_shade=rgb(shade),
        cliff_light=rgb(light),
    )
    bank = names.index(FROZEN_BANK if island.frozen else BANK)
    seasons = generator.kinds.floor_seasons
    return FloorTiles(np.array(tiles), sand, bank, island.beach_width, island.frozen, sea, seasons)
