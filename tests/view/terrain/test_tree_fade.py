"""Whom the trees fade for. `tests/render/test_scenery_fades.py` checks the fading itself."""

import pytest

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.gfx.vertex_layouts import MAX_FADE_TARGETS
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.terrain.tree_fade import canopy_fade


def targets_east_of_the_witch(scene, hares_at, altitude=0.0):
    frame = FrameContext(scene.game, scene.witch, 1.0, 0.0, altitude)
    hares = [ShownCreature(frame, scene.add("hare", at=(east, 0))) for east in hares_at]
    return sorted(canopy_fade(frame, hares).targets["place"][:, 0] - scene.witch.x)


def test_trees_fade_for_the_witch_and_the_creatures_that_she_can_fight(scene):
    too_far = presentation().canopy.fight_m + 1
    assert targets_east_of_the_witch(scene, [too_far, 5]) == pytest.approx([0, 5], abs=0.01)


def test_from_the_treetops_they_fade_for_nobody(scene):
    assert targets_east_of_the_witch(scene, [5], altitude=1.0) == []


def test_in_a_crowd_they_fade_for_the_witch_and_the_nearest(scene):
    crowd = [n / 10 for n in range(2 * MAX_FADE_TARGETS, 0, -1)]
    nearest = [n / 10 for n in range(MAX_FADE_TARGETS)]
    assert targets_east_of_the_witch(scene, crowd) == pytest.approx(nearest, abs=0.01)
