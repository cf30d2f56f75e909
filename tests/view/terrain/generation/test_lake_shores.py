from functools import cache

import numpy as np
from support.islands import island_for

from coven_rush.gfx.ground_map import DETAIL_RANGE_M
from coven_rush.rules.island.geometry import circle
from coven_rush.view.terrain.generation.chunk_generator import ChunkGenerator
from coven_rush.view.terrain.generation.lake_shores import lake_shores
from coven_rush.view.terrain.generation.scenery_kinds import recipe_of
from coven_rush.view.terrain.generation.terrain_grids import (
    CHUNK_M,
    DETAIL_CELL_M,
    ChunkCoord,
    grid_corners,
)


@cache
def generator():
    return ChunkGenerator(island_for(1, "island.areas=40", "lakes.per_area=2"))


def watery_areas():
    return [area for area in generator().island.areas if recipe_of(area).water.pond_m]


@cache
def chunks():
    """Round two stones whose areas would have a pond and pools, if there were no lakes."""
    coords = {
        ChunkCoord(int((area.stone.x + at.x) // CHUNK_M), int((area.stone.y + at.y) // CHUNK_M))
        for area in watery_areas()[:2]
        for at in circle(40, 8)
    }
    return {coord: generator().generate(coord) for coord in coords}


def in_lake(places):
    return np.array([generator().island.in_lake(x, y) for x, y in places.tolist()])


def test_the_drawn_water_is_the_water_of_the_rules_and_no_more():
    wet_cells = 0
    for coord, chunk in chunks().items():
        from_water = (chunk.detail_cells[..., 0].ravel() / 127.5 - 1) * DETAIL_RANGE_M
        wet = in_lake(coord.corner + grid_corners(DETAIL_CELL_M) + DETAIL_CELL_M / 2)
        assert (from_water[wet] < 0.1).all()
        assert (from_water[~wet] > -0.1).all()
        wet_cells += wet.sum()
    assert wet_cells > 500


def test_lilies_float_on_a_lake_and_no_tree_stands_in_it():
    kinds, shores = generator().kinds.objects, lake_shores(generator().island)
    objects = np.concatenate([chunk.objects for chunk in chunks().values()])
    in_water = objects[shores.distance_at(objects["place"]) < -2.5]
    plants = {kinds[kind].name for kind in in_water["kind"].tolist() if kinds[kind].is_plant}
    trees = {tree for area in generator().island.areas for tree in recipe_of(area).flora.trees}
    assert not plants & trees
    assert "lily-pads" in {kinds[kind].name for kind in in_water["kind"].tolist()}


def test_a_set_piece_that_belongs_in_a_pond_stands_in_a_lake():
    areas = [area for area in watery_areas() if recipe_of(area).setting == "pond"]
    pieces = [generator().plan_with_landmarks(area.id)[0].set_piece for area in areas]
    assert len(pieces) > 1
    assert in_lake(np.array(pieces)).all()


def test_the_maps_grid_has_the_lakes_of_the_rules():
    stone = watery_areas()[0].stone
    eastings, northings = stone.x + np.arange(-90.0, 90, 3), stone.y - np.arange(-60.0, 60, 3)
    wet = lake_shores(generator().island).distance_over(eastings, northings) < 0
    places = np.stack(np.meshgrid(eastings, northings), axis=-1).reshape(-1, 2)
    assert wet.any()
    assert (wet.ravel() == in_lake(places)).all()
