"""The warnings of a hit and of a bad landing, checked against what then happens."""

import pytest
from support.headliner_fight import HEADLINERS, HeadlinerFight
from support.rules_scene import EAST, RulesScene

from coven_rush.rules.clock import steps_in
from coven_rush.rules.combat.threats import (
    FORESIGHT_STEPS,
    about_to_be_hit,
    is_dangerous,
    landing_place,
)
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State

NOTICE_STEPS = steps_in(0.3)


def warnings_until_hit(scene, within_s):
    """Whether she was warned, at each step up to the first hit."""
    warned = []
    while not scene.emitted("witch_hit"):
        assert len(warned) < steps_in(within_s), "she was never hit"
        warned.append(about_to_be_hit(scene.game, scene.witch))
        scene.step()
    return warned


@pytest.mark.parametrize("species", RulesScene().game.species)
def test_one_who_stands_still_is_warned_all_the_way_up_to_a_hit_and_not_before(scene, species):
    scene.add(species, Level.ADULT, State.ENRAGED, at=(16, 3))
    warned = warnings_until_hit(scene, within_s=20)
    assert not warned[0]
    assert all(warned[-NOTICE_STEPS:])


@pytest.mark.parametrize("species", HEADLINERS)
def test_she_is_warned_of_a_headliners_blow(species):
    fight = HeadlinerFight(species)
    assert all(warnings_until_hit(fight, within_s=40)[-NOTICE_STEPS:])


@pytest.mark.parametrize("species", HEADLINERS)
def test_she_is_warned_of_just_those_patterns_that_would_reach_her(species):
    fight, answers = HeadlinerFight(species, "knockout.spared=true"), set()
    game, witch = fight.game, fight.witch
    for _ in range(steps_in(20)):
        fight.play()
        if any(one.attacking for one in game.awake) or game.shots:
            continue
        reaches = any(
            blow.clearance(witch.x, witch.y, step) < witch.radius
            for blow in game.pattern_blows
            if blow.pattern.effect == "hit"
            for first in [max(game.steps, blow.strikes_at)]
            for step in range(first, min(blow.ends_at, first + FORESIGHT_STEPS) + 1)
        )
        assert about_to_be_hit(game, witch) == reaches
        answers |= {reaches} if game.pattern_blows else set()
    assert answers == {False, True}


@pytest.mark.parametrize("species", HEADLINERS)
def test_a_landing_beside_a_headliner_is_dangerous(species):
    fight = HeadlinerFight(species)
    fight.put_witch(25, 0, aloft=True)
    fight.step()
    assert is_dangerous(fight.game, landing_place(fight.game, fight.witch))


def test_a_blow_that_is_aimed_at_a_friend_beside_her_is_no_threat(scene):
    scene.put_witch(0, -25)
    wolf = scene.add("wolf", Level.ADULT, State.HAPPY, at=(0, 0))
    boar = scene.add("boar", state=State.ENRAGED, at=(8, 0))
    scene.until(lambda: boar.attacking, within=5)
    assert boar.target is wolf
    assert not about_to_be_hit(scene.game, scene.witch)


def test_she_comes_down_where_the_landing_place_said(scene):
    scene.put_witch(-100, 0, aloft=True)
    scene.wait(1.5, move=EAST)
    start, said = scene.witch.x, landing_place(scene.game, scene.witch)
    scene.step(hold=Button.RISE, move=EAST)
    scene.until(lambda: scene.witch.on_ground, within=2, move=EAST)
    assert scene.witch.x - start > 15
    assert scene.witch.distance_to(said.x, said.y) < 2


@pytest.mark.parametrize(
    ("level", "state", "east", "dangerous"),
    [
        (Level.YOUNG, State.ENRAGED, 6, True),
        (Level.YOUNG, State.WILD, 6, True),
        (Level.YOUNG, State.ENRAGED, 45, False),
        (Level.YOUNG, State.HAPPY, 6, False),
        (Level.BABY, State.WILD, 6, False),
    ],
)
def test_a_landing_is_dangerous_only_beside_one_who_would_attack(
    scene, level, state, east, dangerous
):
    scene.put_witch(0, 0, aloft=True)
    scene.add("wolf", level, state, at=(east, 0))
    scene.step()
    assert is_dangerous(scene.game, landing_place(scene.game, scene.witch)) is dangerous
