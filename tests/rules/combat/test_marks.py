"""The ground that a blow will hit or is hitting."""

import pytest
from pytest import approx

from coven_rush.rules.combat.marks import live_beams, warnings
from coven_rush.rules.creatures.foes import hostile


def test_a_wind_up_shows_its_aim_and_fills_until_the_attack(scene):
    raven = scene.add("raven", at=(15, 0))
    scene.until(lambda: scene.emitted("wind_up"), within=1)
    scene.wait(0.35)
    (lane,) = warnings(scene.game)
    assert (lane.attacker, lane.progress) == (raven, approx(0.5, abs=0.03))
    assert (lane.from_x - lane.to_x, lane.to_y) == approx((28, scene.witch.y))


@pytest.mark.parametrize(
    ("species", "landing"), [("owl", "blast"), ("toad", "blast"), ("mole", "burst_up")]
)
def test_one_circle_marks_a_landing_from_the_wind_up_on(scene, species, landing):
    scene.put_witch(10, 0)
    scene.add(species, at=(24, 0))
    scene.until(lambda: scene.emitted("wind_up"), within=1)
    marks = []
    while not scene.emitted(landing):
        marks += warnings(scene.game)
        scene.step()
    (blast,), fractions = scene.emitted(landing), [mark.progress for mark in marks]
    assert fractions == sorted(fractions)
    assert (fractions[0], fractions[-1]) == approx((0, 1), abs=0.05)
    assert all(hostile(mark.attacker) and mark.from_x == mark.to_x for mark in marks)
    assert (marks[0].to_x, marks[0].to_y) == approx((blast.x, blast.y), abs=0.1)
    assert warnings(scene.game) == []


def test_a_beam_is_marked_as_a_lane_and_then_shines_along_it(scene):
    scene.add("salamander", at=(20, 0))
    scene.wait(0.5)
    (lane,) = warnings(scene.game)
    scene.until(lambda: scene.emitted("beam_fired"), within=1)
    (beam,) = live_beams(scene.game)
    assert beam.to_x == approx(lane.to_x, abs=0.1)
    assert beam.to_x < scene.witch.x < beam.from_x
