"""What a seed deals: set pieces, props, soundsystems, party layouts and guests."""

from copy import copy
from functools import cache
from math import atan2, degrees, hypot
from types import SimpleNamespace
from typing import get_args

import pytest
from support.free_nights import free_night

from coven_rush.assets.island_sheet_priority import SheetGroups
from coven_rush.assets.prefetch import Prefetcher
from coven_rush.content.art.area_themes import GUESTS_PER_THEME, area_themes
from coven_rush.content.art.party import party
from coven_rush.content.art.prop_variants import VariantName
from coven_rush.content.art.random_look_generator import guest_look
from coven_rush.content.art.witch_looks import FreeBroomKind, FreeHatShape
from coven_rush.content.world.areas import area_types
from coven_rush.gfx import sheet_keys
from coven_rush.view.party.venue_plan import VenuePlan
from coven_rush.view.terrain.generation.island_variants import IslandVariants, island_variants
from coven_rush.view.terrain.generation.scenery_kinds import set_pieces_in


@cache
def large_island():
    return free_night(123).island


def reseeded(seed, area_types=None):
    """The same land with another seed, and perhaps with only the areas of some types."""
    island = copy(large_island())
    island.seed = seed
    if area_types:
        island.areas = [copy(area) for area in island.areas]
        for area in island.areas[1:]:
            area.type = area_types[area.id % len(area_types)]
    return island


def plan_of(island, wave=0):
    area = island.areas[island.route[wave]]
    return VenuePlan(island, area, party().soundsystem, (0.0, 0.0, 0.0), 18.0, wave)


def test_every_built_in_area_has_one_theme():
    themed = [area for theme in area_themes().values() for area in theme.areas]
    assert sorted(themed) == sorted(area_types())


@pytest.mark.parametrize("theme", area_themes())
def test_no_two_guests_are_alike_and_none_wears_or_rides_a_prize(theme):
    names = [VariantName("guest", theme, number).text for number in range(GUESTS_PER_THEME)]
    looks = set(map(guest_look, names))
    assert len(looks) == GUESTS_PER_THEME
    assert {look.hat.shape for look in looks} <= set(get_args(FreeHatShape))
    assert {look.broom.kind for look in looks} <= set(get_args(FreeBroomKind))


def test_eight_seeds_go_through_every_set_piece_build_and_prop_with_other_guests():
    dealt = [IslandVariants(reseeded(seed)) for seed in range(8)]
    area = large_island().route[0]
    assert len({each.set_pieces[area].variant for each in dealt}) == 8
    assert len({each.soundsystems[area] for each in dealt}) == 5
    assert len({each.forest_props["boulder"] for each in dealt}) == 4
    assert len({frozenset(each.guests) for each in dealt}) == 8


def test_a_large_island_loads_one_sheet_of_each_set_piece_and_flips_it_for_variety():
    island = large_island()
    assert len({kind.sheet(10) for kind in set_pieces_in(island, island.areas)}) == 32
    assert len(set(island_variants(island).soundsystems.values())) == 6
    meadows = [area for area in island.areas if area.type == "meadow"]
    assert {kind.mirrored for kind in set_pieces_in(island, meadows)} == {False, True}


def test_an_island_of_one_theme_has_several_builds_and_no_guest_twice():
    island = reseeded(1, ["fen", "stream"])
    dealt = island_variants(island)
    fens = [area for area in island.areas if area.type == "fen"]
    assert len({kind.variant for kind in set_pieces_in(island, fens)}) == 8
    assert len(set(dealt.soundsystems.values())) == 5
    assert len(set(dealt.guests)) == 8
    assert {guest.theme for guest in dealt.guests} == {"marsh"}


def test_snow_spreads_to_the_other_areas_of_a_snowy_island():
    dealt = IslandVariants(reseeded(1, ["glacier", "taiga", "meadow"]))
    assert {VariantName.parse(name).theme for name in dealt.soundsystems.values()} == {"snow"}
    assert dealt.forest_props["haycock"].theme == "snow"


def test_play_waits_for_the_same_sheets_whatever_the_seed_deals():
    assert Prefetcher(reseeded(1)).required == Prefetcher(reseeded(2)).required


def test_all_that_the_parties_show_is_prefetched():
    island = reseeded(1, ["fen", "moor", "old-oaks"])
    prefetched = set(SheetGroups(island).by_priority(0, 0, flying=False))
    for wave, area in enumerate(island.route[:12]):
        plan = plan_of(island, wave)
        props = [island_variants(island).soundsystems[area], plan.lantern_prop]
        assert {sheet_keys.prop(name, 10) for name in props} <= prefetched
        assert {sheet_keys.party_witch(guest.text, 10) for guest in plan.guests} <= prefetched
        assert {kind.sheet(10) for kind, _ in plan.beds} <= prefetched


@pytest.mark.parametrize("water", ["lake", "ice", "sea"])
def test_a_party_keeps_all_its_poles_and_stands_nothing_in_the_water(water):
    def is_wet(x, y):
        return hypot(x, y) > 14.5 and (x > 0 or y > 14)

    island = reseeded(1)
    if water == "sea":
        island.inland = lambda x, y: -1.0 if is_wet(x, y) else 1.0
    else:
        island.lakes, island.frozen = [None], water == "ice"
        island._lake_grid = SimpleNamespace(covers=is_wet)
    dry_island = reseeded(1)
    for wave in range(len(party().soundsystem.layouts)):
        plan = plan_of(island, wave)
        standing = [*plan.poles, *plan.balloons, *(planted for _, planted in plan.beds)]
        places = plan.fires + [each.place for each in standing]
        assert not any(is_wet(x, y) for x, y, _ in places)
        assert len(plan.poles) == len(plan_of(dry_island, wave).poles)
        assert plan.firm_radius_m(0.0, 22.0) == 14


def test_parties_in_a_row_differ_and_leave_the_south_open_with_few_lights():
    plans = [plan_of(large_island(), wave) for wave in range(len(party().soundsystem.layouts))]
    assert len({(len(each.poles), len(each.strings), len(each.beds)) for each in plans}) >= 5
    for plan in plans:
        lights = [pole.place for pole in plan.poles] + plan.fires
        assert len(lights) <= 8
        assert all(abs(degrees(atan2(x, y))) < 140 for x, y, _ in lights)
