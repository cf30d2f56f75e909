"""The blocks of plain writing in the guest book, and the marks that its pages share."""

from functools import lru_cache

import numpy as np

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.ui.guest_book.layout import PageSize
from coven_rush.ui.guest_book.pages import PageBlock
from coven_rush.ui.painter import CACHE_SIZE, Align, Painter, text_width
from coven_rush.ui.theme import BOOK_GILT, BOOK_RULE, FADED_INK, INK, RED_INK, VIOLET_INK
from coven_rush.ui.widgets.menu_row import Rect

ELLIPSIS = "…"
FLOURISH_PX = 34
WORD_GAP_PX = 5


class PageTitle(PageBlock):
    height = 20

    def __init__(self, title: str) -> None:
        self._title = title

    def draw(self, painter: Painter, rect: Rect) -> None:
        title, x = shortened(self._title, rect.width // 2), rect.centre_x
        painter.ink(title, x + 1, rect.top + 1, BOOK_RULE, Align.CENTRE, large=True)
        painter.ink(title, x, rect.top, RED_INK, Align.CENTRE, large=True)
        inner_px = text_width(title, large=True) // 2 + 2 * WORD_GAP_PX
        length = min(FLOURISH_PX, rect.width // 2 - inner_px)
        for side in (-1, 1) if length > 2 * WORD_GAP_PX else ():
            start = x - 1 + side * inner_px
            painter.rects(start + side * np.arange(length), rect.top + 7, (1, 1), BOOK_GILT)
            draw_diamond(painter, start, rect.top + 7, 3, BOOK_GILT)
            draw_diamond(painter, start + side * (length - 2), rect.top + 7, 1, BOOK_GILT)


class SectionHeading(PageBlock):
    starts_section = keeps_with_next = True

    def __init__(self, heading: str, size: PageSize, aside: str = "") -> None:
        self._heading, self._aside = heading, aside
        self.height = size.line_px + 3

    def draw(self, painter: Painter, rect: Rect) -> None:
        top = rect.top + 2
        draw_diamond(painter, rect.left + 2, top + 3, 2, BOOK_GILT)
        # Written twice, a pixel apart, it is bold.
        left = rect.left + 8
        for letter in self._heading:
            painter.ink(letter, left, top, VIOLET_INK)
            painter.ink(letter, left + 1, top, VIOLET_INK)
            left += text_width(letter) + 1
        right = rect.right - (text_width(self._aside) + WORD_GAP_PX if self._aside else 0)
        painter.rect(left + 3, top + 3, (max(0, right - left - 3), 1), BOOK_RULE)
        painter.ink(self._aside, rect.right, top, FADED_INK, Align.RIGHT)


class Paragraph(PageBlock):
    def __init__(
        self, text: str, size: PageSize, colour: Rgb = INK, align: Align = Align.LEFT
    ) -> None:
        self._lines, self._line_px = filled_lines(text, size.width), size.line_px
        self._colour, self._align = colour, align
        self.height = len(self._lines) * size.line_px

    def draw(self, painter: Painter, rect: Rect) -> None:
        x = rect.left + round(rect.width * self._align)
        for row, line in enumerate(self._lines):
            painter.ink(line, x, rect.top + row * self._line_px, self._colour, self._align)


def subtitle(text: str, size: PageSize) -> Paragraph:
    return Paragraph(text, size, FADED_INK, Align.CENTRE)


@lru_cache(CACHE_SIZE)
def filled_lines(text: str, width: int) -> tuple[str, ...]:
    """Fills each line before it starts the next, as prose does. Each line's asterisks pair up."""
    lines: list[str] = []
    used_px = width
    for word in text.split():
        word_px = text_width(" ") + text_width(word)
        if used_px + word_px <= width:
            lines[-1] += f" {word}"
            used_px += word_px
            continue
        carried = "*" if lines and lines[-1].count("*") % 2 else ""
        if carried:
            lines[-1] += carried
        lines.append(carried + shortened(word, width))
        used_px = text_width(lines[-1])
    return tuple(lines)


def shortened(text: str, width: int) -> str:
    if text_width(text) <= width:
        return text
    room_px, kept = width - text_width(ELLIPSIS), ""
    for character in text:
        room_px -= text_width(character)
        if room_px < 0:
            break
        kept += character
    return kept.rstrip() + ELLIPSIS


def draw_diamond(painter: Painter, x: int, y: int, radius: int, colour: Rgb) -> None:
    painter.draw_cached(_draw_diamond, radius, colour, at=(x, y))


def draw_ellipse(
    painter: Painter, x: int, y: int, radii: tuple[int, int], colour: Rgb, opacity: float = 1.0
) -> None:
    painter.draw_cached(_draw_ellipse, *radii, colour, at=(x, y), opacity=opacity)


def _draw_diamond(painter: Painter, radius: int, colour: Rgb) -> None:
    down = np.arange(-radius, radius + 1)
    reach = radius - np.abs(down)
    painter.rects(-reach, down, pairs(2 * reach + 1, 1), colour)


def _draw_ellipse(painter: Painter, across: int, tall: int, colour: Rgb) -> None:
    down = np.arange(-tall, tall + 1)
    reach = np.floor((across + 0.5) * np.sqrt(1 - (down / (tall + 0.5)) ** 2))
    painter.rects(-reach, down, pairs(2 * reach + 1, 1), colour)
