import numpy as np

from coven_rush.gfx.sheet_keys import plant
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import BLANK, SpriteRegistry
from coven_rush.gfx.vertex_layouts import points, sprite_batch
from coven_rush.view.terrain.late_sprite_fade import FADE_S, StreamFade

OAK, ELM, STAND = plant("oak", 10), plant("elm", 10), FrameKey("stand")


def opacities_after_an_elm_comes_late(*times_s):
    book = SpriteRegistry()
    book.add_sheet(OAK, {STAND: BLANK})
    latecomers, numbers = StreamFade(book), np.array([book.sprite_id(k, STAND) for k in (OAK, ELM)])

    def drawn_at(seconds):
        solids = sprite_batch(numbers, points(np.zeros(2), np.zeros(2)))
        latecomers.fade_in(solids, seconds)
        return solids["opacity"].tolist()

    drawn_at(0.0)
    book.add_sheet(ELM, {STAND: BLANK})
    return [drawn_at(seconds) for seconds in times_s]


def test_a_tree_that_was_missed_fades_in_beside_one_that_was_not():
    assert opacities_after_an_elm_comes_late(FADE_S / 4, FADE_S) == [[1, 0.25], [1, 1]]


def test_a_tree_that_a_photograph_waited_for_does_not_fade():
    assert opacities_after_an_elm_comes_late(0.0, FADE_S / 4) == [[1, 1], [1, 1]]
