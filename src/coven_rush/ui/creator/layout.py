"""Shares the picture between the menus, the room and the scroll."""

from functools import lru_cache
from typing import NamedTuple

from coven_rush.drawing.bedroom import SCALES
from coven_rush.drawing.projection import Screen
from coven_rush.ui.widgets.row import Box
from coven_rush.view.bedroom.framing import Framing

MARGIN_PX = 5
COLUMN_PX = 164
FOOT_PX = 15
"""For the line that says what to press."""
ROOM_WIDTH_M = 24.5
ABOVE_MIDDLE_M = 13.6
BELOW_MIDDLE_M = 6.4
"""How far the title's top and the floor's front corner lie from the middle of the floor."""
SCROLL_M = (3.9, 2.9)
SMALLEST_SCROLL_PX = (46, 32)


class Layout(NamedTuple):
    framing: Framing
    column: Box
    """Which the two menus share."""
    scroll: Box
    """When it is open."""
    foot: Box


@lru_cache(maxsize=1)
def layout_of(screen: Screen) -> Layout:
    width, height = screen.picture
    column = Box(MARGIN_PX, MARGIN_PX, COLUMN_PX, height - 2 * MARGIN_PX)
    stage = Box(column.right, MARGIN_PX, width - column.right, height - MARGIN_PX - FOOT_PX)
    tall_m = ABOVE_MIDDLE_M + BELOW_MIDDLE_M
    largest = min(stage.width / ROOM_WIDTH_M, stage.height / tall_m)
    scale = max((scale for scale in SCALES if scale <= largest), default=SCALES[0])

    # High rather than central, which leaves the corner clear for the scroll.
    top = stage.top + max(0, round((stage.height - tall_m * scale) / 2) - MARGIN_PX * 2)
    framing = Framing(screen, scale, (stage.middle, top + round(ABOVE_MIDDLE_M * scale)), top)
    across, down = (
        max(least, round(metres * scale))
        for metres, least in zip(SCROLL_M, SMALLEST_SCROLL_PX, strict=True)
    )
    scroll = Box(width - scale - across, stage.bottom - scale // 2 - down, across, down)
    return Layout(framing, column, scroll, Box(stage.left, stage.bottom, stage.width, FOOT_PX))
