from itertools import pairwise

import pytest
from pytest import approx
from support.rules_scene import RulesScene

from coven_rush.rules import ley_line, scene_setup
from coven_rush.rules.island.geometry import between, distance


@pytest.fixture
def booted():
    scene = RulesScene("waves.interval_s=12")
    scene_setup.finish_boot(scene.game)
    return scene


def test_the_pulse_runs_the_curved_first_link_at_an_even_speed(booted):
    places = [ley_line.pulse_position(booted.game)]
    while booted.game.waves == 0:
        booted.step()
        places.append(ley_line.pulse_position(booted.game))
    curve = ley_line.link_points(booted.game.island, 0)
    whole = sum(distance(a, b) for a, b in pairwise(curve))
    assert (places[0], places[-1]) == (curve[0], booted.stone)
    assert [distance(a, b) for a, b in pairwise(places)] == approx([whole / 720] * 720, rel=0.05)


def test_the_pulse_stands_at_the_fraction_of_the_countdown_gone(booted):
    booted.wait(15)
    island = booted.game.island
    expected = between(booted.stone, island.areas[island.route[1]].stone, 0.25)
    assert ley_line.countdown_fraction(booted.game) == 0.25
    assert distance(ley_line.pulse_position(booted.game), expected) < 0.001


def test_with_two_witches_the_pulse_covers_two_links_in_a_countdown():
    scene = RulesScene("waves.interval_s=12", witches=2)
    scene_setup.finish_boot(scene.game)
    scene.wait(9)
    assert ley_line.pulse_links(scene.game) == 1.5


def test_no_line_is_drawn_in_the_boot(scene):
    scene.wait(5)
    assert ley_line.drawn_links(scene.game) == 0


def test_the_tip_keeps_an_even_pace_and_is_at_stone_three_for_wave_one(booted):
    game = booted.game
    booted.wait(3.9)
    assert ley_line.drawn_links(game) < 1
    booted.wait(0.2)
    assert ley_line.drawn_links(game) > 1
    booted.until(lambda: game.waves == 1, within=8)
    assert ley_line.drawn_links(game) == 3
