"""Scenery culling, chunk streaming and picked bushes."""

import numpy as np
import pytest
from support.baked_art import all_solids
from support.islands import island_for

from coven_rush.assets.generators import bake
from coven_rush.gfx.draw_list import Ground
from coven_rush.gfx.projection import Bounds, Projection
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import MAX_CANVAS_SIZE_PX
from coven_rush.rules.state.game import Picking
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.chunk_scenery import ChunkScenery
from coven_rush.view.terrain.chunk_streamer import ChunkCache
from coven_rush.view.terrain.generation.chunk_generator import ChunkGenerator
from coven_rush.view.terrain.generation.clearance_circles import ring_offsets
from coven_rush.view.terrain.generation.scenery_rows import scenery_rows
from coven_rush.view.terrain.generation.terrain_grids import CHUNK_M
from coven_rush.view.terrain.nearby_chunks import NearbyChunks
from coven_rush.view.terrain.scenery_models import SceneryModels
from coven_rush.view.terrain.terrain_view import TerrainView


@pytest.mark.parametrize(
    ("baked_scale", "scale"), [(GROUND_SCALE, 10), (GROUND_SCALE, 6), (TREETOP_SCALE, 6.5)]
)
def test_a_tree_is_drawn_whenever_any_of_it_is_in_view(baked_scale, scale):
    kinds, sprites = ChunkGenerator(island_for(123)).kinds, SpriteRegistry()
    models = SceneryModels(kinds.objects, sprites, baked_scale)
    key = kinds.objects[kinds.id_of("oak")].sheet(baked_scale)
    sprites.add_sheet(key, sheet := bake(key))
    oak = list(sheet.values())[-1]
    places = ring_offsets(9000, np.random.default_rng(0).uniform(0, 170, 9000))
    oaks = scenery_rows(places, kinds.id_of("oak"), ages=0.99)
    models.measure_new_sheets(0.0)
    scene = SceneBuilder(sprites, Projection(0, 0, scale, MAX_CANVAS_SIZE_PX), baked_scale)

    right, up = np.vectorize(scene.projection.to_canvas)(*places.T)
    rows, columns, left, above = np.array([*oak.texels.shape[:2], *oak.origin]) * scene.zoom
    half_width, half_height = np.array(MAX_CANVAS_SIZE_PX) / 2
    shows = (right - left < half_width) & (right - left + columns > -half_width)
    shows &= (up + above > -half_height) & (up + above - rows < half_height)
    near = models.bounds(scene.projection)
    assert all(near.contains(x, y) for x, y in places[shows])
    # Chunks are culled whole, so each tree is given a chunk of its own.
    seen = []
    for row in range(len(oaks)):
        ChunkScenery(oaks[row : row + 1], models.by_kind).draw(scene, near, set(), 0.0)
        if len(scene.scenery) > len(seen):
            seen.append(row)
    assert set(np.flatnonzero(shows)) <= set(seen)
    assert len(seen) < 1.5 * shows.sum()


@pytest.mark.parametrize("metres_a_frame", [1.6, 6.0])
def test_at_full_speed_no_frame_has_to_generate_a_row_of_chunks(metres_a_frame):
    generator, generated = ChunkGenerator(island_for(123)), []
    generate = generator.generate
    generator.generate = lambda coord: generated.append(coord) or generate(coord)
    nearby = NearbyChunks(ChunkCache(generator))
    for frame in range(150 + round(330 / metres_a_frame)):
        east = max(0, frame - 150) * metres_a_frame
        before = len(generated)
        nearby.update()
        nearby.cover(Bounds(east - 105, -135, east + 105, 230))
        assert frame == 0 or len(generated) - before <= 2
    assert nearby.ground.west > CHUNK_M


def test_after_generate_pending_an_update_has_no_work_left():
    generator, bounds = ChunkGenerator(island_for(123)), Bounds(-50, -50, 50, 50)
    nearby = NearbyChunks(ChunkCache(generator))
    nearby.cover(bounds)
    nearby.streamer.generate_pending()
    prepared = []
    generator.prepare_step = prepared.append
    nearby.update()
    assert prepared == []


def test_a_picked_bush_loses_its_berries_and_their_light(scene):
    game, sprites = scene.game, SpriteRegistry()
    generator, bush = ChunkGenerator(game.island), game.island.areas[1].bushes[0]
    terrain = TerrainView(generator, sprites, GROUND_SCALE)
    nearby = NearbyChunks(ChunkCache(generator))

    def glow_and_lights(pickings):
        game.pickings = pickings
        builder = SceneBuilder(
            sprites, Projection(bush.x, bush.y, GROUND_SCALE, (640, 360)), GROUND_SCALE
        )
        terrain.draw(builder, FrameContext(game, scene.witch, 1.0, 0.0), nearby)
        drawn = builder.build(1.0, Ground(nearby.ground, terrain.floors))
        solids, lights = (
            batch[batch["place"][:, 0] == np.float32(bush.x)]
            for batch in (all_solids(drawn), drawn.lights)
        )
        return solids["glow"].item() > 0, len(lights)

    assert glow_and_lights([Picking(1, 0, 0)]) == (False, 0)
    assert glow_and_lights([]) == (True, 1)


def test_every_chunk_round_the_view_comes_up_in_turn_once_it_is_generated():
    nearby = NearbyChunks(ChunkCache(ChunkGenerator(island_for(123))))
    nearby.cover(Bounds(0, 0, 1, 1))
    assert {nearby.streamer.next_nearby() for _ in range(100)} == {None, *nearby.chunks}
    nearby.streamer.generate_pending()
    assert None not in {nearby.streamer.next_nearby() for _ in range(100)}


@pytest.mark.parametrize(("cameras", "is_kept"), [(1, False), (2, True)])
def test_the_cache_keeps_the_chunks_round_each_of_its_cameras_and_few_more(cameras, is_kept):
    cache = ChunkCache(ChunkGenerator(island_for(123)))
    cache.cameras = cameras
    first, second = NearbyChunks(cache), NearbyChunks(cache)
    for nearby, east in ((first, 0), (second, 10 * CHUNK_M)):
        nearby.cover(Bounds(east, 0, east + 1, 1))
        nearby.streamer.generate_pending()
    assert None not in {second.streamer.next_nearby() for _ in range(100)}
    assert (None not in {first.streamer.next_nearby() for _ in range(100)}) == is_kept
