"""Draws one card of an offer: upright, or on its side for a tall canvas."""

import numpy as np

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.ui.favours.card_face import CardFace
from coven_rush.ui.favours.held import draw_favour_icon
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.rich_text import draw_rich_text, layout_text, wrap_lines
from coven_rush.ui.theme import (
    BACKDROP,
    FAVOUR_COLOURS,
    FAVOUR_GROUNDS,
    FLASH,
    MUTED,
    PANEL,
    PANEL_EDGE,
    SECTION_HEADER,
    TEXT,
)
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_rounded_rect, fill_mask

UPRIGHT_PX = (130, 156)
SIDEWAYS_PX = (250, 94)
PICTURE_PX = 64
"""How much of the card's length the picture takes."""
INSET_PX = 3
TEXT_MARGIN_PX = 5
TITLE_PX = 18
MAX_LINES = 3
TEXT_LINE_PX = 11
NOTE_PX = 31
NOTE_LINE_PX = 13
TAG_PX = 11
ICON_SCALE = 3
DISC_RADIUS_PX = 23
BEAMS = 12
BEAMS_OPACITY = 0.14
LIT_BEAMS_OPACITY = 0.6
PIP_RADIUS_PX = 3
PIP_GAP_PX = 10


def draw_favour_card(painter: Painter, face: CardFace, size: tuple[int, int], lit: bool) -> None:
    """Draws with its top left corner at the origin, for `Painter.draw_cached`."""
    width, height = size
    colour = FAVOUR_COLOURS[face.group]
    draw_rounded_rect(painter, Rect(-1, -1, width + 2, height + 4), BACKDROP)
    if lit:
        draw_rounded_rect(painter, Rect(-2, -2, width + 4, height + 4), colour)
    draw_rounded_rect(painter, Rect(0, 0, width, height), FLASH if lit else colour)
    draw_rounded_rect(painter, Rect(1, 1, width - 2, height - 2), PANEL)

    inner = Rect(INSET_PX, INSET_PX, width - 2 * INSET_PX, height - 2 * INSET_PX)
    if size == UPRIGHT_PX:
        picture = inner._replace(height=PICTURE_PX)
        words = inner._replace(top=picture.bottom, height=inner.height - PICTURE_PX)
    else:
        picture = inner._replace(width=PICTURE_PX)
        words = inner._replace(left=picture.right, width=inner.width - PICTURE_PX)
    _draw_picture(painter, face, picture, colour, lit)
    _draw_tag(painter, face.tag, picture.centre_x, colour)
    _draw_words(painter, face, words, colour)


def icon_centre(card: Rect) -> tuple[int, int]:
    inward = INSET_PX + PICTURE_PX // 2
    if (card.width, card.height) == UPRIGHT_PX:
        return card.centre_x, card.top + inward
    return card.left + inward, card.top + card.height // 2


def _draw_picture(painter: Painter, face: CardFace, rect: Rect, colour: Rgb, lit: bool) -> None:
    """The icon on a record, in the beams of a club's lights."""
    x, y = rect.centre_x, rect.top + rect.height // 2
    painter.rect(rect.left, rect.top, (rect.width, rect.height), FAVOUR_GROUNDS[face.group])
    down, right = np.ogrid[rect.top - y : rect.bottom - y, rect.left - x : rect.right - x]
    radius, turn = np.hypot(down, right), np.arctan2(down, right) / (2 * np.pi)
    beams = (turn * BEAMS + 0.25) % 1 < 0.5
    fill_mask(
        painter, rect.left, rect.top, beams, colour, LIT_BEAMS_OPACITY if lit else BEAMS_OPACITY
    )
    fill_mask(painter, rect.left, rect.top, radius < DISC_RADIUS_PX + 1.5, colour)
    fill_mask(painter, rect.left, rect.top, radius < DISC_RADIUS_PX + 0.5, BACKDROP)
    draw_favour_icon(painter, face.icon, x, y, ICON_SCALE)
    if face.ranks:
        _draw_pips(painter, face, x, y + PICTURE_PX // 2 - PIP_RADIUS_PX, colour)


def _draw_pips(painter: Painter, face: CardFace, x: int, y: int, colour: Rgb) -> None:
    """The ranks that she has, then in white the one that she would gain, and then those to come."""
    width = face.ranks * PIP_GAP_PX + 3
    draw_rounded_rect(painter, Rect(x - width // 2, y - PIP_RADIUS_PX - 2, width, 11), PANEL)
    down = np.arange(-PIP_RADIUS_PX, PIP_RADIUS_PX + 1)
    reach = PIP_RADIUS_PX - np.abs(down)
    for rank in range(1, face.ranks + 1):
        pip_x = x + (2 * rank - face.ranks - 1) * PIP_GAP_PX // 2
        ink = colour if rank < face.rank else FLASH if rank == face.rank else PANEL_EDGE
        painter.rects(pip_x - reach, y + down, pairs(2 * reach + 1, 1), ink)
        if rank > face.rank:
            hollow = reach[1:-1] - 1
            painter.rects(pip_x - hollow, y + down[1:-1], pairs(2 * hollow + 1, 1), PANEL)


def _draw_tag(painter: Painter, tag: str, x: int, colour: Rgb) -> None:
    width = text_width(tag) + 2 * TEXT_MARGIN_PX + 1
    rect = Rect(x - width // 2, -TAG_PX // 2, width, TAG_PX)
    draw_rounded_rect(painter, Rect(rect.left - 1, rect.top - 1, width + 2, TAG_PX + 2), colour)
    draw_rounded_rect(painter, rect, BACKDROP)
    painter.text(tag, x + 1, rect.top + 2, colour)


def _draw_words(painter: Painter, face: CardFace, rect: Rect, colour: Rgb) -> None:
    x, width = rect.centre_x, rect.width - 2 * TEXT_MARGIN_PX
    painter.text(face.title, x, rect.top + TEXT_MARGIN_PX, colour)
    lines = wrap_lines(face.says, width)
    top = rect.top + TITLE_PX + (MAX_LINES - len(lines)) * TEXT_LINE_PX // 2
    for row, line in enumerate(lines):
        painter.text(line, x, top + row * TEXT_LINE_PX, TEXT)
    note_top = rect.bottom - NOTE_PX - 2
    painter.rect(rect.left + TEXT_MARGIN_PX, note_top, (width, 1), SECTION_HEADER)
    note = layout_text(face.note, rect.width)
    top = note_top + (NOTE_PX - NOTE_LINE_PX * len(note.lines)) // 2 + 2
    for row, tokens in enumerate(note.lines):
        at = (x, top + row * NOTE_LINE_PX)
        painter.draw_cached(
            draw_rich_text, note._replace(lines=(tokens,)), MUTED, Align.CENTRE, at=at
        )
