"""The sparks and notes that fly off the scroll, and the hole that burns through it."""

from math import hypot, tau

import numpy as np

from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.colour import mix
from coven_rush.gfx.noise import noise, seeded_rng
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import Batch, pairs, points, sprite_batch
from coven_rush.ui.bedroom.scroll_drawing import stave_lines
from coven_rush.ui.painter import Painter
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
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.view.easing import smoothstep

MAX_SPARKS = 700
SPARK_NOISE = seeded_rng("fizz").random((3, MAX_SPARKS))
SPARK_COLOURS = np.array(SCROLL_SPARKS)
NOTES = slice(140, None, 11)
"""The sparks that are drawn as music notes. Only a swelling scroll has this many sparks."""
NOTE_SIZES = 3
SCORCH = ((FLASH, 0), (HIGHLIGHT, 3), (ACCENT, 9), (SCROLL_EMBER, 15))
"""Each colour of the hole's edge, and how many pixels behind the edge it starts."""
SCORCHED_PX = 19
RAGGEDNESS = 0.07
RAG_PX = 14
PAST_CORNERS_PX = 40


class ScrollParticles:
    def __init__(self, sprites: SpriteRegistry, scale: int) -> None:
        self._sparks = sprites.pose_ids(sheet_keys.ICONS, "spark", sheet_keys.SPARK_FRAMES)
        self._notes = sprites.pose_ids(
            bedroom_layout.sheet_key("trimmings", scale), "note", NOTE_SIZES
        )

    def rising(self, rect: Rect, count: int, lifetimes: float) -> Batch:
        across, down, phase = SPARK_NOISE[:, :count]
        age = (phase + lifetimes) % 1
        x = rect.left + (1.2 * across - 0.1) * rect.width
        y = rect.top + (0.15 + down - 0.25 * age) * rect.height
        return self._sprites_at(x, y, age)

    def bursting(self, canvas_size: tuple[int, int], age: float) -> Batch:
        bearing, speed, phase = SPARK_NOISE
        reach = _hole_radius_px(canvas_size, age) * (0.45 + 1.3 * speed) + PAST_CORNERS_PX * speed
        x = canvas_size[0] / 2 + reach * np.cos(tau * bearing)
        y = canvas_size[1] / 2 + reach * np.sin(tau * bearing)
        sparks = self._sprites_at(x, y, (age * (0.6 + phase)).clip(0, 0.99))
        sparks["opacity"] = 1 - smoothstep(age, 0.6, 1)
        return sparks

    def _sprites_at(self, x: Floats, y: Floats, age: Floats) -> Batch:
        order = np.arange(len(age))
        frames = self._sparks[(age * sheet_keys.SPARK_FRAMES).astype(np.intp)]
        frames[NOTES] = self._notes[order[NOTES] % NOTE_SIZES]
        return sprite_batch(frames, points(x, y), tint=SPARK_COLOURS[order % len(SPARK_COLOURS)])


def draw_burn(
    painter: Painter, canvas_size: tuple[int, int], parchment: Rect, age: float, dimming: float
) -> None:
    """The parchment, with a ragged hole that spreads from its middle as `age` goes from 0 to 1."""
    (width, height), rows = canvas_size, np.arange(canvas_size[1])
    tops, thickness = stave_lines(parchment)
    ruled = ((rows[:, None] - tops) // thickness == 0).any(axis=1, keepdims=True)
    paper = np.where(
        ruled, mix(SCROLL_STAVE, SCROLL_DIMMED, dimming), mix(SCROLL_PAPER, SCROLL_DIMMED, dimming)
    )
    for side in (-1, 1):
        ragged = 1 + RAGGEDNESS * noise(pairs(rows / RAG_PX, 3 * age + 8 * side))
        for colour, behind_px in (*SCORCH, (paper, SCORCHED_PX)):
            reach = _hole_radius_px(canvas_size, age) * ragged + behind_px * min(1.0, 8 * age)
            half = np.round(np.sqrt((reach**2 - (rows - height / 2) ** 2).clip(0)))
            painter.rects(width // 2 + side * half, rows, (side * width, 1), colour)


def _hole_radius_px(canvas_size: tuple[int, int], age: float) -> float:
    return (hypot(*canvas_size) / 2 + PAST_CORNERS_PX) * (0.35 * age + 0.65 * smoothstep(age, 0, 1))
