"""Frozen lakes, on which all but fliers slide."""

import pytest
from support.flooded_scene import flooded
from support.rules_scene import EAST, RulesScene

from coven_rush.bots.one_task_bot import OneTaskBot
from coven_rush.bots.tasks.travel import approach
from coven_rush.rules.combat.blows import land_blow
from coven_rush.rules.creatures.wading import water_factor
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.step import step


def frozen():
    return flooded(frozen=True)


def run_on_m(scene, body):
    start = body.x
    scene.until(lambda: body.velocity_x == 0.0, within=4)
    return body.x - start


@pytest.mark.parametrize(("make_scene", "metres"), [(RulesScene, 1), (frozen, 20.6)])
def test_she_slides_on_when_she_lets_go(make_scene, metres):
    scene = make_scene()
    scene.wait(1, move=EAST)
    assert run_on_m(scene, scene.witch) == pytest.approx(metres, abs=0.3)


@pytest.mark.parametrize(("species", "factor"), [("boar", 4.8), ("owl", 1)])
def test_a_runner_overshoots_and_a_flier_does_not(species, factor):
    metres = []
    for scene in (RulesScene(), frozen()):
        creature = scene.add(species, at=(30, 0), dazed=True)
        creature.velocity_x = creature.breed.speed
        metres.append(run_on_m(scene, creature))
    assert metres[1] / metres[0] == pytest.approx(factor, rel=0.05)


def test_a_blow_sends_her_more_than_twice_as_far():
    metres = []
    for scene in (RulesScene(), frozen()):
        boar = scene.add("boar", at=(-4, 0), dazed=True)
        land_blow(scene.game, boar, boar, scene.witch)
        scene.wait(2)
        metres.append(scene.witch.x - scene.stone.x)
    assert metres[1] > 2 * metres[0] > 0


def test_nobody_swims_or_wades_on_it():
    scene = frozen()
    assert [water_factor(scene.game, scene.add(kind)) for kind in ("otter", "boar")] == [1, 1]


def test_a_bot_brakes_in_time():
    scene = frozen()
    goal = Point(scene.stone.x + 40, scene.stone.y)
    bot, farthest = OneTaskBot(1, lambda context: approach(context, goal, 0.0)), scene.witch.x
    for _ in range(240):
        step(scene.game, [bot.intent(scene.game)])
        farthest = max(farthest, scene.witch.x)
    assert farthest == pytest.approx(goal.x, abs=2)
