import random
from functools import cache
from itertools import pairwise

import pytest
from support.islands import island_for

from coven_rush.rules.island.geometry import Point, between, distance, distance_to_line
from coven_rush.rules.island.pathfinding import Pathfinder

CLEARANCE_M = 50.0
SEEDS = [1, 2, 123]


def spot_on_land(island, rng, near, reach):
    while True:
        spot = Point(near.x + rng.uniform(-reach, reach), near.y + rng.uniform(-reach, reach))
        if island.inland(spot.x, spot.y) > 5:
            return spot


@cache
def journeys(seed):
    """Long ways and short ones between random places, each with both its ends."""
    island, rng = island_for(seed), random.Random(seed)
    pathfinder, found = Pathfinder(island, CLEARANCE_M), []
    for reach in [250, 3000] * 100:
        start = spot_on_land(island, rng, Point(0.0, 0.0), 1500)
        end = spot_on_land(island, rng, start, reach)
        found.append([start, *pathfinder.between(start, end)])
        assert found[-1][-1] == end
    return found


def nearest_pass(way, place):
    return min(distance_to_line(place, *leg) for leg in pairwise(way))


def points_along(way):
    return [between(*leg, tenth / 10) for leg in pairwise(way) for tenth in range(10)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_way_keeps_clear_of_every_middle_but_those_at_its_ends(seed):
    island = island_for(seed)
    for way in journeys(seed):
        ends = {island.area_at(end.x, end.y) for end in (way[0], way[-1])}
        for id in {island.area_at(point.x, point.y) for point in points_along(way)} - ends:
            assert nearest_pass(way, island.areas[id].centre) >= CLEARANCE_M
            assert nearest_pass(way, island.areas[id].stone) >= 0.8 * CLEARANCE_M


@pytest.mark.parametrize("seed", SEEDS)
def test_a_way_stays_on_land(seed):
    island = island_for(seed)
    assert all(island.inland(at.x, at.y) > 0 for way in journeys(seed) for at in points_along(way))


@pytest.mark.parametrize("seed", SEEDS)
def test_between_its_first_and_last_legs_a_way_follows_borders(seed):
    island = island_for(seed)
    along = [at for way in journeys(seed) for at in points_along(way[1:-1])]
    depths = sorted(-island.past_border(island.area_at(at.x, at.y), at.x, at.y) for at in along)
    assert depths[len(depths) * 9 // 10] < 20


@pytest.mark.parametrize("seed", SEEDS)
def test_a_way_is_never_much_longer_than_the_crow_flies(seed):
    for way in journeys(seed):
        walked = sum(distance(*leg) for leg in pairwise(way))
        assert walked < 1.5 * distance(way[0], way[-1]) + 200


def test_within_one_area_the_way_is_straight():
    end = Point(30.0, 0.0)
    assert Pathfinder(island_for(1), CLEARANCE_M).between(Point(-30.0, 0.0), end) == [end]


def test_a_step_over_a_border_is_straight():
    island = island_for(1)
    edge = next(x for x in range(300) if island.area_at(float(x), 0.0) != 0)
    end = Point(edge + 2.0, 0.0)
    assert Pathfinder(island, CLEARANCE_M).between(Point(edge - 2.0, 0.0), end) == [end]


def test_asking_again_on_the_way_does_not_cut_across_an_area():
    island = island_for(1)
    pathfinder, home = Pathfinder(island, CLEARANCE_M), island.areas[0]
    for area in island.areas[20:60]:
        way = [Point(0.0, 70.0), *pathfinder.between(Point(0.0, 70.0), area.stone)]
        assert nearest_pass(way, home.centre) >= CLEARANCE_M


def test_earlier_questions_do_not_change_an_answer():
    way = journeys(1)[-1]
    assert Pathfinder(island_for(1), CLEARANCE_M).between(way[0], way[-1]) == way[1:]


def test_there_is_still_a_way_when_no_lane_is_wide_enough():
    island = island_for(1)
    way = Pathfinder(island, 500.0).between(island.areas[0].centre, island.areas[-1].stone)
    assert len(way) > 5
    assert way[-1] == island.areas[-1].stone
