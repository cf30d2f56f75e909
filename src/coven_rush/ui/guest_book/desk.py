"""Draws what is round the guest book: her wall and its lights, her desk, and the candles."""

from typing import NamedTuple

import numpy as np

from coven_rush.gfx.colour import mix
from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.ui.guest_book.layout import BookLayout
from coven_rush.ui.guest_book.writing import draw_ellipse
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import (
    BACKDROP,
    CANDLE_WAX,
    CANDLELIGHT,
    DESK_TOP,
    DESK_WALL,
    FESTIVE_BUNTING,
    FLASH,
)
from coven_rush.ui.widgets.shapes import swag_sag

PLANK_PX = 21
BOARD_PX = 17
DESK_DEPTH_PX = 74
"""From the wall to the foot of the book."""
SWAG_PX = 110
SAG_PX = 20
BULB_GAP_PX = 22
LEAST_MARGIN_PX = 30
FULL_MARGIN_PX = 52
"""Beside the book: enough for one candle, and for all of her things."""
CANDLE_PX = 11
STAND_PX = 16
FLAME_PX = 8
"""From the top of the wax to the middle of the flame."""
POOL_RADII_PX = (104, 74, 50, 31)
POOL_OPACITY = 0.06
HALO_RADII_PX = (17, 10)
FLICKER_FRAMES = (0, 0, 1, 0, 2, 0, 0, 3, 3, 0, 2, 1, 0)
FLICKERS_PER_S = 7
DRIPS_PX = (9, 5, 2, 3, 14, 6, 2, 2, 7, 11, 4)


class Candle(NamedTuple):
    x: int
    foot: int
    height: int

    @property
    def flame_y(self) -> int:
        return self.foot - STAND_PX - self.height - FLAME_PX


def draw_desk(painter: Painter, layout: BookLayout) -> None:
    (width, height), cover = layout.canvas, layout.cover
    edge = cover.bottom - DESK_DEPTH_PX
    planks = np.arange(0, width, PLANK_PX)
    shades = [mix(DESK_WALL, BACKDROP, 0.12 * (plank * plank % 3)) for plank in range(len(planks))]
    painter.rects(planks, 0, (PLANK_PX, edge), shades)
    painter.rects(planks, 0, (1, edge), BACKDROP, 0.45)
    painter.rect(0, edge, (width, height - edge), DESK_TOP)
    painter.rects(0, np.arange(edge + BOARD_PX, height, BOARD_PX), (width, 1), BACKDROP, 0.4)
    count = width * (height - edge) // (BOARD_PX * PLANK_PX)
    lefts, tops = np.random.default_rng(0).integers((0, edge + 2), (width, height), (count, 2)).T
    painter.rects(lefts, tops, pairs(4 + lefts % BOARD_PX, 1), BACKDROP, 0.16)
    painter.rect(0, edge - 3, (width, 3), BACKDROP, 0.5)
    painter.rect(0, edge, (width, 1), CANDLELIGHT, 0.25)
    for candle in _candles(layout):
        for radius in POOL_RADII_PX:
            radii = radius, radius
            draw_ellipse(painter, candle.x, candle.flame_y, radii, CANDLELIGHT, POOL_OPACITY)
        draw_ellipse(painter, candle.x, candle.foot, (38, 13), CANDLELIGHT, 2 * POOL_OPACITY)
    _draw_fairy_lights(painter, width)
    for candle in _candles(layout):
        _draw_candle(painter, candle)
    if cover.left >= FULL_MARGIN_PX:
        x, foot = cover.right + FULL_MARGIN_PX // 2 + 3, cover.bottom - 6
        draw_ellipse(painter, x - 2, foot, (11, 3), BACKDROP, 0.4)
        painter.icon("inkpot", 0, x, foot - 14)


def draw_flames(painter: Painter, layout: BookLayout, seconds: float) -> None:
    for candle in _candles(layout):
        step = int(seconds * FLICKERS_PER_S) + candle.height
        frame = FLICKER_FRAMES[step % len(FLICKER_FRAMES)]
        for radius in HALO_RADII_PX:
            radii = (radius - (frame == 2),) * 2
            draw_ellipse(painter, candle.x, candle.flame_y, radii, CANDLELIGHT, 0.16)
        painter.icon("candle-flame", frame, candle.x, candle.flame_y)


def _candles(layout: BookLayout) -> list[Candle]:
    cover = layout.cover
    if cover.left < LEAST_MARGIN_PX:
        return []
    aside_px, foot = min(cover.left, FULL_MARGIN_PX) // 2 + 1, cover.bottom - DESK_DEPTH_PX // 2
    right = Candle(cover.right + aside_px, foot - 12, cover.height // 5)
    if cover.left < FULL_MARGIN_PX:
        return [Candle(cover.left - aside_px, foot, cover.height // 4), right]
    tall = Candle(cover.left - aside_px - 9, foot - 14, cover.height * 3 // 10)
    return [tall, Candle(cover.left - aside_px + 8, foot + 18, cover.height // 7), right]


def _draw_candle(painter: Painter, candle: Candle) -> None:
    left, top = candle.x - CANDLE_PX // 2, candle.foot - STAND_PX - candle.height
    lit, plain, shaded = CANDLE_WAX
    draw_ellipse(painter, candle.x + 1, candle.foot, (13, 3), BACKDROP, 0.4)
    painter.rect(left - 1, top, (CANDLE_PX + 2, candle.height), BACKDROP, 0.7)
    painter.rect(left, top, (CANDLE_PX, candle.height), shaded)
    painter.rect(left + 1, top, (CANDLE_PX - 4, candle.height), plain)
    drips = np.roll(DRIPS_PX, candle.height)
    painter.rects(left + np.arange(CANDLE_PX), top, pairs(1, drips), lit)
    painter.rect(left + 1, top - 1, (CANDLE_PX - 2, 1), FLASH)
    painter.rect(candle.x, top - 3, (1, 3), BACKDROP)
    painter.icon("candlestick", 0, candle.x, candle.foot - STAND_PX // 2)


def _draw_fairy_lights(painter: Painter, width: int) -> None:
    across = np.arange(width)
    sag = swag_sag(across - width // 2 + SWAG_PX // 2, SWAG_PX, SAG_PX)
    wire = sag.astype(int) - SAG_PX // 2
    painter.rects(across, wire, (1, 1), BACKDROP)
    for number, x in enumerate(range(BULB_GAP_PX // 2, width, BULB_GAP_PX)):
        colour, y = FESTIVE_BUNTING[number % len(FESTIVE_BUNTING)], int(wire[x])
        draw_ellipse(painter, x, y + 3, (6, 6), colour, 0.14)
        painter.icon("bulb", 0, x, y + 2, mix(colour, FLASH, 0.3))
