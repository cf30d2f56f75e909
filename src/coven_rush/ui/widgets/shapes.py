"""The few shapes that menus are drawn with."""

import numpy as np

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.ui.painter import Pen
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT, PLATE, PLATE_EDGE
from coven_rush.ui.widgets.row import Box

ARROW_PX = 3
CORNER_PX = 5


def lozenge(pen: Pen, box: Box, colour: Rgb, opacity: float = 1.0) -> None:
    """A box with its corners nicked."""
    pen.panel(*box, opacity, colour)


def plate(pen: Pen, box: Box, opacity: float = 0.94) -> None:
    """What a menu stands on: dark, with a thin brim and gilt corners."""
    pen.stamp(_draw_plate, box.width, box.height, opacity, at=(box.left, box.top))


def arrowhead(pen: Pen, tip_x: int, middle_y: int, direction: int, colour: Rgb) -> None:
    """Pointing left for -1, and right for 1."""
    pen.stamp(_draw_arrowhead, direction, colour, at=(tip_x, middle_y))


def _draw_plate(pen: Pen, width: int, height: int, opacity: float) -> None:
    lozenge(pen, Box(-1, -1, width + 2, height + 2), BACKDROP, opacity / 2)
    lozenge(pen, Box(0, 0, width, height), PLATE, opacity)
    right, bottom = width - 1, height - 1
    pen.box(1, (0, bottom), (width - 2, 1), PLATE_EDGE)
    pen.box((0, right), 1, (1, height - 2), PLATE_EDGE)
    for left, edge in ((1, 0), (right - CORNER_PX, right)):
        pen.box(left, (0, bottom), (CORNER_PX, 1), HIGHLIGHT)
        pen.box(edge, (1, bottom - CORNER_PX), (1, CORNER_PX), HIGHLIGHT)


def _draw_arrowhead(pen: Pen, direction: int, colour: Rgb) -> None:
    back = np.arange(ARROW_PX)
    pen.box(-direction * back, -back, pairs(1, 2 * back + 1), colour)
