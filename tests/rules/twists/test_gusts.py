"""Gusts, which carry her and her letters."""

from math import hypot

import pytest
from support.rules_scene import RulesScene

from coven_rush.rules.intent import FULL_TILT, Button
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.creature import State
from coven_rush.rules.twists.gusts import gust_now


def in_a_gust(*, aloft=False):
    """Just as the first has swelled."""
    scene = RulesScene("gusts.enabled=true")
    scene.put_witch(0, 0, aloft=aloft)
    while (gust := gust_now(scene.game)) is None or gust.strength_at(scene.game.steps) < 1:
        scene.game.steps += 1
    return scene, gust


def test_each_gust_is_announced_and_has_a_way_of_its_own():
    scene, ways = RulesScene("gusts.enabled=true", "gusts.calm_s=1"), set()
    for _ in range(15):
        scene.wait(1)
        if gust := gust_now(scene.game):
            ways.add((gust.east, gust.north))
    warnings, gusts = scene.emitted("gust_coming"), scene.emitted("gust")
    assert len(ways) == len(gusts) == 2
    assert [b.time - a.time for a, b in zip(warnings, gusts, strict=True)] == pytest.approx(
        [1.5] * 2
    )


@pytest.mark.parametrize(
    ("aloft", "tilt", "speed"), [(False, 0, 3.5), (True, 0, 26), (True, 1, 74), (True, -1, -37.6)]
)
def test_she_drifts_rides_it_and_can_still_fly_into_it(aloft, tilt, speed):
    scene, gust = in_a_gust(aloft=aloft)
    scene.wait(1.5, move=[round(way * tilt * FULL_TILT) for way in (gust.east, gust.north)])
    downwind = scene.witch.velocity_x * gust.east + scene.witch.velocity_y * gust.north
    assert downwind == pytest.approx(speed, rel=0.02)


@pytest.mark.parametrize(("way", "metres"), [(1, 46), (-1, 20)])
def test_a_letter_goes_far_downwind_and_falls_short_upwind(way, metres):
    scene, gust = in_a_gust()
    x, y = scene.stone.x, scene.stone.y
    scene.tap(Button.THROW, aim=Point(x + way * gust.east * 50, y + way * gust.north * 50))
    scene.wait(1.2)
    (fell,) = scene.emitted("letter_fell")
    assert hypot(fell.x - x, fell.y - y) == pytest.approx(metres, abs=1.5)


def test_a_letter_makes_for_one_whom_only_the_wind_brings_in_reach():
    scene, gust = in_a_gust()
    guest = scene.add("snail", at=(gust.east * 42, gust.north * 42), dazed=True)
    scene.tap(Button.THROW, aim=guest)
    assert scene.game.letters[0].mark is guest
    scene.wait(1.2)
    assert (guest.state, guest.meter) == (State.WILD, 1)


def test_no_gust_blows_her_out_of_a_sleepers_circle():
    scene, _ = in_a_gust()
    scene.put_witch(*scene.from_bed(scene.add_legend(kin=False), 8))
    x, y = scene.witch.x, scene.witch.y
    scene.wait(1)
    assert scene.witch.distance_to(x, y) < 0.5
