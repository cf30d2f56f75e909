"""What the Tour's areas add to a recipe: other fills for pools, no trees, and no season."""

from functools import cache

import numpy as np
from support.tour_nights import tour_game

from coven_rush.gfx.ground_map import CURRENT_LEVELS, FILLS
from coven_rush.view.terrain.generation.chunk_generator import ChunkGenerator
from coven_rush.view.terrain.generation.clearance_circles import clearance_at
from coven_rush.view.terrain.generation.scenery_kinds import recipe_of
from coven_rush.view.terrain.generation.terrain_grids import CHUNK_M, DETAIL_CELL_M, ChunkCoord


@cache
def generator(island):
    return ChunkGenerator(tour_game(island, seed=123).island)


def plan_of(island, area_type):
    area = next(area for area in generator(island).island.areas if area.type == area_type)
    return generator(island).plan_with_landmarks(area.id)


def pond_of(area_type):
    """The fill in the middle of an area's pond on Emberhold, and the chunk that it lies in."""
    plan, _ = plan_of("emberhold", area_type)
    centre = plan.ponds[plan.ponds[:, 2].argmax(), :2]
    coord = ChunkCoord(*(centre // CHUNK_M).astype(int).tolist())
    chunk = generator("emberhold").generate(coord)
    column, row = ((centre - coord.corner) // DETAIL_CELL_M).astype(int)
    return FILLS[chunk.detail_cells[row, column, 2] // CURRENT_LEVELS], chunk


def test_lava_fills_the_pools_of_its_own_area_and_lights_them():
    fill, chunk = pond_of("lava-field")
    assert (fill, pond_of("ravine")[0]) == ("lava", "water")
    assert len(chunk.lava_lights)
    ponds = plan_of("emberhold", "lava-field")[0].ponds
    assert (clearance_at(chunk.lava_lights, ponds) < 0).any()


def test_no_stream_of_water_runs_into_an_area_of_another_fill():
    for island in ("emberhold", "the-skerries"):
        for area in generator(island).island.areas:
            if recipe_of(area).water.fill != "water":
                assert not len(generator(island).plan_with_landmarks(area.id)[0].streams)


def test_an_area_with_no_trees_has_its_set_piece_and_nothing_taller():
    plan, landmarks = plan_of("the-skerries", "shingle-strand")
    assert not plan.recipe.flora.trees
    kinds = generator("the-skerries").kinds
    coord = ChunkCoord(*(plan.set_piece // CHUNK_M).astype(int).tolist())
    objects = np.concatenate([landmarks.objects, generator("the-skerries").generate(coord).objects])
    near = objects[np.hypot(*(objects["place"] - plan.set_piece).T) < 30]
    tall = {kinds.objects[kind].name for kind in near["kind"] if kinds.heights_m[kind] > 6}
    assert tall == {"boat-hut/shingle"}


def test_the_season_lies_on_the_old_areas_of_an_island_and_not_on_those_made_for_it():
    kinds = generator("frostfell").kinds
    floors = dict(zip(kinds.floors, kinds.floor_seasons, strict=True))
    assert (floors["slate"], floors["needle-snow"]) == (1, 0)
    spruce, fir = (kinds.objects[kinds.id_of(name)] for name in ("spruce", "snow-fir"))
    assert (spruce.season, fir.season) == (1, 0)
