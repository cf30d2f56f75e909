"""The drop as it is seen: the hush, the ring, hype, dancers and healing."""

from dataclasses import replace

import numpy as np
import pytest
from support.drawn_scenes import builder_at, frame_of
from support.rules_scene import RulesScene

from coven_rush.rules.events import EventKind
from coven_rush.rules.intent import Button, CallItANight
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.state.creature import State
from coven_rush.rules.witch.bass_drop import drop_radius
from coven_rush.rules.witch.hype import add_hype
from coven_rush.view.area_lighting import AreaLighting
from coven_rush.view.creatures.shown_creature import Pose, ShownCreature
from coven_rush.view.drops.dancers import DANCING, WAKING, draw_dancers
from coven_rush.view.drops.hush import camera_kick_m, with_hush
from coven_rush.view.drops.hype import HypeView
from coven_rush.view.drops.rings import draw_drops
from coven_rush.view.witches.pose_selection import choose_pose


@pytest.fixture
def rush():
    return RulesScene(pace="rush", witches=2)


def drop(scene, then_s):
    scene.witch.hype = 1.0
    scene.step(hold=Button.DROP)
    scene.wait(scene.game.tuning.drop.breath_s + then_s)


def drawn(scene, draw, *arguments):
    builder = builder_at(scene.witch)
    draw(builder, frame_of(scene.game), *arguments)
    return builder


def shown(scene, creature):
    return ShownCreature(frame_of(scene.game), creature)


def has_colour(builder, pen):
    return np.isclose(builder.strokes.batch()["colour"], pen.colour).all(axis=1).any()


def dimming(frame):
    return with_hush(AreaLighting(frame.game, frame.witch).atmosphere(frame, 0.0), frame).dimming


def test_the_breath_dims_and_the_bass_kicks_only_her_own_picture(rush):
    drop(rush, then_s=-0.1)
    hers = frame_of(rush.game)
    others = replace(hers, witch=rush.game.witches[1])
    assert dimming(hers) > 0 == dimming(others)
    assert camera_kick_m(hers) == 0
    assert choose_pose(hers, rush.witch, straining=False, hopping=False).pose == "drop"
    rush.wait(0.15)
    assert camera_kick_m(hers) > 0 == camera_kick_m(others)
    rush.wait(0.6)
    assert dimming(hers) == camera_kick_m(hers) == 0


def test_the_ring_runs_out_to_its_true_radius_and_is_gone_with_the_drop(rush):
    drop(rush, then_s=0.1)
    (early,) = drawn(rush, draw_drops).zones.batch()
    rush.wait(0.4)
    (late,) = drawn(rush, draw_drops).zones.batch()
    assert 0 < early["radius"] < late["radius"] == drop_radius(rush.game, rush.witch)
    rush.wait(2)
    builder = drawn(rush, draw_drops)
    assert len(builder.strokes.batch()) == len(builder.bass_rings.batch()) == 0


def test_a_small_ring_has_no_light_and_far_fewer_lines(rush):
    drop(rush, then_s=0.25)
    full = drawn(rush, draw_drops)
    (struck,) = rush.game.drops
    rush.game.drops = [BassDrop(0, struck.x, struck.y, struck.due_at, 0.6, False)]
    small = drawn(rush, draw_drops)
    assert len(full.lights.batch()) > 0 == len(small.lights.batch())
    assert 0 < len(small.strokes.batch()) < len(full.strokes.batch()) / 5


def test_a_foe_leaps_as_the_ring_passes_and_its_timer_turns_red_before_it_wakes(rush):
    boar = rush.add("boar", state=State.ENRAGED, at=(12, 0))
    far_off = rush.add("hare", state=State.HAPPY, at=(0, 40))
    drop(rush, then_s=0.4)
    assert shown(rush, boar).pose is Pose.DANCE
    assert shown(rush, boar).place[2] > 1
    assert shown(rush, far_off).place[2] == 0
    assert has_colour(drawn(rush, draw_dancers, [shown(rush, boar)]), DANCING)
    rush.wait(5)
    assert has_colour(drawn(rush, draw_dancers, [shown(rush, boar)]), WAKING)


def test_only_friends_in_the_ring_show_healing(rush):
    friends = [rush.add("hare", state=State.HAPPY, at=(east, 0)) for east in (5, 40)]
    drop(rush, then_s=0.5)
    near, far = (drawn(rush, draw_dancers, [shown(rush, friend)]) for friend in friends)
    assert set(near.overlays.batch()["sprite"]) == {near.icon("plus")}
    assert len(far.overlays.batch()) == 0


def test_full_hype_shows_how_far_the_drop_would_reach(rush):
    view = HypeView(rush.witch)
    rush.witch.hype = 0.9
    assert len(drawn(rush, view.draw).strokes.batch()) == 0
    rush.witch.hype = 1.0
    east, north, _ = drawn(rush, view.draw).strokes.batch()["start"].T
    away = np.hypot(east - rush.witch.x, north - rush.witch.y)
    assert len(away) > 0
    assert away == pytest.approx(drop_radius(rush.game, rush.witch), abs=0.01)


def test_hype_that_is_left_over_does_not_light_up_the_afterparty(rush):
    view = HypeView(rush.witch)
    rush.witch.hype = 1.0
    rush.step(commands=[CallItANight()])
    builder = drawn(rush, view.draw)
    assert len(builder.strokes.batch()) == len(builder.lights.batch()) == 0


def test_a_stopped_letter_sends_a_note_only_to_the_witch_whose_hype_it_fed(rush):
    boar = rush.add("boar", state=State.ENRAGED)
    rush.game.witches[1].hype = 0.5
    views = [HypeView(witch) for witch in rush.game.witches]
    rush.game.emit(EventKind.LETTER_STOPPED, boar)
    add_hype(rush.game, rush.witch, 0.1)
    for view in views:
        view.update(frame_of(rush.game), rush.game.events)
    assert [len(drawn(rush, view.draw).overlays.batch()) for view in views] == [1, 0]
