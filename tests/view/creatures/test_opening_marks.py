"""The marks that show an opening, and the answer that it wants."""

from typing import get_args

import numpy as np
import pytest
from support.drawn_scenes import builder_at, frame_of
from support.rules_scene import RulesScene

from coven_rush.content.world.attacks import AnswerName
from coven_rush.rules.state.creature import Activity
from coven_rush.view.creatures.opening_marks import draw_answer, draw_openings
from coven_rush.view.creatures.shown_creature import ShownCreature


@pytest.fixture
def rush():
    return RulesScene(pace="rush")


def add_open(scene, species, at):
    creature = scene.add(species, at=at)
    creature.activity, creature.until = Activity.OPEN, scene.game.steps + 30
    return creature


def drawn(scene, *creatures):
    builder, frame = builder_at(scene.witch), frame_of(scene.game)
    draw_openings(builder, frame, [ShownCreature(frame, creature) for creature in creatures])
    return builder


@pytest.mark.parametrize(("offset_m", "icon"), [(-0.1, "double"), (0.1, "open-letter")])
def test_the_circle_to_close_into_is_where_letters_start_to_double(rush, offset_m, icon):
    spider = add_open(rush, "spider", at=(30, 0))
    radius_m = float(drawn(rush, spider).zones.batch()["radius"].max())
    rush.put_witch(30 - radius_m - offset_m, 0)
    builder = drawn(rush, spider)
    assert builder.overlays.batch()["sprite"][-1] == builder.icon(icon)


def test_the_band_to_get_into_lies_behind_the_animal(rush):
    bear = add_open(rush, "bear", at=(10, 0))
    bear.heading_x, bear.heading_y = -1.0, 0.0
    east = drawn(rush, bear).strokes.batch()["start"][:, 0] - bear.x
    assert east.max() > -2 * east.min()


def test_only_the_animal_nearest_her_aim_shows_its_answer(rush):
    spiders = [add_open(rush, "spider", at=(east, 0)) for east in (-30, 30)]
    for aimed_at in spiders:
        rush.witch.aim_x, rush.witch.aim_y = aimed_at.x, aimed_at.y
        zones = drawn(rush, *spiders).zones.batch()
        (circle,) = zones[zones["radius"] > rush.game.tuning.openings.close_m]
        assert circle["start"][0] == pytest.approx(aimed_at.x)


def test_no_two_answers_look_alike(rush):
    frame, wolf, pictures = frame_of(rush.game), add_open(rush, "wolf", at=(10, 0)), set()
    for answer in get_args(AnswerName):
        builder = builder_at(wolf)
        draw_answer(builder, frame, ShownCreature(frame, wolf), answer, [], answered=False, left=0)
        places = [builder.strokes.batch()["start"], builder.overlays.batch()["place"]]
        pictures.add(np.concatenate(places).tobytes())
    assert len(pictures - {b""}) == len(get_args(AnswerName))
