"""Draws the placed markers, and the caption of the one that is pointed at."""

from math import dist

import numpy as np

from coven_rush.gfx.colour import Rgb
from coven_rush.rules.maths import lerp
from coven_rush.ui.map.marker_kinds import MarkerKind, draw_marker
from coven_rush.ui.map.marker_placement import PlacedMarker
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.rich_text import RichText, draw_rich_text, layout_text
from coven_rush.ui.theme import ALARM, BACKDROP, FLASH, HIGHLIGHT, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel

BEACONS = {MarkerKind.WITCH: FLASH, MarkerKind.HOME_SIEGE: ALARM, MarkerKind.HEADLINER: HIGHLIGHT}
"""The colour of the ring that spreads from a marker."""
BEACON_S = 1.2
BEACON_RADII_PX = (9, 19)
TETHER_FROM_PX = 16
"""A marker that has stepped this far aside is joined to its place by a line."""
POINTING_PX = 11
CAPTION_PX = 150
CAPTION_PADDING_PX = 5
CAPTION_GAP_PX = 12


def draw_markers(painter: Painter, markers: tuple[PlacedMarker, ...]) -> None:
    for placed in markers:
        if (
            not placed.marker.kind.value.quiet
            and dist(placed.at, placed.belongs_at) > TETHER_FROM_PX
        ):
            (x, y), (to_x, to_y) = placed.at, placed.belongs_at
            painter.draw_cached(_draw_tether, to_x - x, to_y - y, at=placed.at)
    for placed in reversed(markers):
        painter.draw_cached(draw_marker, placed.marker, at=placed.at)


def draw_beacons(
    painter: Painter, markers: tuple[PlacedMarker, ...], seconds: float, opacity: float
) -> None:
    spread = seconds / BEACON_S % 1
    radius = round(lerp(*BEACON_RADII_PX, spread))
    for placed in markers:
        if colour := BEACONS.get(placed.marker.kind):
            faded = opacity * (1 - spread**2)
            painter.draw_cached(_draw_ring, radius, colour, at=placed.at, opacity=faded)


def marker_at(markers: tuple[PlacedMarker, ...], x: float, y: float) -> PlacedMarker | None:
    near = (placed for placed in markers if dist(placed.at, (x, y)) <= POINTING_PX)
    return min(near, key=lambda placed: dist(placed.at, (x, y)), default=None)


def draw_caption(painter: Painter, placed: PlacedMarker, window: Rect) -> None:
    """Over the marker, or under it at the top of the window."""
    text, (x, y) = layout_text(placed.caption, CAPTION_PX), placed.at
    width, height = _caption_size(text)
    left = max(window.left, min(window.right - width, x - width // 2))
    above = y - CAPTION_GAP_PX - height
    top = above if above >= window.top else y + CAPTION_GAP_PX
    painter.draw_cached(_draw_caption_card, text, at=(left, top))


def _caption_size(text: RichText) -> tuple[int, int]:
    return text.width + 2 * CAPTION_PADDING_PX, text.height + 2


def _draw_caption_card(painter: Painter, text: RichText) -> None:
    draw_panel(painter, Rect(0, 0, *_caption_size(text)), opacity=1.0)
    corner = CAPTION_PADDING_PX, CAPTION_PADDING_PX
    painter.draw_cached(draw_rich_text, text, TEXT, Align.LEFT, at=corner)


def _draw_ring(painter: Painter, radius: int, colour: Rgb) -> None:
    down, right = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    on_ring = np.rint(np.hypot(right, down)) == radius
    painter.rects(right[on_ring], down[on_ring], (1, 1), colour)


def _draw_tether(painter: Painter, right: int, down: int) -> None:
    x, y = np.rint(np.linspace((0, 0), (right, down), max(abs(right), abs(down)) + 1)).T
    painter.rects(x - 1, y - 1, (3, 3), BACKDROP)
    painter.rects(x, y, (1, 1), TEXT)
    painter.rect(right - 1, down - 1, (3, 3), TEXT)
