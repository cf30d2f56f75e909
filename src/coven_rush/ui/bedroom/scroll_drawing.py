"""Draws the spell's scroll at any size, from rolled shut to larger than the canvas."""

from bisect import bisect

import numpy as np

from coven_rush.gfx import bedroom_layout
from coven_rush.gfx.sprite import Floats, FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import SPRITE, Batch, concat_batches, pairs, sprite_batch
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import (
    HIGHLIGHT,
    SCROLL_HANDLE,
    SCROLL_OUTLINE,
    SCROLL_PAPER,
    SCROLL_PAPER_EDGES,
    SCROLL_RIBBON,
    SCROLL_RIBBON_LIGHT,
    SCROLL_ROLL_BANDS,
    SCROLL_STAVE,
)
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_rounded_rect

STAVE_LINES = np.linspace(0.26, 0.74, 5)
ROLL_FRACTION = 0.18
"""The width of each rolled end, as a fraction of the scroll's height."""
NOTE_FRACTION = 0.75


def draw_scroll(
    painter: Painter, sprites: SpriteRegistry, rect: Rect, unrolled: float, scale: int
) -> Batch:
    """Flushes the painter and returns its quads. The scroll fills `rect` when `unrolled` is 1."""
    parchment = parchment_rect(rect, unrolled)
    roll_px = rect.height - parchment.height
    if parchment.width:
        _draw_parchment(painter, parchment)
    note_px = min(parchment.height, parchment.width) * NOTE_FRACTION
    size = bisect(bedroom_layout.NOTE_HEIGHTS_PX, note_px) - 1
    for left in (parchment.left - roll_px, parchment.right):
        _draw_roll(painter, Rect(left, parchment.top - 2, roll_px, parchment.height + 4))
    middle_y = parchment.top + parchment.height // 2
    if not parchment.width:
        painter.rect(rect.centre_x - roll_px, middle_y - 3, (2 * roll_px, 6), SCROLL_RIBBON)
        painter.rect(rect.centre_x - roll_px, middle_y - 3, (2 * roll_px, 1), SCROLL_RIBBON_LIGHT)
        draw_rounded_rect(painter, Rect(rect.centre_x - 7, middle_y - 7, 14, 14), SCROLL_OUTLINE)
        draw_rounded_rect(painter, Rect(rect.centre_x - 6, middle_y - 6, 12, 12), HIGHLIGHT)
    note = sprites.sprite_id(
        bedroom_layout.sheet_key("trimmings", scale), FrameKey("note", max(0, size))
    )
    return concat_batches(
        [painter.flush(), sprite_batch(note, (rect.centre_x, middle_y, 0))], SPRITE
    )


def parchment_rect(rect: Rect, unrolled: float = 1.0) -> Rect:
    """The parchment between the rolls."""
    roll_px = round(rect.height * ROLL_FRACTION)
    half_px = round((rect.width / 2 - roll_px) * unrolled)
    return Rect(
        rect.centre_x - half_px, rect.top + roll_px // 2, 2 * half_px, rect.height - roll_px
    )


def stave_lines(parchment: Rect) -> tuple[Floats, int]:
    """The top of each line, and their thickness."""
    return parchment.top + np.floor(STAVE_LINES * parchment.height), 1 + parchment.height // 130


def _draw_parchment(painter: Painter, parchment: Rect) -> None:
    painter.rect(
        parchment.left, parchment.top - 1, (parchment.width, parchment.height + 2), SCROLL_OUTLINE
    )
    edge_px = max(1, parchment.height // 30)
    for inset, colour in enumerate((*SCROLL_PAPER_EDGES, SCROLL_PAPER)):
        across, down = min(parchment.width // 2, 2 * inset * edge_px), inset * edge_px
        size = (parchment.width - 2 * across, parchment.height - 2 * down)
        painter.rect(parchment.left + across, parchment.top + down, size, colour)
    tops, thickness = stave_lines(parchment)
    margin = parchment.width // 10
    painter.rects(
        parchment.left + margin, tops, (parchment.width - 2 * margin, thickness), SCROLL_STAVE
    )


def _draw_roll(painter: Painter, roll: Rect) -> None:
    knob_px = max(3, roll.width // 2)
    handle = Rect(
        roll.centre_x - knob_px // 2, roll.top - knob_px, knob_px, roll.height + 2 * knob_px
    )
    for part in (handle, roll):
        draw_rounded_rect(
            painter,
            Rect(part.left - 1, part.top - 1, part.width + 2, part.height + 2),
            SCROLL_OUTLINE,
        )
        painter.rect(part.left, part.top, (part.width, part.height), SCROLL_HANDLE)
    painter.rects(handle.left, (handle.top, handle.bottom - 2), (knob_px, 2), HIGHLIGHT)
    edges = np.round(np.linspace(0, roll.width, len(SCROLL_ROLL_BANDS) + 1))
    painter.rects(
        roll.left + edges[:-1], roll.top, pairs(np.diff(edges), roll.height), SCROLL_ROLL_BANDS
    )
