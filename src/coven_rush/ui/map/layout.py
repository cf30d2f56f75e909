"""Divides the canvas between the map's disc, its key and its notes."""

from typing import NamedTuple

from coven_rush.gfx.viewport import MIN_WIDTH_PX, is_tall
from coven_rush.ui.hud import clock
from coven_rush.ui.map.side_panels import KEY_HEIGHT_PX, KEY_WIDTH_PX
from coven_rush.ui.widgets.menu_row import Rect

MARGIN_PX = 4
TOP_PX = clock.HEIGHT_PX + MARGIN_PX
MAX_GAP_PX = 12
FOOTER_PX = 14
"""The height left clear for the version and the seed."""
MIN_NOTES_PX = 124
MAX_NOTES_PX = 190
MIN_DISC_PX = 64
MAX_DISC_PX = 440


class MapLayout(NamedTuple):
    key_panel: Rect | None
    disc: Rect
    notes: Rect | None
    """None, like `key_panel`, if the window is so small that only the disc fits."""


def map_layout(canvas_size: tuple[int, int]) -> MapLayout:
    width, height = canvas_size
    if is_tall(canvas_size):
        return _tall_layout(width, height)
    if width >= MIN_WIDTH_PX:
        return _wide_layout(width, height)
    diameter = max(MIN_DISC_PX, min(width, height - TOP_PX) - MARGIN_PX)
    return MapLayout(None, Rect((width - diameter) // 2, TOP_PX, diameter, diameter), None)


def _wide_layout(width: int, height: int) -> MapLayout:
    """The disc is as large as it can be, and as near the centre as the side panels allow."""
    free = width - KEY_WIDTH_PX - 4 * MARGIN_PX
    diameter = min(height - TOP_PX - MARGIN_PX, free - MIN_NOTES_PX, MAX_DISC_PX)
    diameter = max(MIN_DISC_PX, diameter)
    gap = min(MAX_GAP_PX, MARGIN_PX + (free - MIN_NOTES_PX - diameter) // 8)
    beside = (width - diameter) // 2 - 2 * gap
    notes_px = min(MAX_NOTES_PX, max(MIN_NOTES_PX, beside))
    left = min((width - diameter) // 2, width - 2 * gap - notes_px - diameter)
    disc = Rect(left, (TOP_PX + height - MARGIN_PX - diameter) // 2, diameter, diameter)
    key_left = max(MARGIN_PX, left - KEY_WIDTH_PX - gap)
    key = Rect(key_left, disc.top + (diameter - KEY_HEIGHT_PX) // 2, KEY_WIDTH_PX, KEY_HEIGHT_PX)
    tall = min(diameter, height - FOOTER_PX - disc.top)
    return MapLayout(key, disc, Rect(disc.right + gap, disc.top, notes_px, tall))


def _tall_layout(width: int, height: int) -> MapLayout:
    """The key and the notes make one row. Spare height is shared out above, between and below."""
    free = height - TOP_PX - KEY_HEIGHT_PX - FOOTER_PX - MARGIN_PX
    diameter = min(width - 2 * MARGIN_PX, free - MARGIN_PX, MAX_DISC_PX)
    gap = min(MAX_GAP_PX, max(MARGIN_PX, (free - diameter) // 3))
    disc = Rect((width - diameter) // 2, TOP_PX + (free - diameter - gap) // 2, diameter, diameter)
    notes_px = min(MAX_NOTES_PX, width - KEY_WIDTH_PX - gap - 2 * MARGIN_PX)
    left = (width - KEY_WIDTH_PX - gap - notes_px) // 2
    key = Rect(left, disc.bottom + gap, KEY_WIDTH_PX, KEY_HEIGHT_PX)
    return MapLayout(key, disc, Rect(key.right + gap, key.top, notes_px, key.height))
