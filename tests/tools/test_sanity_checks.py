"""The checks that find a NaN or a stuck creature in a running game."""

import math

import pytest
from support.rules_scene import RulesScene

from coven_rush.rules.state.creature import Activity, State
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
