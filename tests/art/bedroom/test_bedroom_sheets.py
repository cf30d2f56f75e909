"""The bedroom's sheets."""

import numpy as np
import pytest

from coven_rush.art.bedroom.furniture import furnishing_sheet
from coven_rush.art.bedroom.sheet import bedroom_sheet
from coven_rush.art.props import paint_and_motif_lookup
from coven_rush.content.art.bedroom import GUEST_BOOK, SEA_CHART, furniture, room
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import NightChoice
from coven_rush.gfx.bedroom_layout import SCALES, SHEET_NAMES
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.tools.staged_scene_stepper import bedroom_frames
from coven_rush.view.bedroom.room_camera import RoomCamera


def test_the_sheets_hold_all_that_the_bedroom_draws_and_read_no_prop_records(monkeypatch):
    monkeypatch.delattr(paint_and_motif_lookup, "props")
    sprites, viewport = SpriteRegistry(), Viewport(427, 240, 1)
    bedroom_screen = next(bedroom_frames(NightChoice(123, "classic"), sprites, viewport))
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


def test_every_island_has_a_keepsake_and_a_place_for_it():
    assert set(bedroom_sheet("keepsakes", SCALES[0])) == set(map(FrameKey, tour_islands()))
    assert len(room().keepsake_places) >= len(tour_islands())


@pytest.mark.parametrize("name", [SEA_CHART, GUEST_BOOK])
@pytest.mark.parametrize("scale", SCALES)
def test_what_can_be_clicked_is_where_it_is_drawn(name, scale):
    camera, piece = RoomCamera(Viewport(640, 360, 1), scale, (400, 230), 0), furniture()[name]
    sprite = furnishing_sheet(name, piece, scale)[FrameKey(name)]
    rows, columns = np.nonzero(sprite.texels[..., 0])
    pixels = np.column_stack([columns, rows]) - sprite.origin + camera.to_pixel(piece.at)
    left, top, width, height = camera.furniture_bounds(name)
    inside = ((pixels >= (left, top)) & (pixels < (left + width, top + height))).all(axis=1)
    assert inside.mean() > 0.85
    assert inside.sum() > width * height / 2
