"""The sparks and notes that fly off the scroll, and the hole that burns through it."""

from math import hypot, tau

import numpy as np

from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.colour import mix
from coven_rush.gfx.noise import dice_named, noise
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.vertex_layouts import Batch, pairs, points, sprites
from coven_rush.ui.bedroom.scroll_drawing import stave_of
from coven_rush.ui.painter import Pen
from coven_rush.ui.theme import (
    ACCENT,
    FLASH,
    HIGHLIGHT,
    SCROLL_DIMMED,
    SCROLL_EMBER,
    SCROLL_PAPER,
    SCROLL_SPARKS,
    SCROLL_STAVE,
)
from coven_rush.ui.widgets.row import Box
from coven_rush.view.easing import ramp

FIZZES = 700
CHANCES = dice_named("fizz").random((3, FIZZES))
SPARK_COLOURS = np.array(SCROLL_SPARKS)
NOTES = slice(140, None, 11)
"""Which sparks are music notes instead. There are none until it has swollen."""
NOTE_SIZES = 3
SCORCH = ((FLASH, 0), (HIGHLIGHT, 3), (ACCENT, 9), (SCROLL_EMBER, 15))
"""Each colour of the hole's edge, and how many pixels behind the edge it starts."""
SCORCHED_PX = 19
RAGGEDNESS = 0.07
RAG_PX = 14
PAST_CORNERS_PX = 40


class Fizz:
    def __init__(self, book: SpriteBook, scale: int) -> None:
        self._sparks = book.strip(sheet_keys.ICONS, "spark", sheet_keys.SPARK_FRAMES)
        self._notes = book.strip(bedroom_layout.sheet("trimmings", scale), "note", NOTE_SIZES)

    def rising(self, box: Box, count: int, lifetimes: float) -> Batch:
        across, down, phase = CHANCES[:, :count]
        age = (phase + lifetimes) % 1
        x = box.left + (1.2 * across - 0.1) * box.width
        y = box.top + (0.15 + down - 0.25 * age) * box.height
        return self._placed(x, y, age)

    def flung(self, picture: tuple[int, int], age: float) -> Batch:
        bearing, speed, phase = CHANCES
        reach = _hole_px(picture, age) * (0.45 + 1.3 * speed) + PAST_CORNERS_PX * speed
        x = picture[0] / 2 + reach * np.cos(tau * bearing)
        y = picture[1] / 2 + reach * np.sin(tau * bearing)
        sparks = self._placed(x, y, (age * (0.6 + phase)).clip(0, 0.99))
        sparks["opacity"] = 1 - ramp(age, 0.6, 1)
        return sparks

    def _placed(self, x: Floats, y: Floats, age: Floats) -> Batch:
        order = np.arange(len(age))
        frames = self._sparks[(age * sheet_keys.SPARK_FRAMES).astype(np.intp)]
        frames[NOTES] = self._notes[order[NOTES] % NOTE_SIZES]
        return sprites(frames, points(x, y), tint=SPARK_COLOURS[order % len(SPARK_COLOURS)])


def burn(pen: Pen, picture: tuple[int, int], sheet: Box, age: float, dusk: float) -> None:
    """The parchment, with a ragged hole that spreads from its middle as `age` goes from 0 to 1."""
    (width, height), rows = picture, np.arange(picture[1])
    tops, thickness = stave_of(sheet)
    ruled = ((rows[:, None] - tops) // thickness == 0).any(axis=1, keepdims=True)
    paper = np.where(
        ruled, mix(SCROLL_STAVE, SCROLL_DIMMED, dusk), mix(SCROLL_PAPER, SCROLL_DIMMED, dusk)
    )
    for side in (-1, 1):
        ragged = 1 + RAGGEDNESS * noise(pairs(rows / RAG_PX, 3 * age + 8 * side))
        for colour, behind_px in (*SCORCH, (paper, SCORCHED_PX)):
            reach = _hole_px(picture, age) * ragged + behind_px * min(1.0, 8 * age)
            half = np.round(np.sqrt((reach**2 - (rows - height / 2) ** 2).clip(0)))
            pen.box(width // 2 + side * half, rows, (side * width, 1), colour)


def _hole_px(picture: tuple[int, int], age: float) -> float:
    return (hypot(*picture) / 2 + PAST_CORNERS_PX) * (0.35 * age + 0.65 * ramp(age, 0, 1))
