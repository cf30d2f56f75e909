"""Where generated chunks put trees, water, paths and landmarks."""

from functools import cache

import numpy as np
import pytest
from support.islands import island_for

from coven_rush.content.world.areas import area_types
from coven_rush.gfx.ground_map import DETAIL_RANGE_M
from coven_rush.view.terrain.generation import scenery_kinds
from coven_rush.view.terrain.generation.area_plan import set_piece_place
from coven_rush.view.terrain.generation.chunk_generator import ChunkGenerator
from coven_rush.view.terrain.generation.clearance_circles import as_array, clearance_at
from coven_rush.view.terrain.generation.landmarks import BRIDGE_GAP_M
from coven_rush.view.terrain.generation.scenery_kinds import recipe_of
from coven_rush.view.terrain.generation.scenery_rows import join_scenery
from coven_rush.view.terrain.generation.terrain_grids import (
    CELL_M,
    CHUNK_M,
    DETAIL_CELL_M,
    ChunkCoord,
)
from coven_rush.view.terrain.generation.winding_lines import crossings, distance_to_segments

SPAN = range(-5, 5)
ROUND_HOME = [ChunkCoord(column, row) for row in SPAN for column in SPAN]


@cache
def generator():
    return ChunkGenerator(island_for(123))


@cache
def chunks():
    return {coord: generator().generate(coord) for coord in ROUND_HOME}


@cache
def all_objects():
    return join_scenery([chunk.objects for chunk in chunks().values()])


@cache
def distances():
    """Metres from water and from a path, for all the ground round home."""
    rows = [np.hstack([chunks()[column, row].detail_cells for column in SPAN]) for row in SPAN]
    return (np.vstack(rows)[..., :2] / 255 * 2 - 1) * DETAIL_RANGE_M


def distances_at(places):
    columns, rows = ((places - SPAN[0] * CHUNK_M) // DETAIL_CELL_M).astype(int).T
    return distances()[rows, columns].T


def named(objects, names):
    kind_ids = [n for n, kind in enumerate(generator().kinds.objects) if kind.name in names]
    return objects[np.isin(objects["kind"], kind_ids)]


def is_plant(objects):
    return np.array([kind.is_plant for kind in generator().kinds.objects])[objects["kind"]]


def trees(objects):
    kinds = generator().kinds
    return objects[is_plant(objects) & (kinds.heights_m[objects["kind"]] > 6)]


def plans():
    return [generator().plan_with_landmarks(area.id) for area in generator().island.areas]


def test_a_chunk_is_the_same_whatever_was_generated_before():
    first, again = chunks()[2, -3], ChunkGenerator(generator().island).generate(ChunkCoord(2, -3))
    assert len(first.objects) > 20
    assert np.array_equal(first.objects, again.objects)
    assert np.array_equal(first.detail_cells, again.detail_cells)


def test_the_floor_follows_the_rules_borders():
    island, floors = generator().island, generator().kinds.floors
    seen = set()
    for coord, chunk in chunks().items():
        x, y = coord.corner + np.array([3.5, 9.5]) * CELL_M
        floor = floors[chunk.cells[9, 3, 0]]
        assert floor == recipe_of(island.areas[island.area_at(x, y)]).floor
        seen.add(floor)
    assert len(seen) > 10


def test_no_tree_stands_in_a_clearing_or_inside_the_ring():
    places, island = trees(all_objects())["place"], generator().island
    assert len(places) > 1000
    assert np.hypot(*places.T).min() > island.ring_radius
    for area in island.areas[1:]:
        assert np.hypot(*(places - as_array(area.stone)).T).min() > area.stone_clearing_radius
        assert np.hypot(*(places - as_array(area.clearing)).T).min() > area.clearing_radius


def test_the_woods_stop_at_the_beach_and_marram_grows_on_it():
    island = generator().island
    shore = join_scenery(
        [generator().generate(ChunkCoord(column, 0)).objects for column in range(16, 26)]
    )
    inland = [island.inland(*place) for place in trees(shore)["place"]]
    assert island.beach_width < min(inland) < 4 * island.beach_width
    dunes = [island.inland(*place) for place in named(shore, ["marram"])["place"]]
    assert 0 < min(dunes) < island.beach_width


def test_only_water_plants_grow_in_water_and_nothing_on_a_path():
    plants = all_objects()[is_plant(all_objects())]
    from_water, from_path = distances_at(plants["place"])
    assert from_path.min() > 0
    waters = [kind.recipe.water for kind in area_types().values()]
    water_plants = {name for water in waters for name in water.margin + water.afloat}
    wet = plants[from_water < 0]
    assert len(named(wet, water_plants)) == len(wet) > 20
    assert (from_water[plants["flat"]] < 0).all()


def test_water_keeps_off_all_that_play_needs():
    rows, columns = np.nonzero(distances()[..., 0] < 0)
    wet = (np.column_stack([columns, rows]) + 0.5) * DETAIL_CELL_M + SPAN[0] * CHUNK_M
    assert len(wet) > 1000
    island = generator().island
    needed = [(0, 0, island.ring_radius), *((*as_array(r.at), 3) for r in island.relics)]
    for area in island.areas[1:]:
        needed += [(*as_array(area.stone), area.stone_clearing_radius)]
        needed += [(*as_array(area.clearing), area.clearing_radius)]
        needed += [(*as_array(bush), 3) for bush in area.bushes]
    assert clearance_at(wet, np.array(needed)).min() > 0


def test_paths_and_water_run_on_from_chunk_to_chunk():
    for axis in (0, 1):
        water, path = np.abs(np.diff(distances(), axis=axis)).max(axis=(0, 1))
        assert path < 1.5 * DETAIL_CELL_M
        assert water < DETAIL_RANGE_M / 2


def test_every_area_has_its_set_piece_once_and_near_its_runestone():
    for plan, landmarks in plans()[1:]:
        piece = named(landmarks.objects, [f"{plan.recipe.set_piece}/{plan.recipe.floor}"])
        poses = [generator().kinds.objects[kind].pose for kind in piece["kind"]]
        assert poses.count("stand") == 1
        away = np.hypot(*(plan.set_piece - as_array(plan.area.stone)))
        assert plan.area.stone_clearing_radius + 7 < away < 40
        assert generator().island.area_at(*plan.set_piece) == plan.area.id
    assert set_piece_place(generator().island, plan.area) == tuple(plan.set_piece)


def test_an_areas_plan_keeps_within_its_reach():
    for plan, landmarks in plans():
        places = [plan.paths[:, 2:4], plan.streams[:, 2:4], landmarks.objects["place"]]
        assert (
            np.hypot(*(np.concatenate(places) - as_array(plan.area.centre)).T).max()
            < generator().reach_m[plan.area.id]
        )


def test_a_rim_is_built_from_the_areas_kit():
    for plan, landmarks in plans()[1:20]:
        away = np.hypot(*(landmarks.objects["place"] - as_array(plan.area.clearing)).T)
        rim = landmarks.objects[away < plan.area.clearing_radius + 2.5]
        assert len(named(rim, plan.recipe.rim)) == len(rim) > 15


def test_a_path_crosses_a_stream_by_a_bridge():
    crossed = 0
    for plan, landmarks in plans():
        bridges = named(landmarks.objects, [scenery_kinds.BRIDGE_EAST, scenery_kinds.BRIDGE_NORTH])[
            "place"
        ]
        for place in crossings(plan.paths, plan.streams)[0]:
            assert np.hypot(*(bridges - place).T).min() <= BRIDGE_GAP_M
            crossed += 1
    assert crossed > 20


def test_fingerposts_and_campfires_stand_beside_paths():
    counts = {scenery_kinds.FINGERPOST: 0, scenery_kinds.CAMPFIRE: 0}
    for plan, landmarks in plans():
        for name in counts:
            away = distance_to_segments(named(landmarks.objects, [name])["place"], plan.paths)
            assert ((away > 0) & (away < 9)).all()
            counts[name] += len(away)
    assert counts[scenery_kinds.FINGERPOST] > counts[scenery_kinds.CAMPFIRE] > 20


@pytest.mark.parametrize("name", ["wetland", "stream", "fen", "beaver-pond", "heronry", "bog"])
def test_a_watery_area_has_water_by_its_set_piece(name):
    watery = [plan for plan, _ in plans() if plan.area.type == name]
    assert watery
    for plan in watery:
        piece = plan.set_piece[None]
        assert min(clearance_at(piece, plan.ponds), distance_to_segments(piece, plan.streams)) < 10


def test_every_berry_bush_shows_however_wide_the_areas():
    wide = ChunkGenerator(island_for(9, "island.areas=32", "island.area_width_m=300"))
    for bush in (bush for area in wide.island.areas[1:6] for bush in area.bushes):
        objects = wide.generate(
            ChunkCoord(*(as_array(bush) // CHUNK_M).astype(int).tolist())
        ).objects
        assert (objects["place"] == as_array(bush)).all(axis=1).sum() == 1
