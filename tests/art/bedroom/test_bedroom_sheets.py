"""The bedroom's sheets."""

import numpy as np

from coven_rush.art.bedroom.sheet import bedroom_sheet
from coven_rush.art.props import paints
from coven_rush.gfx.bedroom_layout import SCALES, SHEET_NAMES
from coven_rush.gfx.projection import Viewport
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.tools.frame_sequence import bedroom_frames


def test_its_sheets_hold_all_that_it_draws_and_read_none_of_the_props_records(monkeypatch):
    monkeypatch.delattr(paints, "props")
    book, screen = SpriteRegistry(), Viewport(427, 240, 1)
    room = next(bedroom_frames(123, "classic", book, screen))
    for key in room.wanted_sheets():
        book.add_sheet(key, bedroom_sheet(key.name, key.scale) if key.name in SHEET_NAMES else {})
    numbers = room.draw(screen).scenes[0].solids["sprite"].astype(np.intp)
    assert book.width[numbers].all()


def test_the_title_grows_with_the_room_and_is_never_wider():
    for scale in SCALES:
        (title,) = (s for f, s in bedroom_sheet("trimmings", scale).items() if f.pose == "title")
        assert 14 < title.texels.shape[1] / scale < 20
