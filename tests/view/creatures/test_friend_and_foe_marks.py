"""Friend and foe differ in shape and lightness, and not in hue alone."""

import numpy as np
import pytest
from support.drawn_scenes import builder_at, frame_of

from coven_rush.gfx.colour import BLACK
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.rules.state.creature import State
from coven_rush.view.creatures.friend_and_foe_marks import draw_side_ring, outline_of
from coven_rush.view.creatures.shown_creature import ShownCreature

LUMINANCE = (0.2126, 0.7152, 0.0722)


def marks_of(scene, creature, scale=GROUND_SCALE):
    frame, builder = frame_of(scene.game), builder_at(creature, scale=scale)
    shown = ShownCreature(frame, creature)
    shown.outline = outline_of(frame, shown)
    draw_side_ring(builder, frame, shown)
    return shown.outline, builder.ground_rings.batch()


def lightness(colour):
    return np.dot(np.power(colour, 2.2), LUMINANCE)


@pytest.mark.parametrize("scale", [GROUND_SCALE, TREETOP_SCALE])
@pytest.mark.parametrize("state", [State.HAPPY, State.LEASHED])
def test_a_friend_is_light_and_smooth_and_a_foe_dark_and_toothed(scene, state, scale):
    friend_outline, friend_rings = marks_of(scene, scene.add("wolf", state=state), scale)
    foe_outline, foe_rings = marks_of(scene, scene.add("wolf", state=State.ENRAGED), scale)
    assert lightness(friend_outline) > 2.5 * lightness(foe_outline) > 0
    assert friend_rings["teeth"].tolist() == [0]
    assert foe_rings["teeth"].min() >= 8
    assert ON_TOP in foe_rings["nearer"]


@pytest.mark.parametrize("state", [State.HAPPY, State.ENRAGED])
def test_from_the_treetops_a_ring_does_not_hide_the_animal_that_stands_in_it(scene, state):
    _, rings = marks_of(scene, scene.add("wolf", state=state), TREETOP_SCALE)
    assert rings["far_half"].max() < 0.2


def test_a_wild_animal_is_unmarked_until_it_comes_for_her(scene):
    wolf = scene.add("wolf", at=(15, 0))
    outline, rings = marks_of(scene, wolf)
    assert (outline, len(rings)) == (BLACK, 0)
    scene.until(lambda: wolf.target is scene.witch, within=3)
    assert marks_of(scene, wolf)[1]["teeth"].min() > 0


def test_one_that_is_out_of_the_fight_is_unmarked(scene):
    outline, rings = marks_of(scene, scene.add("wolf", state=State.ENRAGED, dazed=True))
    assert (outline, len(rings)) == (BLACK, 0)
