"""Lays cards out on a page, in rows that fill its width."""

from typing import NamedTuple

from coven_rush.gfx.sprite_styles import Style
from coven_rush.tools.art.cards import Card
from coven_rush.tools.art.page_canvas import Board
from coven_rush.ui.painter import text_width
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT, MUTED

MARGIN_PX = 10
GUTTER_PX = 4
TITLE_PX = 24
MOST_STRETCH = 0.5
"""A row with more than this share of its room to spare is left short."""


class Page(NamedTuple):
    title: str
    note: str
    cards: list[Card]
    width_px: int = 940
    """Of its rows, unless a card is wider."""
    columns: int | None = None
    """With these, every card is as wide as the widest, whatever the page then comes to."""

    def drawn(self, style: Style) -> Board:
        widest = max(card.width for card in self.cards) + GUTTER_PX
        widths = [widest if self.columns else card.width + GUTTER_PX for card in self.cards]
        room = widest * self.columns if self.columns else self._room(widths)
        strips = [self._strip(row, room, style) for row in _rows(self.cards, widths, room)]
        height = TITLE_PX + sum(len(strip.pixels) for strip in strips)
        board = Board(room - GUTTER_PX + 2 * MARGIN_PX, height + 2 * MARGIN_PX, BACKDROP)
        board.write(self.title, MARGIN_PX + 2, MARGIN_PX + 1, HIGHLIGHT, large=True)
        board.write(self.note, room - text_width(self.note), MARGIN_PX + 8, MUTED)
        top = MARGIN_PX + TITLE_PX
        for strip in strips:
            board.mount(strip, MARGIN_PX, top)
            top += len(strip.pixels)
        return board

    def _room(self, widths: list[int]) -> int:
        lettering = text_width(self.title, large=True) + text_width(self.note) + 2 * MARGIN_PX
        return max(*widths, lettering, min(self.width_px, sum(widths)))

    def _strip(self, row: list[tuple[Card, int]], room: int, style: Style) -> Board:
        rise, drop = max(card.rise for card, _ in row), max(card.drop for card, _ in row)
        strip = Board(room, rise + drop + GUTTER_PX, BACKDROP)
        spare = room - sum(width for _, width in row)
        if self.columns or spare > MOST_STRETCH * room:
            spare = 0
        left = 0
        for number, (card, width) in enumerate(row):
            stretched = width + (spare + number) // len(row)
            strip.mount(card.drawn(stretched - GUTTER_PX, rise, drop, style), left, 0)
            left += stretched
        return strip


def _rows(cards: list[Card], widths: list[int], room: int) -> list[list[tuple[Card, int]]]:
    rows: list[list[tuple[Card, int]]] = [[]]
    for card, width in zip(cards, widths, strict=True):
        if width + sum(taken for _, taken in rows[-1]) > room:
            rows.append([])
        rows[-1].append((card, width))
    return rows
