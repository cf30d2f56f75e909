"""Lays cards out on a page, in rows that fill its width."""

from typing import NamedTuple

from coven_rush.gfx.sprite_restyling import Style
from coven_rush.tools.art.page_canvas import PageCanvas
from coven_rush.tools.art.sprite_cards import SpriteCard
from coven_rush.ui.painter import text_width
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT, MUTED

MARGIN_PX = 10
GUTTER_PX = 4
TITLE_PX = 24
MAX_STRETCH = 0.5
"""A row with more than this fraction of its width to spare is not stretched to fill it."""


class ContactPage(NamedTuple):
    title: str
    note: str
    cards: list[SpriteCard]
    width_px: int = 940
    """The width at which rows wrap, unless one card is wider."""
    columns: int | None = None
    """If set, the page is a grid of equally wide cards, and `width_px` is ignored."""

    def render(self, style: Style) -> PageCanvas:
        widest = max(card.width for card in self.cards) + GUTTER_PX
        widths = [widest if self.columns else card.width + GUTTER_PX for card in self.cards]
        row_width = widest * self.columns if self.columns else self._content_width(widths)
        strips = [
            self._render_row(row, row_width, style)
            for row in _wrap_rows(self.cards, widths, row_width)
        ]
        height = TITLE_PX + sum(len(strip.pixels) for strip in strips)
        canvas = PageCanvas(row_width - GUTTER_PX + 2 * MARGIN_PX, height + 2 * MARGIN_PX, BACKDROP)
        canvas.draw_text(self.title, MARGIN_PX + 2, MARGIN_PX + 1, HIGHLIGHT, large=True)
        canvas.draw_text(self.note, row_width - text_width(self.note), MARGIN_PX + 8, MUTED)
        top = MARGIN_PX + TITLE_PX
        for strip in strips:
            canvas.paste(strip, MARGIN_PX, top)
            top += len(strip.pixels)
        return canvas

    def _content_width(self, widths: list[int]) -> int:
        heading_width = text_width(self.title, large=True) + text_width(self.note) + 2 * MARGIN_PX
        return max(*widths, heading_width, min(self.width_px, sum(widths)))

    def _render_row(
        self, row: list[tuple[SpriteCard, int]], row_width: int, style: Style
    ) -> PageCanvas:
        ascent, descent = max(card.ascent for card, _ in row), max(card.descent for card, _ in row)
        strip = PageCanvas(row_width, ascent + descent + GUTTER_PX, BACKDROP)
        spare = row_width - sum(width for _, width in row)
        if self.columns or spare > MAX_STRETCH * row_width:
            spare = 0
        left = 0
        for number, (card, width) in enumerate(row):
            stretched = width + (spare + number) // len(row)
            strip.paste(card.render(stretched - GUTTER_PX, ascent, descent, style), left, 0)
            left += stretched
        return strip


def _wrap_rows(
    cards: list[SpriteCard], widths: list[int], row_width: int
) -> list[list[tuple[SpriteCard, int]]]:
    rows: list[list[tuple[SpriteCard, int]]] = [[]]
    for card, width in zip(cards, widths, strict=True):
        if width + sum(taken for _, taken in rows[-1]) > row_width:
            rows.append([])
        rows[-1].append((card, width))
    return rows
