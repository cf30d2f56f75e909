from datetime import date, timedelta

import pytest
from msgspec import convert, to_builtins

from coven_rush.content.dotted_keys import value_at
from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.daily import daily_night
from coven_rush.content.tour.house_rules import house_rules
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import TOP_ENCORE, Kit, newcomers_kit, tour_night
from coven_rush.content.tour.night_tuning import night_tuning
from coven_rush.content.tuning.tuning import Tuning


@pytest.mark.parametrize(
    ("island", "waves", "minutes"),
    [
        ("hazel-holm", 5, 7),
        ("bluebell-ey", 7, 10),
        ("the-fens", 9, 12),
        ("amberwood", 10, 13),
        ("the-skerries", 12, 16),
        ("crowstone-tor", 14, 17),
        ("frostfell", 16, 21),
        ("emberhold", 18, 21),
    ],
)
def test_an_island_has_two_areas_a_wave_and_ends_with_its_headliner(island, waves, minutes):
    tuning = night_tuning(tour_night(island, Kit()))
    seconds = tuning.boot.ring_s + (waves + 1) * tuning.waves.interval_s
    assert (tuning.dawn.last_wave, tuning.island.areas) == (waves, 2 * waves)
    assert tuning.headliners.waves[-1] == waves
    assert round(seconds / 60) == minutes


@pytest.mark.parametrize("island", tour_islands())
def test_each_encore_adds_one_house_rule_that_changes_all_its_knobs(island):
    assert len(house_rules()) == TOP_ENCORE
    for rung, rule in enumerate(house_rules().values(), start=1):
        last, this = (night_tuning(tour_night(island, Kit(), each)) for each in (rung - 1, rung))
        assert all(value_at(this, knob) != value_at(last, knob) for knob in rule.scales)


@pytest.mark.parametrize("island", tour_islands())
def test_no_charm_takes_a_knob_out_of_its_range_so_that_any_night_can_be_saved(island):
    for charm in charms():
        for encore in (0, TOP_ENCORE):
            tuning = night_tuning(tour_night(island, Kit(charm=charm), encore))
            assert convert(to_builtins(tuning), Tuning) == tuning


def test_only_the_first_island_with_no_house_rules_is_gentle():
    def is_gentle(night):
        return night_tuning(night).first_night.waits_for_guard

    assert is_gentle(tour_night("hazel-holm", Kit()))
    assert not is_gentle(tour_night("hazel-holm", Kit(), encore=1))
    assert not is_gentle(tour_night("bluebell-ey", Kit()))


def test_a_newcomer_has_the_first_stars_prizes_of_the_earlier_islands():
    assert newcomers_kit("hazel-holm") == Kit()
    assert newcomers_kit("amberwood") == Kit("toad", "twin-cherries", ("crowd-surf",))


def test_each_day_has_a_party_of_its_own_with_three_house_rules_and_a_whole_kit():
    parties = [daily_night(date(2027, 1, 1) + timedelta(days)) for days in range(28)]
    assert len({party.seed for party in parties}) == len(parties)
    assert {party.tour.island for party in parties} == tour_islands().keys()
    assert {rule for party in parties for rule in party.tour.house_rules} == house_rules().keys()
    for party in parties:
        assert len(set(party.tour.house_rules)) == 3
        assert party.tour.kit.plus_one
        assert party.tour.kit.charm
