"""Divides the bedroom's canvas between the menus, the room and the scroll."""

from functools import lru_cache
from typing import NamedTuple

from coven_rush.gfx.bedroom_layout import SCALES, WIDE_SCALES
from coven_rush.gfx.viewport import Viewport, is_tall
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.view.bedroom.room_camera import RoomCamera

MARGIN_PX = 5
COLUMN_PX = 164
TALL_COLUMN_PX = 220
TALL_COLUMN_HEIGHTS_PX = (236, 320)
"""The column's height under the room: the least that both menus need, and the most they use."""
MAX_ASPECT = 2.0
"""Width over height. On a wider canvas the menus and the scroll stay next to the room."""
FOOTER_PX = 15
"""For the line that says what to press."""
ROOM_WIDTH_M = 24.5
ABOVE_CENTRE_M = 13.6
BELOW_CENTRE_M = 6.4
"""How far the title's top and the floor's front corner lie from the middle of the floor."""
HEIGHT_M = ABOVE_CENTRE_M + BELOW_CENTRE_M
SCROLL_M = (3.9, 2.9)
MIN_SCROLL_PX = (46, 32)
SCROLL_DROP_PX = 22
SCROLL_ASIDE_PX = 30
"""On a tall canvas: how far the scroll's corner lies below the room, and at most beside it."""


class BedroomLayout(NamedTuple):
    camera: RoomCamera
    column: Rect
    """The column that the two menus share."""
    scroll: Rect
    """The scroll's bounds when it is unrolled."""
    footer: Rect


@lru_cache(maxsize=1)
def bedroom_layout_for(viewport: Viewport) -> BedroomLayout:
    return (
        _menus_under_room(viewport)
        if is_tall(viewport.canvas_size)
        else _menus_beside_room(viewport)
    )


def _menus_beside_room(viewport: Viewport) -> BedroomLayout:
    width, height = viewport.canvas_size
    spare_px = max(0, width - round(MAX_ASPECT * height)) // 2
    column = Rect(spare_px + MARGIN_PX, MARGIN_PX, COLUMN_PX, height - 2 * MARGIN_PX)
    room_width = width - spare_px - column.right
    room_rect = Rect(column.right, MARGIN_PX, room_width, height - MARGIN_PX - FOOTER_PX)
    scale = _largest_scale(WIDE_SCALES, room_rect.width, room_rect.height)
    # High rather than central, which leaves the corner clear for the scroll.
    top = room_rect.top + max(0, round((room_rect.height - HEIGHT_M * scale) / 2) - MARGIN_PX * 2)
    footer = Rect(room_rect.left, room_rect.bottom, room_rect.width, FOOTER_PX)
    return BedroomLayout(
        _room_camera(viewport, scale, room_rect.centre_x, top),
        column,
        _scroll_rect(room_rect, scale),
        footer,
    )


def _menus_under_room(viewport: Viewport) -> BedroomLayout:
    width, height = viewport.canvas_size
    min_px, max_px = TALL_COLUMN_HEIGHTS_PX
    footer = Rect(MARGIN_PX, height - FOOTER_PX, width - 2 * MARGIN_PX, FOOTER_PX)
    free_px = footer.top - 3 * MARGIN_PX - SCROLL_DROP_PX
    scale = _largest_scale(SCALES, width, free_px - min_px)
    room_height = round(HEIGHT_M * scale)
    column_px = min(max_px, free_px - room_height)
    gap_px = MARGIN_PX + (free_px - room_height - column_px) // 3
    room_width = min(width, round(ROOM_WIDTH_M * scale) + 2 * SCROLL_ASIDE_PX)
    room_rect = Rect((width - room_width) // 2, gap_px, room_width, room_height + SCROLL_DROP_PX)
    column = Rect(
        (width - TALL_COLUMN_PX) // 2, room_rect.bottom + gap_px, TALL_COLUMN_PX, column_px
    )
    camera = _room_camera(viewport, scale, room_rect.centre_x, room_rect.top)
    return BedroomLayout(camera, column, _scroll_rect(room_rect, scale), footer)


def _largest_scale(scales: tuple[int, ...], width: int, height: int) -> int:
    largest = min(width / ROOM_WIDTH_M, height / HEIGHT_M)
    return max((scale for scale in scales if scale <= largest), default=min(scales))


def _room_camera(viewport: Viewport, scale: int, centre_x: int, title_top: int) -> RoomCamera:
    return RoomCamera(
        viewport, scale, (centre_x, title_top + round(ABOVE_CENTRE_M * scale)), title_top
    )


def _scroll_rect(room_rect: Rect, scale: int) -> Rect:
    """The scroll lies in the room's bottom right corner."""
    across, down = (
        max(min_px, round(metres * scale))
        for metres, min_px in zip(SCROLL_M, MIN_SCROLL_PX, strict=True)
    )
    return Rect(
        room_rect.right - scale - across, room_rect.bottom - scale // 2 - down, across, down
    )
