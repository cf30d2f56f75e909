"""Trees fade out when they would hide the witch, and fade in when they are baked late."""

from dataclasses import replace

import numpy as np
import pytest
from support.baked_art import BakingRegistry, all_solids, sheet
from support.grove import Grove

from coven_rush.gfx.draw_list import NO_CANOPY_FADE
from coven_rush.gfx.sheet_keys import plant
from coven_rush.gfx.vertex_layouts import FADE_IN_S
from coven_rush.render.gl_context import windowless_context
from coven_rush.render.renderer import Renderer

IN_FRONT, BEHIND, FAR_ASIDE = (0, -12), (0, 6), (25, -12)
WEST, EAST = (-15, -12), (15, -10)
ROUNDING = 1


@pytest.fixture(scope="module")
def context():
    return windowless_context()


@pytest.fixture
def sprites():
    return BakingRegistry()


@pytest.fixture
def renderer(context, sprites):
    return Renderer(context, sprites, low_quality=True)


def picture_with(renderer, draw_list, opacities):
    """The frame with each tree given its opacity outright, so that the shader fades none."""
    (scene,) = draw_list.scenes
    trees = all_solids(scene)
    trees["opacity"] = [opacities[x, y] for x, y, _ in trees["place"].tolist()]
    trees["fades_as"] = trees["opaque_s"] = 0
    plain = replace(scene, solids=trees, scenery=(), canopy=NO_CANOPY_FADE)
    return renderer.screenshot(replace(draw_list, scenes=[plain])).astype(int)


def assert_opacities(renderer, draw_list, opacities):
    drawn = renderer.screenshot(draw_list)
    assert np.abs(drawn - picture_with(renderer, draw_list, opacities)).max() <= ROUNDING
    # The picture must be one in which a wrong opacity would show, for every tree.
    for place, opacity in opacities.items():
        wrong = picture_with(renderer, draw_list, {**opacities, place: opacity - 0.15})
        assert np.abs(drawn - wrong).max() > ROUNDING


@pytest.mark.parametrize(("altitude", "in_front"), [(0.0, 0.16), (1.0, 1)], ids=["ground", "aloft"])
def test_only_trees_that_would_hide_the_witch_fade(renderer, sprites, altitude, in_front):
    grove = Grove(sprites, dict.fromkeys([IN_FRONT, BEHIND, FAR_ASIDE], "oak"))
    draw_list = sprites.complete(lambda: grove.draw(altitude=altitude))
    assert_opacities(renderer, draw_list, {IN_FRONT: in_front, BEHIND: 1, FAR_ASIDE: 1})


def grove_whose_birch_comes_late(sprites):
    sprites.add_sheet(plant("oak", 10), sheet(plant("oak", 10)))
    grove = Grove(sprites, {WEST: "oak", EAST: "birch"})
    unbaked = sprites.unbaked_sheets(grove.draw(0.0).sprite_ids())
    assert plant("birch", 10) in unbaked
    for key in unbaked:
        sprites.add_sheet(key, sheet(key))
    return grove


def test_a_tree_baked_late_fades_in_and_one_baked_in_time_does_not(renderer, sprites):
    grove = grove_whose_birch_comes_late(sprites)
    assert_opacities(renderer, grove.draw(FADE_IN_S / 4), {WEST: 1, EAST: 0.25})
    assert_opacities(renderer, grove.draw(FADE_IN_S), {WEST: 1, EAST: 1})


def test_a_tree_that_a_screenshot_waited_for_does_not_fade(renderer, sprites):
    grove = grove_whose_birch_comes_late(sprites)
    for seconds in (0.0, FADE_IN_S / 4):
        assert_opacities(renderer, grove.draw(seconds), {WEST: 1, EAST: 1})
