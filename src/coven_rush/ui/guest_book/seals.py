"""A species' wax seal, which bears its sigil, and the empty ring of one that she has not met."""

import numpy as np

from coven_rush.gfx.colour import Rgb, mix
from coven_rush.ui.guest_book.writing import draw_ellipse
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import (
    BOOK_GILT,
    BOOK_RULE,
    BOOK_SHADE,
    FADED_INK,
    HIGHLIGHT,
    INK,
    SEAL_RIM,
    SEAL_WAX,
)

SEAL_RADIUS_PX = 9
DASHES = 10


def draw_seal(painter: Painter, species: str, x: int, y: int, *, is_gilt: bool) -> None:
    painter.draw_cached(_draw_wax, BOOK_GILT if is_gilt else SEAL_RIM, at=(x, y))
    painter.sigil(species, x, y)


def draw_missing_seal(painter: Painter, x: int, y: int) -> None:
    painter.draw_cached(_draw_ring, at=(x, y))


def _draw_wax(painter: Painter, rim: Rgb) -> None:
    outer, middle, inner = ((radius, radius) for radius in range(SEAL_RADIUS_PX, 0, -1)[:3])
    draw_ellipse(painter, 1, 1, outer, BOOK_SHADE, 0.5)
    draw_ellipse(painter, 0, 0, outer, mix(rim, INK, 0.4))
    draw_ellipse(painter, 0, -1, middle, mix(rim, HIGHLIGHT, 0.2))
    draw_ellipse(painter, 0, 0, inner, SEAL_WAX)


def _draw_ring(painter: Painter) -> None:
    down, right = np.mgrid[
        -SEAL_RADIUS_PX : SEAL_RADIUS_PX + 1, -SEAL_RADIUS_PX : SEAL_RADIUS_PX + 1
    ]
    on_ring = np.abs(np.hypot(down, right) - SEAL_RADIUS_PX + 0.6) < 0.55
    dashed = on_ring & (np.arctan2(down, right) / (2 * np.pi) * DASHES % 1 < 0.65)
    draw_ellipse(painter, 0, 0, (SEAL_RADIUS_PX - 1,) * 2, BOOK_RULE, 0.25)
    painter.rects(right[dashed], down[dashed], (1, 1), mix(BOOK_RULE, FADED_INK, 0.4))
