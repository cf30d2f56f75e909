"""Scenery that is baked after it comes into view fades in."""

import numpy as np

from coven_rush.gfx.sheet_keys import plant
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import BLANK, SpriteRegistry
from coven_rush.gfx.vertex_layouts import points, sprite_batch
from coven_rush.view.terrain.late_sprite_fade import FADE_S, LateSpriteFade

OAK, ELM, STAND = plant("oak", 10), plant("elm", 10), FrameKey("stand")


def opacities_after_an_elm_comes_late(*times_s):
    sprites = SpriteRegistry()
    sprites.add_sheet(OAK, {STAND: BLANK})
    fade, sprite_ids = (
        LateSpriteFade(sprites),
        np.array([sprites.sprite_id(k, STAND) for k in (OAK, ELM)]),
    )

    def drawn_at(seconds):
        solids = sprite_batch(sprite_ids, points(np.zeros(2), np.zeros(2)))
        fade.fade_in(solids, seconds)
        return solids["opacity"].tolist()

    drawn_at(0.0)
    sprites.add_sheet(ELM, {STAND: BLANK})
    return [drawn_at(seconds) for seconds in times_s]


def test_a_tree_baked_late_fades_in_and_one_baked_in_time_does_not():
    assert opacities_after_an_elm_comes_late(FADE_S / 4, FADE_S) == [[1, 0.25], [1, 1]]


def test_a_tree_that_a_screenshot_waited_for_does_not_fade():
    assert opacities_after_an_elm_comes_late(0.0, FADE_S / 4) == [[1, 1], [1, 1]]
