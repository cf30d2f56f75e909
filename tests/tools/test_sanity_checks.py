"""The checks that find a NaN or a stuck creature in a running game."""

import math

import pytest
from support.rules_scene import RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.tools.sanity_checks import SanityChecker


def test_the_checker_finds_a_nan(scene):
    scene.add("wolf").health = math.nan
    assert SanityChecker().check(scene.game) == ["step 0: creature 0 has a NaN or an infinity"]


@pytest.mark.parametrize("activity", [Activity.HOMEWARD, Activity.FOLLOW, Activity.WIND_UP])
def test_the_checker_finds_a_creature_that_gets_nowhere_but_not_one_at_rest(activity):
    scene, checker = RulesScene(), SanityChecker()
    scene.add("hare")
    scene.add("wolf", state=State.LEASHED, at=(30, 0)).activity = activity
    assert checker.check(scene.game) == []
    scene.game.steps += 30 * 60
    (fault,) = checker.check(scene.game)
    assert "wolf 1 has been stuck" in fault


def test_the_checker_finds_a_nan_in_hype_and_in_buzz(scene):
    scene.witch.hype = scene.game.buzz = math.nan
    assert SanityChecker().check(scene.game) == [
        "step 0: witch 0 has a NaN or an infinity",
        "step 0: the party's buzz has a NaN or an infinity",
    ]


@pytest.mark.parametrize(
    ("stage", "faults"), [(HeadlinerStage.MARCHING, 1), (HeadlinerStage.POUNDING, 0)]
)
def test_a_headliner_that_stands_still_is_stuck_only_on_its_march(stage, faults):
    scene, checker = RulesScene(pace="rush"), SanityChecker()
    scene.add_legend("wolf")
    scene_setup.wake_headliner(scene.game, "wolf", scene.land_wave()).stage = stage
    scene.look_away()
    assert checker.check(scene.game) == []
    scene.game.steps += 30 * 60
    assert len([fault for fault in checker.check(scene.game) if "headline" in fault]) == faults
