"""Letters, shots and lobs in flight."""

import numpy as np
from pytest import approx
from support.drawn_scenes import builder_at, frame_of

from coven_rush.rules.intent import Button
from coven_rush.rules.state.letter import Course
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.view.effects.projectiles import (
    FLIGHT_HEIGHT_M,
    SPIN_FRAMES,
    TRAIL_S,
    ShownMissile,
    draw_projectiles,
)


def drawn(scene):
    builder = builder_at(scene.stone)
    draw_projectiles(builder, frame_of(scene.game))
    return builder


def sprites_of(builder, icon):
    frames = [builder.icon(icon, number) for number in range(max(SPIN_FRAMES.values()))]
    overlays = builder.overlays.batch()
    return overlays[np.isin(overlays["sprite"], frames)]


def test_a_letter_is_shown_with_how_far_it_has_flown(scene):
    scene.step(hold=Button.THROW)
    scene.wait(0.5)
    (letter,) = scene.game.letters
    shown = ShownMissile(frame_of(scene.game), letter)
    assert shown.flown == approx(0.5, abs=0.05)
    assert scene.witch.distance_to(shown.x, shown.y) == approx(31 * shown.age_s)


def test_a_large_letter_has_a_halo_of_its_size_whatever_its_course(scene):
    grant_buff(scene.game, scene.witch, "dormouse")
    grant_buff(scene.game, scene.witch, "badger")
    scene.step(hold=Button.THROW)
    assert {letter.course for letter in scene.game.letters} == {Course.FLYING, Course.ORBITING}
    builder = drawn(scene)
    assert len(sprites_of(builder, "letter")) == len(scene.game.letters)
    halo_m = builder.strokes.batch()["width"][0] / builder.projection.scale
    assert halo_m == approx(scene.game.tuning.letters.radius_m * 1.75)


def test_a_foes_shot_trails_a_streak_as_long_as_it_is_fast(scene):
    scene.add("raven", at=(15, 0))
    scene.until(lambda: scene.game.shots, within=2)
    scene.wait(0.2)
    builder = drawn(scene)
    streak = builder.strokes.batch()[0]
    assert len(sprites_of(builder, "shot")) == 1
    assert (streak["end"][0] - streak["start"][0]) / TRAIL_S == approx(-37, abs=0.5)


def test_a_lob_arcs(scene):
    scene.add("owl", at=(12, -8))
    scene.wait(1.05)
    (lob,) = sprites_of(drawn(scene), "pellet")
    assert lob["place"][2] - FLIGHT_HEIGHT_M == approx(10, abs=1)


def test_a_letter_that_counts_for_less_is_on_other_paper(scene):
    grant_buff(scene.game, scene.witch, "moth")
    scene.step(hold=Button.THROW)
    assert len(np.unique(sprites_of(drawn(scene), "letter")["tint"], axis=0)) == 1
    scene.game.letters[1].worth = 0.5
    assert len(np.unique(sprites_of(drawn(scene), "letter")["tint"], axis=0)) == 2
