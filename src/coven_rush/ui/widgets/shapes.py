"""The few shapes that menus are drawn with."""

import numpy as np

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.sprite import Floats, Ints, Mask
from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT, PANEL, PANEL_EDGE
from coven_rush.ui.widgets.menu_row import Rect

ARROW_PX = 3
CORNER_PX = 5
FLAG_GAP_PX = 9
FLAGS_PER_SWAG = 7
SWAG_PX = FLAG_GAP_PX * (FLAGS_PER_SWAG + 1)
SAG_PX = 8


def draw_rounded_rect(painter: Painter, rect: Rect, colour: Rgb, opacity: float = 1.0) -> None:
    """A rectangle with its corner pixels left out."""
    painter.rounded_rect(*rect, opacity, colour)


def draw_panel(painter: Painter, rect: Rect, opacity: float = 0.94) -> None:
    """The background of a menu: dark, with a thin border and gold corners."""
    painter.draw_cached(
        _draw_panel_frame, rect.width, rect.height, opacity, at=(rect.left, rect.top)
    )


def fill_mask(
    painter: Painter, left: int, top: int, mask: Mask, colour: Rgb, opacity: float = 1
) -> None:
    """Fills the pixels that `mask` marks, with one rectangle for each run in a row."""
    rows, edges = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    starts, ends = edges[::2], edges[1::2]
    painter.rects(left + starts, top + rows[::2], pairs(ends - starts, 1), colour, opacity)


def draw_arrowhead(
    painter: Painter, tip_x: int, middle_y: int, direction: int, colour: Rgb
) -> None:
    """Points left if `direction` is -1, and right if it is 1."""
    painter.draw_cached(_draw_arrowhead_shape, direction, colour, at=(tip_x, middle_y))


def _draw_panel_frame(painter: Painter, width: int, height: int, opacity: float) -> None:
    draw_rounded_rect(painter, Rect(-1, -1, width + 2, height + 2), BACKDROP, opacity / 2)
    draw_rounded_rect(painter, Rect(0, 0, width, height), PANEL, opacity)
    right, bottom = width - 1, height - 1
    painter.rects(1, (0, bottom), (width - 2, 1), PANEL_EDGE)
    painter.rects((0, right), 1, (1, height - 2), PANEL_EDGE)
    for left, edge in ((1, 0), (right - CORNER_PX, right)):
        painter.rects(left, (0, bottom), (CORNER_PX, 1), HIGHLIGHT)
        painter.rects(edge, (1, bottom - CORNER_PX), (1, CORNER_PX), HIGHLIGHT)


def _draw_arrowhead_shape(painter: Painter, direction: int, colour: Rgb) -> None:
    back = np.arange(ARROW_PX)
    painter.rects(-direction * back, -back, pairs(1, 2 * back + 1), colour)


def draw_bunting(painter: Painter, available_px: int, colours: tuple[Rgb, ...]) -> None:
    """Draws as many whole swags of flags as fit, leftward from the origin."""
    along = np.arange(SWAG_PX)
    sag = np.round(4 * SAG_PX * along / SWAG_PX * (1 - along / SWAG_PX))
    for swag in range(available_px // SWAG_PX):
        left = -(swag + 1) * SWAG_PX
        painter.rects(left + along, sag, (1, 1), PANEL_EDGE)
        for flag in range(FLAGS_PER_SWAG):
            across = (flag + 1) * FLAG_GAP_PX
            colour = colours[(flag - swag * FLAGS_PER_SWAG) % len(colours)]
            painter.icon("pennant", 0, left + across, sag[across] + 1, colour)


def swag_sag(columns: Ints, swag_px: int, sag_px: int) -> Floats:
    """How far a string hangs down in each column, if it is pinned at 0 and after every swag."""
    along = columns % swag_px / swag_px
    return np.round(4 * sag_px * along * (1 - along))
