"""A favour is drawn where it is at work, and not otherwise."""

import pytest
from support.drawn_scenes import builder_at, frame_of
from support.favour_scenes import favoured, siege

from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.view.creatures.shown_creature import creatures_within
from coven_rush.view.favours.favours_at_work import draw_favours
from coven_rush.view.favours.friend_favours import CHEER_PEN, HECKLE_PEN, RIBBON


def strokes_of(scene, seconds=0.0):
    builder, frame = builder_at(scene.stone), frame_of(scene.game, seconds=seconds)
    draw_favours(builder, frame, creatures_within(frame, builder.projection.bounds()))
    return builder.strokes.batch()


def shows(scene, colour):
    strokes = [stroke for seconds in (0.0, 1.0) for stroke in strokes_of(scene, seconds)]
    return any(tuple(stroke["colour"]) == pytest.approx(colour) for stroke in strokes)


def test_a_laser_joins_the_soundsystem_to_its_foe():
    scene = favoured("laser-show")
    system, wolf = siege(scene)
    scene.wait(2)
    ends = [(*stroke["start"][:2], *stroke["end"][:2]) for stroke in strokes_of(scene)]
    assert pytest.approx((system.x, system.y, wolf.x, wolf.y), abs=0.01) in ends


@pytest.mark.parametrize("favour", ["cheerleaders", "hecklers"])
def test_a_fighter_shows_cheers_and_taunts_only_by_their_favours(favour):
    scene = favoured(favour)
    scene.add("hare", Level.BABY, State.LEASHED, at=(-3, 0))
    scene.add("bear", state=State.LEASHED, at=(3, 0)).target = scene.add(
        "wolf", state=State.ENRAGED, at=(7, 0)
    )
    assert shows(scene, CHEER_PEN.colour) == (favour == "cheerleaders")
    assert shows(scene, HECKLE_PEN.colour) == (favour == "hecklers")


def test_a_ribbon_joins_a_pen_pal_to_its_letter():
    scene = favoured("pen-pals")
    scene.add("hare", Level.BABY, State.LEASHED, at=(4, 0))
    scene.add("fox", Level.BABY, at=(20, 0))
    assert not shows(scene, RIBBON)
    scene.until(lambda: scene.game.letters, within=2)
    scene.step()
    assert shows(scene, RIBBON)
