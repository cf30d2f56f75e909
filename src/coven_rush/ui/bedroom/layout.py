"""Shares the picture between the menus, the room and the scroll."""

from functools import lru_cache
from typing import NamedTuple

from coven_rush.gfx.bedroom_layout import SCALES, WIDE_SCALES
from coven_rush.gfx.projection import Screen, is_tall
from coven_rush.ui.widgets.row import Box
from coven_rush.view.bedroom.framing import Framing

MARGIN_PX = 5
COLUMN_PX = 164
TALL_COLUMN_PX = 220
TALL_COLUMN_HEIGHTS_PX = (236, 320)
"""Under the room: the least that both menus can work in, and the most that they have a use for."""
WIDEST_SHAPE = 2.0
"""Width over height. In a wider picture the menus and the scroll stay by the room."""
FOOT_PX = 15
"""For the line that says what to press."""
ROOM_WIDTH_M = 24.5
ABOVE_MIDDLE_M = 13.6
BELOW_MIDDLE_M = 6.4
"""How far the title's top and the floor's front corner lie from the middle of the floor."""
HEIGHT_M = ABOVE_MIDDLE_M + BELOW_MIDDLE_M
SCROLL_M = (3.9, 2.9)
SMALLEST_SCROLL_PX = (46, 32)
SCROLL_DROP_PX = 22
SCROLL_ASIDE_PX = 30
"""In a tall picture: how far the scroll's corner lies below the room, and at most beside it."""


class Layout(NamedTuple):
    framing: Framing
    column: Box
    """Which the two menus share."""
    scroll: Box
    """When it is open."""
    foot: Box


@lru_cache(maxsize=1)
def layout_of(screen: Screen) -> Layout:
    return _menus_under_room(screen) if is_tall(screen.picture) else _menus_beside_room(screen)


def _menus_beside_room(screen: Screen) -> Layout:
    width, height = screen.picture
    spare_px = max(0, width - round(WIDEST_SHAPE * height)) // 2
    column = Box(spare_px + MARGIN_PX, MARGIN_PX, COLUMN_PX, height - 2 * MARGIN_PX)
    stage_px = width - spare_px - column.right
    stage = Box(column.right, MARGIN_PX, stage_px, height - MARGIN_PX - FOOT_PX)
    scale = _largest_scale(WIDE_SCALES, stage.width, stage.height)
    # High rather than central, which leaves the corner clear for the scroll.
    top = stage.top + max(0, round((stage.height - HEIGHT_M * scale) / 2) - MARGIN_PX * 2)
    foot = Box(stage.left, stage.bottom, stage.width, FOOT_PX)
    return Layout(_framing(screen, scale, stage.middle, top), column, _scroll(stage, scale), foot)


def _menus_under_room(screen: Screen) -> Layout:
    width, height = screen.picture
    least_px, most_px = TALL_COLUMN_HEIGHTS_PX
    foot = Box(MARGIN_PX, height - FOOT_PX, width - 2 * MARGIN_PX, FOOT_PX)
    free_px = foot.top - 3 * MARGIN_PX - SCROLL_DROP_PX
    scale = _largest_scale(SCALES, width, free_px - least_px)
    room_px = round(HEIGHT_M * scale)
    column_px = min(most_px, free_px - room_px)
    gap_px = MARGIN_PX + (free_px - room_px - column_px) // 3
    stage_px = min(width, round(ROOM_WIDTH_M * scale) + 2 * SCROLL_ASIDE_PX)
    stage = Box((width - stage_px) // 2, gap_px, stage_px, room_px + SCROLL_DROP_PX)
    column = Box((width - TALL_COLUMN_PX) // 2, stage.bottom + gap_px, TALL_COLUMN_PX, column_px)
    framing = _framing(screen, scale, stage.middle, stage.top)
    return Layout(framing, column, _scroll(stage, scale), foot)


def _largest_scale(scales: tuple[int, ...], width: int, height: int) -> int:
    largest = min(width / ROOM_WIDTH_M, height / HEIGHT_M)
    return max((scale for scale in scales if scale <= largest), default=min(scales))


def _framing(screen: Screen, scale: int, middle: int, title_top: int) -> Framing:
    return Framing(screen, scale, (middle, title_top + round(ABOVE_MIDDLE_M * scale)), title_top)


def _scroll(stage: Box, scale: int) -> Box:
    """In the bottom right corner."""
    across, down = (
        max(least, round(metres * scale))
        for metres, least in zip(SCROLL_M, SMALLEST_SCROLL_PX, strict=True)
    )
    return Box(stage.right - scale - across, stage.bottom - scale // 2 - down, across, down)
