"""The bedroom's sheets."""

import numpy as np

from coven_rush.art.bedroom.sheet import bedroom_sheet
from coven_rush.art.props import paint_and_motif_lookup
from coven_rush.gfx.bedroom_layout import SCALES, SHEET_NAMES
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.tools.staged_scene_stepper import bedroom_frames


def test_the_sheets_hold_all_that_the_bedroom_draws_and_read_no_prop_records(monkeypatch):
    monkeypatch.delattr(paint_and_motif_lookup, "props")
    sprites, viewport = SpriteRegistry(), Viewport(427, 240, 1)
    bedroom_screen = next(bedroom_frames(123, "classic", sprites, viewport))
    for key in bedroom_screen.wanted_sheets():
        sprites.add_sheet(
            key, bedroom_sheet(key.name, key.scale) if key.name in SHEET_NAMES else {}
        )
    numbers = bedroom_screen.draw(viewport).scenes[0].solids["sprite"].astype(np.intp)
    assert sprites.width[numbers].all()


def test_the_title_grows_with_the_room_and_is_never_wider():
    for scale in SCALES:
        (title,) = (s for f, s in bedroom_sheet("trimmings", scale).items() if f.pose == "title")
        assert 14 < title.texels.shape[1] / scale < 20
