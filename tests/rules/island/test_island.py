import math
import random
from itertools import combinations

import pytest
from support.islands import island_for

from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types, free_area_types
from coven_rush.rules.island.area_lookup import Borders
from coven_rush.rules.island.coast_and_border_warp import Terrain
from coven_rush.rules.island.island import HOME, Point


@pytest.fixture(params=range(6))
def island(request):
    return island_for(request.param)


def apart(a, b):
    return math.hypot(a.x - b.x, a.y - b.y)


def rim(middle, radius, points=48):
    angles = [math.tau * index / points for index in range(points)]
    return [(middle.x + radius * math.cos(a), middle.y + radius * math.sin(a)) for a in angles]


def places(reach, count=1500):
    rng = random.Random(1)
    return [(rng.uniform(-reach, reach), rng.uniform(-reach, reach)) for _ in range(count)]


def test_a_seed_always_gives_the_same_island_and_another_seed_another():
    first, again, other = island_for(3), island_for.__wrapped__(3), island_for(4)
    assert (again.areas, again.route, again.relics) == (first.areas, first.route, first.relics)
    assert other.areas != first.areas


def test_centres_keep_apart_and_within_reach_of_home(island):
    centres = [area.centre for area in island.areas]
    assert min(apart(a, b) for a, b in combinations(centres, 2)) >= 110
    assert 1250 < max(apart(centre, centres[HOME]) for centre in centres) < 1335


def test_every_type_appears_with_its_own_species(island):
    found = {(area.type, area.species) for area in island.areas[1:]}
    kinds = free_area_types(area_types())
    assert found == {(name, kind.species.name) for name, kind in kinds.items()}


def test_areas_that_touch_are_neighbours_of_different_types(island):
    borders_met = 0
    for x, y in places(1450, count=8000):
        here, there = island.areas[island.area_at(x, y)], island.areas[island.area_at(x + 1, y)]
        if here is not there and island.inland(x, y) > 0:
            borders_met += 1
            assert there.id in here.neighbours
            assert here.id in there.neighbours
            assert here.type != there.type
    assert borders_met > 20


def test_home_is_an_empty_meadow_with_room_for_the_party(island):
    home = island.areas[HOME]
    assert (home.type, home.species, home.clearing_radius) == ("home", "", 0)
    assert {island.area_at(x, y) for x, y in rim(home.centre, 75, points=360)} == {HOME}
    assert island.treehouse == Point(0, 41)


def test_the_ring_runs_clockwise_from_the_top():
    ring = island_for(0).ring
    assert len(ring) == 12
    assert (ring[0].x, ring[0].y) == pytest.approx((0, 27), abs=1e-6)
    assert (ring[3].x, ring[3].y) == pytest.approx((27, 0), abs=1e-6)


def test_clearings_and_bushes_lie_in_their_own_woods(island):
    for area in island.areas[1:]:
        spots = rim(area.stone, area.stone_clearing_radius)
        spots += rim(area.clearing, area.clearing_radius)
        spots += [(bush.x, bush.y) for bush in area.bushes]
        assert len(area.bushes) == 6
        assert {island.area_at(x, y) for x, y in spots} == {area.id}
        assert min(island.inland(x, y) for x, y in spots) > island.beach_width


def test_a_legend_sleeps_well_away_from_the_runestone(island):
    for area in island.areas[1:]:
        assert apart(area.stone, area.centre) < 31
        assert 12 <= area.clearing_radius <= 22
        assert apart(area.stone, area.clearing) - area.clearing_radius >= 45


def test_six_relics_lie_far_apart_and_one_just_inside_home(island):
    assert len({relic.kind for relic in island.relics}) == len(island.relics) == 6
    spots = [relic.at for relic in island.relics]
    assert min(apart(a, b) for a, b in combinations(spots, 2)) >= 150
    (at_home,) = [spot for spot in spots if island.area_at(spot.x, spot.y) == HOME]
    assert island.past_border(HOME, at_home.x, at_home.y) > -25


def test_the_sea_rings_the_island(island):
    home = island.areas[HOME].centre
    assert all(island.inland(x, y) > 0 for x, y in rim(home, 1250))
    assert all(island.inland(x, y) < 0 for x, y in rim(home, 1560))


def test_the_quick_lookup_finds_the_nearest_area_even_far_out_at_sea():
    borders = island_for(0).borders
    for x, y in places(2200):
        warped = Point(*borders.terrain.warp(x, y))
        distances = [apart(site, warped) for site in borders.sites]
        assert borders.area_at(x, y) == distances.index(min(distances))


def test_a_place_is_past_the_border_of_every_area_but_its_own(island):
    for x, y in places(900, count=300):
        area = island.areas[island.area_at(x, y)]
        assert island.past_border(area.id, x, y) <= 0
        assert all(island.past_border(other, x, y) > 0 for other in area.neighbours)


def test_past_border_counts_metres():
    island = island_for(0, "island.border_wiggle_m=0")
    neighbour = island.areas[1].centre
    half_way = math.hypot(neighbour.x, neighbour.y) / 2
    assert island.past_border(HOME, neighbour.x, neighbour.y) == pytest.approx(half_way)


def test_borders_can_be_rebuilt_from_plain_numbers():
    island = island_for(0)
    stored = island.borders.terrain
    terrain = Terrain(list(stored.ripple), stored.coast_radius, stored.beach_width, None)
    rebuilt = Borders(terrain, [area.centre for area in island.areas], island.borders.area_width)
    assert all(rebuilt.area_at(x, y) == island.area_at(x, y) for x, y in places(1400))


@pytest.mark.parametrize(
    "setting",
    [
        "island.centre_gap_m=400",
        "island.clearing_gap_m=200",
        "island.clearing_radius_min_m=30",
        "island.relic_gap_m=9000",
        "home.floor_radius_m=30",
        "home.treehouse_north_m=30",
        "home.meadow_radius_m=20",
        "route.rings_min=9",
        "route.early_link_max_m=50",
    ],
)
def test_an_impossible_island_names_the_knob_to_turn(setting):
    with pytest.raises(UserError, match=setting.partition("=")[0]):
        island_for(1, "island.areas=60", setting)
