"""The route's promises, checked over many seeds with geometry that the planner does not share.

Places are complex numbers here.
"""

import cmath
import math
from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest
from support.islands import island_for

SEEDS = range(200)


def stones_of(seed):
    island = island_for(seed)
    stones = [island.areas[area].stone for area in island.route]
    return [complex(stone.x, stone.y) for stone in stones]


def departure_of(seed):
    return [complex(point.x, point.y) for point in island_for(seed).departure]


def clockwise_turns(points):
    return -sum(cmath.phase(b / a) for a, b in pairwise(points)) / math.tau


def nearest_approach(place, start, end):
    along = ((place - start) / (end - start)).real
    return abs(start + (end - start) * min(1, max(0, along)) - place)


@cache
def crossings_of(seed):
    """Each as the two links' numbers and the place."""
    curve, stones = departure_of(seed), stones_of(seed)
    points = np.array(curve + stones[1:])
    links = [0] * (len(curve) - 1) + list(range(1, len(stones)))
    starts, runs = points[:-1], np.diff(points)
    # Every segment, seen from each other one laid along the real axis from 0 to 1.
    tails = (starts[None, :] - starts[:, None]) / runs[:, None]
    heads = tails + runs[None, :] / runs[:, None]
    found = []
    for one, other in np.argwhere(np.triu(tails.imag * heads.imag < 0, k=2)):
        tail, head = tails[one, other], heads[one, other]
        along = (tail + (head - tail) * tail.imag / (tail.imag - head.imag)).real
        if 0 <= along <= 1:
            found.append((links[one], links[other], starts[one] + along * runs[one]))
    return found


def test_the_route_visits_every_runestone_once():
    for seed in SEEDS:
        assert sorted(island_for(seed).route) == list(range(1, 197)), seed


def test_the_route_is_a_clockwise_spiral_of_five_to_seven_laps():
    turns = [clockwise_turns(stones_of(seed)) for seed in SEEDS]
    assert 3.9 <= min(turns) < 5
    assert 6.5 < max(turns) < 7.5


def test_a_night_of_thirty_waves_goes_right_round_home():
    for seed in SEEDS:
        assert clockwise_turns(stones_of(seed)[:30]) >= 1, seed


def test_early_links_are_short_enough_to_race():
    for seed in SEEDS:
        assert sum(abs(b - a) for a, b in pairwise(departure_of(seed))) <= 500, seed
        assert max(abs(b - a) for a, b in pairwise(stones_of(seed)[:30])) <= 500, seed


def test_early_links_keep_clear_of_stones_they_do_not_lead_to():
    for seed in SEEDS[:40]:
        stones = stones_of(seed)
        for start, end in pairwise(stones[:30]):
            others = [stone for stone in stones if stone not in (start, end)]
            assert min(nearest_approach(stone, start, end) for stone in others) >= 25, seed


def test_the_second_half_never_falls_far_back_toward_home():
    for seed in SEEDS:
        reaches = np.abs(stones_of(seed))
        fall_back = np.maximum.accumulate(reaches) - reaches
        assert fall_back[len(reaches) // 2 :].max() <= 380, seed


def test_crossings_are_few_and_far_apart():
    for seed in SEEDS:
        places = [place for _, _, place in crossings_of(seed)]
        assert len(places) <= 4, seed
        assert all(abs(a - b) >= 350 for a, b in combinations(places, 2)), seed


def test_a_link_crosses_only_one_that_the_pulse_has_long_left():
    for seed in SEEDS:
        for earlier, later, _ in crossings_of(seed):
            assert later >= 3 * (earlier + 1) + 1, seed


def test_between_a_third_and_a_half_of_routes_never_cross():
    uncrossed = [seed for seed in SEEDS if not crossings_of(seed)]
    assert 1 / 3 <= len(uncrossed) / len(SEEDS) <= 1 / 2


def test_the_first_link_heads_right_from_the_treehouse_and_ends_at_the_first_stone():
    for seed in SEEDS:
        curve = departure_of(seed)
        assert curve[0] == 36j, seed
        assert abs(cmath.phase(curve[1] - curve[0])) < math.radians(15), seed
        assert curve[-1] == stones_of(seed)[0], seed


def test_the_first_link_skirts_the_ring_with_two_metres_to_spare():
    for seed in SEEDS:
        nearest = min(nearest_approach(0, a, b) for a, b in pairwise(departure_of(seed)))
        assert 29 <= nearest < 29.5, seed


def test_the_first_link_bends_smoothly_and_always_clockwise():
    for seed in SEEDS:
        curve = departure_of(seed)
        assert all(cmath.phase(b / a) < 0 for a, b in pairwise(curve)), seed
        headings = [b - a for a, b in pairwise(curve)]
        bends = [-math.degrees(cmath.phase(b / a)) for a, b in pairwise(headings)]
        assert all(0 < bend < 20 for bend in bends), seed


def test_no_later_link_passes_over_the_ring_or_the_treehouse():
    for seed in SEEDS:
        assert min(nearest_approach(0, a, b) for a, b in pairwise(stones_of(seed))) >= 46, seed


@pytest.mark.parametrize(("areas", "least_turns"), [(32, 1), (800, 9)])
def test_the_spiral_has_more_laps_on_a_larger_island(areas, least_turns):
    island = island_for(1, f"island.areas={areas}")
    stones = [island.areas[area].stone for area in island.route]
    assert sorted(island.route) == list(range(1, areas + 1))
    assert clockwise_turns([complex(stone.x, stone.y) for stone in stones]) >= least_turns
