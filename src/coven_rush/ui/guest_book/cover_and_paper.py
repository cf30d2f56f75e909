"""Draws the guest book itself: its cover, its paper and its ribbons."""

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.gfx.colour import Rgb, mix
from coven_rush.gfx.sprite import Ints
from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.ui.guest_book.layout import BORDER_PX, BookLayout
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import (
    BACKDROP,
    BOOK_COVER,
    BOOK_GILT,
    BOOK_PAPER,
    BOOK_RULE,
    BOOK_SHADE,
    CANDLELIGHT,
    FLASH,
    HIGHLIGHT,
    MUTED,
    TEXT,
)
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_rounded_rect

DIP_REACHES_PX = (2, 5, 10, 19)
"""A leaf's edge dips a pixel toward the spine at each of these distances from it."""
GUTTER_BANDS_PX = (1, 2, 4, 7, 11, 17)
GUTTER_OPACITY = 0.085
WORN_EDGES_PX = (1, 3, 7, 14, 26)
UNDER_LEAVES = 4
PX_PER_FLECK = 420
CORNER_PX = 15
NOTCH_PX = 4
TUCKED_PX = 3
"""How much less shows of a ribbon that is not the open one."""


def draw_cover(painter: Painter, layout: BookLayout) -> None:
    cover = layout.cover
    draw_rounded_rect(painter, _grown(cover._replace(top=cover.top + 2), 3), BACKDROP, 0.4)
    draw_rounded_rect(painter, _grown(cover, 1), BACKDROP)
    draw_rounded_rect(painter, cover, mix(BOOK_COVER, FLASH, 0.2))
    draw_rounded_rect(painter, Rect(cover.left, cover.top + 1, *cover[2:]), BOOK_COVER)
    inward = np.arange(CORNER_PX)
    lengths = CORNER_PX - inward
    for tops in (cover.top + inward, cover.bottom - inward):
        for lefts in (cover.left + 0 * inward, cover.right - lengths):
            painter.rects(lefts, tops, pairs(lengths, 1), BOOK_GILT)
            painter.rects(lefts[0], tops[0], (CORNER_PX, 1), HIGHLIGHT)
    for side in (0, 1):
        for depth in range(UNDER_LEAVES, 0, -1):
            edge = mix(BOOK_PAPER, BOOK_SHADE, 0.45 if depth % 2 else 0.15)
            _draw_leaf(painter, layout, side, edge, depth)


def draw_paper(painter: Painter, layout: BookLayout, side: int) -> None:
    """`side` is 0 for the first page of the two, and 1 for the second."""
    paper, (out_px, along_px) = layout.papers[side], _leaf_size(layout)
    _draw_leaf(painter, layout, side, BOOK_PAPER, 0)
    worn = np.array(WORN_EDGES_PX)
    _fill(painter, layout, side, (out_px - worn, worn), (0, along_px), CANDLELIGHT, 0.07)
    _fill(painter, layout, side, (0, out_px), (along_px - worn, worn), BOOK_SHADE, 0.025)
    for reach_px in GUTTER_BANDS_PX:
        strips, dips = _strips(layout, reach_px)
        _fill(painter, layout, side, strips, (dips, along_px - dips), BOOK_SHADE, GUTTER_OPACITY)
    count = paper.width * paper.height // PX_PER_FLECK
    room = paper.width - 2 * BORDER_PX, paper.height - 2 * BORDER_PX
    right, down = (BORDER_PX + np.random.default_rng(side).integers(0, room, (count, 2))).T
    painter.rects(paper.left + right, paper.top + down, pairs(1 + right % 3, 1), BOOK_RULE, 0.22)


def draw_ribbon(painter: Painter, label: str, rect: Rect, colour: Rgb, is_raised: bool) -> None:
    """It stands up from behind the cover, and ends in a swallow's tail."""
    colour = colour if is_raised else mix(colour, BACKDROP, 0.4)
    across = np.arange(rect.width)
    notch = np.round(NOTCH_PX * (1 - np.abs(2 * across / (rect.width - 1) - 1)))
    tops = rect.top - 2 + notch + (0 if is_raised else TUCKED_PX)
    lefts, heights = rect.left + across, rect.bottom - tops
    painter.rects(lefts - 1, tops - 1, pairs(3, heights + 1), BACKDROP)
    painter.rects(lefts, tops, pairs(1, heights), colour)
    painter.rects(lefts, tops, (1, 1), mix(colour, FLASH, 0.45))
    for hem in (2, rect.width - 3):
        stitches = np.arange(tops[hem] + 2, rect.bottom - 1, 3)
        painter.rects(lefts[hem], stitches, (1, 2), HIGHLIGHT, 0.9 if is_raised else 0.35)
    top = rect.top + NOTCH_PX + 1 + (0 if is_raised else TUCKED_PX - 1)
    painter.text(label, rect.centre_x, top, TEXT if is_raised else MUTED)


def _draw_leaf(painter: Painter, layout: BookLayout, side: int, colour: Rgb, depth: int) -> None:
    """A leaf that lies `depth` under the open one sticks out that far."""
    out_px, along_px = _leaf_size(layout)
    strips, dips = _strips(layout, out_px + depth)
    before, after = (depth // 2, depth // 2) if layout.is_tall else (0, depth)
    span = dips - before, before + along_px - dips + after
    _fill(painter, layout, side, strips, span, colour)


def _strips(layout: BookLayout, reach_px: int) -> tuple[tuple[Ints, Ints], Ints]:
    """A leaf as far out as this, in strips: their starts and widths, and how far each dips."""
    starts = np.array([0, *(start for start in DIP_REACHES_PX if start < reach_px)])
    dips = 0 * starts if layout.is_tall else len(DIP_REACHES_PX) - np.arange(len(starts))
    return (starts, np.diff(starts, append=reach_px)), dips


def _leaf_size(layout: BookLayout) -> tuple[int, int]:
    """Out from the spine, and along it."""
    paper = layout.papers[0]
    return (paper.height, paper.width) if layout.is_tall else (paper.width, paper.height)


def _fill(
    painter: Painter,
    layout: BookLayout,
    side: int,
    out: tuple[ArrayLike, ArrayLike],
    along: tuple[ArrayLike, ArrayLike],
    colour: Rgb,
    opacity: float = 1.0,
) -> None:
    """Rectangles on one page, each by its start and length out from the spine and along it."""
    second = layout.papers[1]
    outward = np.asarray(out[0]) if side else -np.add(*out)
    if layout.is_tall:
        lefts, tops, sizes = np.asarray(along[0]), outward, pairs(along[1], out[1])
    else:
        lefts, tops, sizes = outward, np.asarray(along[0]), pairs(out[1], along[1])
    painter.rects(second.left + lefts, second.top + tops, sizes, colour, opacity)


def _grown(rect: Rect, by_px: int) -> Rect:
    return Rect(
        rect.left - by_px, rect.top - by_px, rect.width + 2 * by_px, rect.height + 2 * by_px
    )
