"""On Emberhold, the headliners of the earlier islands come to guard a soundsystem each."""

import pytest
from support.game_comparison import restored_twin
from support.tour_nights import quick_tour_game

from coven_rush.rules.creatures.defeat import beat
from coven_rush.rules.creatures.population import add_creature
from coven_rush.rules.events import EventKind
from coven_rush.rules.headliners.support_acts import support_act_of_wave
from coven_rush.rules.legends.awake_behaviour import act_awake
from coven_rush.rules.night.siege_sides import SiegeSides
from coven_rush.rules.night.waves import land_wave
from coven_rush.rules.snapshot.game_snapshot import snapshot
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Mood

FIRST_WAVE = 4


def before_first_support_act():
    game = quick_tour_game("emberhold")
    for _ in range(FIRST_WAVE - 1):
        land_wave(game)
    return game


@pytest.fixture
def game():
    game = before_first_support_act()
    land_wave(game)
    return game


def test_they_come_in_the_order_that_she_won_them(game):
    coming = [support_act_of_wave(game, wave) for wave in range(1, 19)]
    won = ["hedgehog", "owl", "toad", "stag", "crab", "wolf", "polar-bear"]
    assert [species for species in coming if species] == won
    (came,) = [event for event in game.events if event.kind is EventKind.SUPPORT_ACT_CAME]
    assert (came.detail, came.area) == ("hedgehog", game.soundsystems[-1].area)


def test_no_other_island_has_one():
    assert quick_tour_game("frostfell").fauna.support_acts == []


def test_the_forecast_counts_the_one_that_is_coming():
    game = before_first_support_act()
    giants = []
    for wave in (FIRST_WAVE, FIRST_WAVE + 1):
        sides = SiegeSides(game, game.island.areas[game.island.route[wave - 1]], wave, 0.0)
        giants.append([guard.breed.level for guard in sides.guards].count(Level.LEGEND))
    assert giants == [1, 0]


@pytest.mark.parametrize(("beyond_m", "is_attacked"), [(-10, True), (10, False)])
def test_it_strikes_only_near_its_own_stone(game, beyond_m, is_attacked):
    (act,) = game.support_acts
    for creature in game.creatures:
        if creature.state is State.ENRAGED:
            creature.state = State.WILD
    east = act.bed.x + game.tuning.headliners.support_m + beyond_m
    foe = add_creature(game, "bat", Level.ADULT, east, act.bed.y, State.ENRAGED)
    act.creature.ready_at = 0
    act_awake(game, act)
    assert (act.creature.target is foe) == is_attacked


def test_a_beaten_one_joins_the_dancing(game):
    (act,) = game.support_acts
    act.creature.health = 0.0
    beat(game, act.creature, game.witches[0])
    assert act.mood is Mood.PARTYING
    assert game.legends[act.creature.area].mood is Mood.ASLEEP


def test_it_is_restored_apart_from_the_legend_of_its_area(game):
    restored = restored_twin(game)
    assert [act.bed for act in restored.support_acts] == [game.support_acts[0].bed]
    assert snapshot(restored) == snapshot(game)
