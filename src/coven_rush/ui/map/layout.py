"""Divides the canvas between the map's window, its key, its notes and its controls."""

from functools import lru_cache
from typing import NamedTuple

from coven_rush.gfx.viewport import MIN_WIDTH_PX, is_tall
from coven_rush.ui.hud import clock
from coven_rush.ui.hud.element import FOOTER_PX
from coven_rush.ui.map.key_panel import KEY_HEIGHT_PX, KEY_WIDTH_PX
from coven_rush.ui.rich_text import LINE_PX
from coven_rush.ui.widgets.menu_row import Rect

MARGIN_PX = 4
TOP_PX = clock.HEIGHT_PX + 2
BOTTOM_PX = FOOTER_PX + 3
MIN_NOTES_PX = 140
MAX_NOTES_PX = 190
NOTES_SHARE = 0.26
"""Of the width of a wide canvas."""
TALL_NOTES_SHARE = 0.33
"""Of the height of a tall one."""
MIN_WINDOW_PX = 64


class MapLayout(NamedTuple):
    """The island is drawn over the whole canvas, under all of these."""

    window: Rect
    """What no panel covers, and so where the markers are."""
    controls_top: int
    notes: Rect | None = None
    """None if the canvas has room only for the island."""
    key_panel: Rect | None = None
    """None if it would crowd the window. The key is then a tab of the notes."""


@lru_cache(maxsize=1)
def map_layout(canvas_size: tuple[int, int]) -> MapLayout:
    width, height = canvas_size
    free = Rect(MARGIN_PX, TOP_PX, width - 2 * MARGIN_PX, height - TOP_PX - BOTTOM_PX)
    if is_tall(canvas_size):
        return _tall_layout(free, round(height * TALL_NOTES_SHARE))
    if width >= MIN_WIDTH_PX and free.height >= MIN_NOTES_PX:
        return _wide_layout(free, max(MIN_NOTES_PX, min(MAX_NOTES_PX, round(width * NOTES_SHARE))))
    width, height = max(MIN_WINDOW_PX, free.width), max(MIN_WINDOW_PX, free.height)
    return MapLayout(free._replace(width=width, height=height), free.bottom + MARGIN_PX)


def _wide_layout(free: Rect, notes_px: int) -> MapLayout:
    notes = free._replace(left=free.right - notes_px, width=notes_px)
    window = free._replace(width=free.width - notes_px - MARGIN_PX)
    controls_top, key_px = free.bottom + MARGIN_PX + 1, KEY_WIDTH_PX + MARGIN_PX
    if window.width - key_px < window.height or free.height < KEY_HEIGHT_PX:
        return MapLayout(window, controls_top, notes)
    window = window._replace(left=window.left + key_px, width=window.width - key_px)
    key = Rect(free.left, free.bottom - KEY_HEIGHT_PX, KEY_WIDTH_PX, KEY_HEIGHT_PX)
    return MapLayout(window, controls_top, notes, key)


def _tall_layout(free: Rect, notes_px: int) -> MapLayout:
    notes = free._replace(top=free.bottom - notes_px, height=notes_px)
    window = free._replace(height=free.height - notes_px - LINE_PX - MARGIN_PX)
    return MapLayout(window, window.bottom + MARGIN_PX + 1, notes)
