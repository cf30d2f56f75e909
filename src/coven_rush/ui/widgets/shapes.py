"""The few shapes that menus are drawn with."""

import numpy as np

from coven_rush.drawing.batches import pairs
from coven_rush.drawing.colour import Rgb, rgb
from coven_rush.ui.pen import GOLD, NIGHT, Pen
from coven_rush.ui.widgets.row import Box

PLATE = rgb("#1a1238")
BRIM = rgb("#6a54a8")
ARROW_PX = 3
CORNER_PX = 5


def lozenge(pen: Pen, box: Box, colour: Rgb, opacity: float = 1.0) -> None:
    """A box with its corners nicked."""
    lefts = (box.left + 1, box.left, box.right - 1)
    tops = (box.top, box.top + 1, box.top + 1)
    sizes = ((box.width - 2, box.height), (1, box.height - 2), (1, box.height - 2))
    pen.box(lefts, tops, sizes, colour, opacity)


def plate(pen: Pen, box: Box, opacity: float = 0.94) -> None:
    """What a menu stands on: dark, with a thin brim and gilt corners."""
    lozenge(pen, Box(box.left - 1, box.top - 1, box.width + 2, box.height + 2), NIGHT, opacity / 2)
    lozenge(pen, box, PLATE, opacity)
    right, bottom = box.right - 1, box.bottom - 1
    pen.box(box.left + 1, (box.top, bottom), (box.width - 2, 1), BRIM)
    pen.box((box.left, right), box.top + 1, (1, box.height - 2), BRIM)
    for left, edge in ((box.left + 1, box.left), (right - CORNER_PX, right)):
        pen.box(left, (box.top, bottom), (CORNER_PX, 1), GOLD)
        pen.box(edge, (box.top + 1, bottom - CORNER_PX), (1, CORNER_PX), GOLD)


def arrowhead(pen: Pen, tip_x: int, middle_y: int, direction: int, colour: Rgb) -> None:
    """Pointing left for -1, and right for 1."""
    back = np.arange(ARROW_PX)
    pen.box(tip_x - direction * back, middle_y - back, pairs(1, 2 * back + 1), colour)
