"""Shares the picture between the map's glass, its key and its notes."""

from typing import NamedTuple

from coven_rush.gfx.projection import NARROWEST_PX, is_tall
from coven_rush.ui.hud import clock
from coven_rush.ui.map.side_panels import KEY_HEIGHT_PX, KEY_WIDTH_PX
from coven_rush.ui.widgets.row import Box

MARGIN_PX = 4
TOP_PX = clock.HEIGHT_PX + MARGIN_PX
WIDEST_GAP_PX = 12
FOOT_PX = 14
"""Left for the version and seed."""
NARROWEST_NOTES_PX = 124
WIDEST_NOTES_PX = 190
SMALLEST_GLASS_PX = 64
WIDEST_GLASS_PX = 440


class Layout(NamedTuple):
    key: Box | None
    glass: Box
    notes: Box | None
    """A window too small for the HUD has room for the glass alone."""


def layout_for(picture: tuple[int, int]) -> Layout:
    width, height = picture
    if is_tall(picture):
        return _plates_under_glass(width, height)
    if width >= NARROWEST_PX:
        return _plates_beside_glass(width, height)
    across = max(SMALLEST_GLASS_PX, min(width, height - TOP_PX) - MARGIN_PX)
    return Layout(None, Box((width - across) // 2, TOP_PX, across, across), None)


def _plates_beside_glass(width: int, height: int) -> Layout:
    """The glass is as large as it can be, and as near the middle as the plates allow."""
    free = width - KEY_WIDTH_PX - 4 * MARGIN_PX
    across = min(height - TOP_PX - MARGIN_PX, free - NARROWEST_NOTES_PX, WIDEST_GLASS_PX)
    across = max(SMALLEST_GLASS_PX, across)
    gap = min(WIDEST_GAP_PX, MARGIN_PX + (free - NARROWEST_NOTES_PX - across) // 8)
    beside = (width - across) // 2 - 2 * gap
    notes_px = min(WIDEST_NOTES_PX, max(NARROWEST_NOTES_PX, beside))
    left = min((width - across) // 2, width - 2 * gap - notes_px - across)
    glass = Box(left, (TOP_PX + height - MARGIN_PX - across) // 2, across, across)
    key_left = max(MARGIN_PX, left - KEY_WIDTH_PX - gap)
    key = Box(key_left, glass.top + (across - KEY_HEIGHT_PX) // 2, KEY_WIDTH_PX, KEY_HEIGHT_PX)
    tall = min(across, height - FOOT_PX - glass.top)
    return Layout(key, glass, Box(glass.right + gap, glass.top, notes_px, tall))


def _plates_under_glass(width: int, height: int) -> Layout:
    """The key and the notes make one row. Spare height is shared out above, between and below."""
    free = height - TOP_PX - KEY_HEIGHT_PX - FOOT_PX - MARGIN_PX
    across = min(width - 2 * MARGIN_PX, free - MARGIN_PX, WIDEST_GLASS_PX)
    gap = min(WIDEST_GAP_PX, max(MARGIN_PX, (free - across) // 3))
    glass = Box((width - across) // 2, TOP_PX + (free - across - gap) // 2, across, across)
    notes_px = min(WIDEST_NOTES_PX, width - KEY_WIDTH_PX - gap - 2 * MARGIN_PX)
    left = (width - KEY_WIDTH_PX - gap - notes_px) // 2
    key = Box(left, glass.bottom + gap, KEY_WIDTH_PX, KEY_HEIGHT_PX)
    return Layout(key, glass, Box(key.right + gap, key.top, notes_px, key.height))
