"""The bedroom wall that the chart is pinned to, and its string of fairy lights."""

from itertools import product
from math import sin

import numpy as np

from coven_rush.gfx.chart_sizes import HALO_RADII_PX, WALL_SHEET, WALL_TILE_PX
from coven_rush.gfx.colour import Rgb
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import BACKDROP, CHART_BULBS, CHART_CORD

SHADE_BANDS = 6
SHADE_OPACITY = 0.5
"""At the foot of the wall, far from the lights."""
BULB_GAP_PX = 21
BULBS_PER_SWAG = 5
SAG_PX = 8
HALO_OPACITY = 0.16
TWINKLE_RADIANS_PER_S = 1.3


def draw_wall(painter: Painter, width: int, height: int) -> None:
    for left, top in product(range(0, width, WALL_TILE_PX), range(0, height, WALL_TILE_PX)):
        painter.enlarged(WALL_SHEET, "planks", left, top, 1)
    for band in range(1, SHADE_BANDS):
        top, bottom = (each * height // SHADE_BANDS for each in (band, band + 1))
        painter.rect(0, top, (width, bottom - top), BACKDROP, SHADE_OPACITY * band / SHADE_BANDS)


def draw_fairy_lights(painter: Painter, width: int, top: int, seconds: float) -> None:
    """The bulbs of one colour glow and fade together."""
    painter.draw_cached(_draw_cord, width, at=(0, top))
    for index in range(len(CHART_BULBS)):
        glow = 0.75 + 0.25 * sin(seconds * TWINKLE_RADIANS_PER_S + 2 * index)
        painter.draw_cached(_draw_halos, width, index, at=(0, top), opacity=HALO_OPACITY * glow)
    painter.draw_cached(_draw_bulbs, width, at=(0, top))


def _sag(width: int) -> list[int]:
    """For each column, with the end of a swag in the middle."""
    swag_px = BULB_GAP_PX * BULBS_PER_SWAG
    along = (np.arange(width) - width // 2) % swag_px / swag_px
    return [round(each) for each in 4 * SAG_PX * along * (1 - along)]


def _bulbs(width: int) -> list[tuple[int, int, Rgb]]:
    sag, first = _sag(width), (width // 2 + BULB_GAP_PX // 2) % BULB_GAP_PX
    columns = enumerate(range(first, width, BULB_GAP_PX))
    return [(x, sag[x] + 2, CHART_BULBS[index % len(CHART_BULBS)]) for index, x in columns]


def _draw_cord(painter: Painter, width: int) -> None:
    painter.rects(np.arange(width), _sag(width), (1, 1), CHART_CORD)


def _draw_halos(painter: Painter, width: int, colour_index: int) -> None:
    for x, y, colour in _bulbs(width)[colour_index :: len(CHART_BULBS)]:
        for frame in range(len(HALO_RADII_PX)):
            painter.enlarged(WALL_SHEET, "halo", x, y + 1, 1, frame=frame, tint=colour)


def _draw_bulbs(painter: Painter, width: int) -> None:
    for x, y, colour in _bulbs(width):
        painter.icon("bulb", 0, x, y, colour)
