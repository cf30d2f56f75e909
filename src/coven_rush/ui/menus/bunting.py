"""The string of flags that hangs beside a page's title."""

import numpy as np

from coven_rush.gfx.colour import Rgb
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import PLATE_EDGE

FLAG_GAP_PX = 9
FLAGS_PER_SWAG = 7
SAG_PX = 8


def draw_bunting(painter: Painter, available_px: int, colours: tuple[Rgb, ...]) -> None:
    """As many whole swags as there is room for, leftward from the origin."""
    swag_px = FLAG_GAP_PX * (FLAGS_PER_SWAG + 1)
    along = np.arange(swag_px)
    sag = np.round(4 * SAG_PX * along / swag_px * (1 - along / swag_px))
    for swag in range(available_px // swag_px):
        left = -(swag + 1) * swag_px
        painter.rect(left + along, sag, (1, 1), PLATE_EDGE)
        for flag in range(FLAGS_PER_SWAG):
            across = (flag + 1) * FLAG_GAP_PX
            colour = colours[(flag - swag * FLAGS_PER_SWAG) % len(colours)]
            painter.icon("pennant", 0, left + across, sag[across] + 1, colour)
