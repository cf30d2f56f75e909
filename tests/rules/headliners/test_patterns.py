"""The fights themselves: what hits her, what does not, and how long they last."""

from math import cos, sin

import pytest
from msgspec import ValidationError, convert
from support.headliner_fight import HEADLINERS, HeadlinerFight

from coven_rush.content.world.headliners import Pattern
from coven_rush.rules import scene_setup
from coven_rush.rules.headliners.patterns import mark_pattern
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.witch.buffs import grant_buff

SPARED = "knockout.spared=true"
NO_KIN = "headliners.most_kin=0"


@pytest.mark.parametrize("species", HEADLINERS)
def test_a_plain_witch_who_dodges_on_foot_wins_in_one_to_two_minutes(species):
    fight = HeadlinerFight(species, NO_KIN)
    while not fight.headliner.won and fight.game.seconds < 120:
        fight.play()
    assert fight.headliner.won
    assert fight.game.seconds > 60
    assert not fight.emitted("knockout")


def test_a_strong_build_still_takes_a_minute():
    fight = HeadlinerFight("wolf", NO_KIN, SPARED)
    for species in fight.game.species[:8]:
        grant_buff(fight.game, fight.witch, species)
    while not fight.headliner.won and fight.game.seconds < 120:
        fight.play()
    assert 60 < fight.game.seconds < 120


@pytest.mark.parametrize("species", HEADLINERS)
@pytest.mark.parametrize("circling", [False, True], ids=["standing still", "running in a circle"])
def test_a_witch_who_ignores_the_marks_is_knocked_out(species, circling):
    fight = HeadlinerFight(species, NO_KIN)
    while not fight.emitted("knockout") and fight.game.seconds < (45 if circling else 20):
        angle = 1.3 * fight.game.seconds
        fight.step(move=(round(100 * cos(angle)) * circling, round(100 * sin(angle)) * circling))
    assert fight.emitted("knockout")


def test_after_a_knockout_it_keeps_its_meter_and_goes_back_to_its_soundsystem():
    fight = HeadlinerFight("owl")
    fight.headliner.meter = 0.4
    fight.until(lambda: fight.emitted("knockout"), within=20)
    fight.until_stage(HeadlinerStage.POUNDING)
    assert fight.headliner.meter == 0.4


@pytest.mark.parametrize(("in_the_gap", "hits"), [(True, 0), (False, 1)])
def test_a_ring_spares_only_its_gap(in_the_gap, hits):
    fight = HeadlinerFight("toad", "headliners.entrance_s=10")
    mark_pattern(fight.game, fight.headliner, "croak", Point(fight.creature.x, fight.creature.y), 1)
    (ring,) = fight.game.pattern_blows
    if in_the_gap:
        fight.witch.put_at(ring.x + 20 * cos(ring.heading), ring.y + 20 * sin(ring.heading))
    fight.until(lambda: not fight.game.pattern_blows, within=4)
    assert len(fight.emitted("witch_hit")) == hits


def test_keeping_out_of_its_reach_earns_no_opening():
    fight = HeadlinerFight("toad")
    fight.until_stage(HeadlinerStage.PERFORMING)
    for _ in range(12 * 60):
        east = -45 if fight.creature.x > fight.stone.x - 30 else 45
        fight.witch.put_at(fight.creature.x + east, fight.creature.y)
        fight.step()
    assert fight.emitted("pattern_marked") == fight.emitted("headliner_opened") == []


@pytest.mark.parametrize("species", ["hedgehog", "owl", "stag"])
def test_at_the_waters_edge_it_stays_ashore_and_still_opens(species):
    fight = HeadlinerFight(species, SPARED)
    island, creature = fight.game.island, fight.creature
    shore = next(x for x in range(0, 10000, 2) if island.inland(x, 0) < 4)
    fight.system.put_at(shore - 50, 0)
    # The owl flits backward, and the others go through her.
    witch_x, body_x = (shore - 24, shore - 3) if species == "owl" else (shore, shore - 18)
    creature.put_at(body_x, 0)
    while not fight.emitted("headliner_opened"):
        fight.witch.put_at(witch_x, 0)
        fight.step()
        assert island.inland(creature.x, creature.y) > -3
        assert fight.game.seconds < 20


def test_witches_take_turns_as_its_target():
    fight = HeadlinerFight("owl", SPARED, witches=2)
    fight.put_witch(58, 0, witch=fight.game.witches[1])
    fight.until_stage(HeadlinerStage.OPEN)
    assert {event.subject for event in fight.emitted("witch_hit")} == {0, 1}


def test_two_can_be_up_at_once_and_each_is_won_apart():
    fight = HeadlinerFight("toad", SPARED)
    fight.add_legend("owl", kin=False)
    owl = scene_setup.wake_headliner(fight.game, "owl", fight.system)
    owl.creature.put_at(fight.witch.x - 20, fight.witch.y)
    fight.until(lambda: len({blow.headliner for blow in fight.game.pattern_blows}) == 2, within=5)
    fight.win()
    assert {blow.headliner for blow in fight.game.pattern_blows} == {owl}
    assert fight.game.headliner_up


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"shape": "ring", "ride": "leap"}, "only a disc can be ridden"),
        ({"shape": "beam"}, "needs a length_m"),
        ({"shape": "disc", "ride": "roll", "origin": "witch"}, "where the headliner stands"),
    ],
)
def test_a_pattern_that_cannot_be_played_is_refused(keys, cause):
    with pytest.raises(ValidationError, match=cause):
        convert({"warn_s": 1, "radius_m": 1, **keys}, Pattern)
