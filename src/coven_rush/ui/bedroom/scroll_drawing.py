"""The scroll that is her spell, drawn at any size from rolled shut to larger than the picture."""

from bisect import bisect

import numpy as np

from coven_rush.gfx import bedroom_layout
from coven_rush.gfx.sprite import Floats, Frame
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.vertex_layouts import SPRITE, Batch, joined, pairs, sprites
from coven_rush.ui.painter import Pen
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
from coven_rush.ui.widgets.row import Box
from coven_rush.ui.widgets.shapes import lozenge

STAVE_LINES = np.linspace(0.26, 0.74, 5)
ROLL_SHARE = 0.18
"""Of the scroll's height."""
NOTE_SHARE = 0.75


def draw_scroll(pen: Pen, book: SpriteBook, box: Box, unrolled: float, scale: int) -> Batch:
    """It unrolls to either side until it fills its box. Gives back all that the pen holds."""
    sheet = sheet_of(box, unrolled)
    roll_px = box.height - sheet.height
    if sheet.width:
        _draw_sheet(pen, sheet)
    size = bisect(bedroom_layout.NOTE_HEIGHTS_PX, min(sheet.height, sheet.width) * NOTE_SHARE) - 1
    for left in (sheet.left - roll_px, sheet.right):
        _draw_roll(pen, Box(left, sheet.top - 2, roll_px, sheet.height + 4))
    middle_y = sheet.top + sheet.height // 2
    if not sheet.width:
        pen.box(box.middle - roll_px, middle_y - 3, (2 * roll_px, 6), SCROLL_RIBBON)
        pen.box(box.middle - roll_px, middle_y - 3, (2 * roll_px, 1), SCROLL_RIBBON_LIGHT)
        lozenge(pen, Box(box.middle - 7, middle_y - 7, 14, 14), SCROLL_OUTLINE)
        lozenge(pen, Box(box.middle - 6, middle_y - 6, 12, 12), HIGHLIGHT)
    note = book.number(bedroom_layout.sheet("trimmings", scale), Frame("note", max(0, size)))
    return joined([pen.take(), sprites(note, (box.middle, middle_y, 0))], SPRITE)


def sheet_of(box: Box, unrolled: float = 1.0) -> Box:
    """The parchment between the rolls."""
    roll_px = round(box.height * ROLL_SHARE)
    half_px = round((box.width / 2 - roll_px) * unrolled)
    return Box(box.middle - half_px, box.top + roll_px // 2, 2 * half_px, box.height - roll_px)


def stave_of(sheet: Box) -> tuple[Floats, int]:
    """The top of each line, and their thickness."""
    return sheet.top + np.floor(STAVE_LINES * sheet.height), 1 + sheet.height // 130


def _draw_sheet(pen: Pen, sheet: Box) -> None:
    pen.box(sheet.left, sheet.top - 1, (sheet.width, sheet.height + 2), SCROLL_OUTLINE)
    edge_px = max(1, sheet.height // 30)
    for inset, colour in enumerate((*SCROLL_PAPER_EDGES, SCROLL_PAPER)):
        across, down = min(sheet.width // 2, 2 * inset * edge_px), inset * edge_px
        size = (sheet.width - 2 * across, sheet.height - 2 * down)
        pen.box(sheet.left + across, sheet.top + down, size, colour)
    tops, thickness = stave_of(sheet)
    margin = sheet.width // 10
    pen.box(sheet.left + margin, tops, (sheet.width - 2 * margin, thickness), SCROLL_STAVE)


def _draw_roll(pen: Pen, roll: Box) -> None:
    knob_px = max(3, roll.width // 2)
    handle = Box(roll.middle - knob_px // 2, roll.top - knob_px, knob_px, roll.height + 2 * knob_px)
    for part in (handle, roll):
        lozenge(
            pen, Box(part.left - 1, part.top - 1, part.width + 2, part.height + 2), SCROLL_OUTLINE
        )
        pen.box(part.left, part.top, (part.width, part.height), SCROLL_HANDLE)
    pen.box(handle.left, (handle.top, handle.bottom - 2), (knob_px, 2), HIGHLIGHT)
    edges = np.round(np.linspace(0, roll.width, len(SCROLL_ROLL_BANDS) + 1))
    pen.box(roll.left + edges[:-1], roll.top, pairs(np.diff(edges), roll.height), SCROLL_ROLL_BANDS)
