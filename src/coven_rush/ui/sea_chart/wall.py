"""The bedroom wall that the chart is pinned to, and its string of fairy lights."""

from itertools import product
from math import sin

import numpy as np

from coven_rush.gfx.chart_sizes import HALO_RADII_PX, WALL_SHEET, WALL_TILE_PX
from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import BACKDROP, CHART_BULBS, CHART_CORD
from coven_rush.ui.widgets.shapes import swag_sag

SHADE_BANDS = 6
SHADE_OPACITY = 0.5
"""At the foot of the wall, far from the lights."""
BULB_GAP_PX = 21
BULBS_PER_SWAG = 5
SAG_PX = 8
BULB_DOWN_PX = 3
HALO_OPACITY = 0.16
TWINKLE_RADIANS_PER_S = 1.3


def draw_wall(painter: Painter, width: int, height: int) -> None:
    for left, top in product(range(0, width, WALL_TILE_PX), range(0, height, WALL_TILE_PX)):
        painter.enlarged(WALL_SHEET, "planks", left, top, 1)
    for band in range(1, SHADE_BANDS):
        top, bottom = (each * height // SHADE_BANDS for each in (band, band + 1))
        painter.rect(0, top, (width, bottom - top), BACKDROP, SHADE_OPACITY * band / SHADE_BANDS)


def draw_fairy_lights(painter: Painter, width: int, top: int, seconds: float) -> None:
    painter.draw_cached(_draw_cord, width, at=(0, top))
    first = (width // 2 + BULB_GAP_PX // 2) % BULB_GAP_PX
    columns = np.arange(first, width, BULB_GAP_PX)
    for index, (x, sag) in enumerate(zip(columns.tolist(), _sag(columns, width), strict=True)):
        colour, y = CHART_BULBS[index % len(CHART_BULBS)], top + int(sag) + BULB_DOWN_PX
        glow = 0.75 + 0.25 * sin(seconds * TWINKLE_RADIANS_PER_S + 2 * index)
        painter.draw_cached(_draw_halo, colour, at=(x, y), opacity=HALO_OPACITY * glow)
        painter.icon("bulb", 0, x, y - 1, colour)


def _sag(columns: Ints, width: int) -> Floats:
    """A swag ends in the middle of the wall."""
    return swag_sag(columns - width // 2, BULB_GAP_PX * BULBS_PER_SWAG, SAG_PX)


def _draw_cord(painter: Painter, width: int) -> None:
    columns = np.arange(width)
    painter.rects(columns, _sag(columns, width), (1, 1), CHART_CORD)


def _draw_halo(painter: Painter, colour: Rgb) -> None:
    for frame in range(len(HALO_RADII_PX)):
        painter.enlarged(WALL_SHEET, "halo", 0, 0, 1, frame=frame, tint=colour)
