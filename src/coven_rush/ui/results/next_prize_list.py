"""The results' panel of the prizes that she is nearest to, and how each is won."""

from collections.abc import Sequence

from coven_rush.content.tour.next_prizes import NextPrize
from coven_rush.content.ui.results import results_texts
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.prizes import draw_prize_icon, prize_face
from coven_rush.ui.rich_text import wrap_lines
from coven_rush.ui.theme import ACCENT, HIGHLIGHT, MUTED, PANEL_EDGE, PRIZE_COLOURS, TEXT
from coven_rush.ui.widgets.menu_row import Rect

PADDING_PX = 6
HEADER_PX = 18
LINE_PX = 10
LEAST_GAP_PX = 3
MOST_GAP_PX = 20
ICON_PX = 15
LARGE_ICONS_FROM_PX = 170
"""The width of a panel that has room for them."""


def draw_next_prizes(painter: Painter, to_win: Sequence[NextPrize], rect: Rect) -> None:
    """As many as fit."""
    words = results_texts().winnings
    left, right = rect.left + PADDING_PX, rect.right - PADDING_PX
    painter.text(words["to_win"], rect.centre_x, rect.top + 5, HIGHLIGHT)
    painter.rect(left, rect.top + HEADER_PX - 2, (right - left, 1), PANEL_EDGE)
    if not to_win:
        painter.text(words["no_more"], rect.centre_x, rect.top + rect.height // 2, MUTED)
    scale = 2 if rect.width >= LARGE_ICONS_FROM_PX else 1
    icon_px = ICON_PX * scale
    words_px = max(1, right - left - icon_px)
    spare_px = rect.height - HEADER_PX - LEAST_GAP_PX
    entries: list[tuple[NextPrize, tuple[str, ...], int]] = []
    for each in to_win:
        lines = wrap_lines(each.how, words_px)
        height = max(icon_px - 2, LINE_PX * (1 + len(lines) + bool(each.progress)))
        if height + LEAST_GAP_PX * (len(entries) + 1) <= spare_px:
            entries.append((each, lines, height))
            spare_px -= height
    gap_px = min(MOST_GAP_PX, spare_px // max(1, len(entries)))
    top = rect.top + HEADER_PX + (gap_px + LEAST_GAP_PX) // 2
    for each, lines, height in entries:
        icon_at = left + icon_px // 2 - scale - 1, top + icon_px // 2 - 2 * scale
        draw_prize_icon(painter, each.prize, *icon_at, scale, won=False)
        _draw_words(painter, each, lines, Rect(left + icon_px, top, words_px, height))
        top += height + gap_px


def draw_progress(painter: Painter, progress: tuple[int, int], row: Rect) -> None:
    done, needed = progress
    figures = f"*{done}*/{needed}"
    bar_px = max(1, row.width - text_width(figures) - PADDING_PX)
    painter.bar(row.left + 1 + bar_px / 2, row.top + 3, bar_px, done / needed, ACCENT)
    painter.text(figures, row.right, row.top, MUTED, Align.RIGHT)


def _draw_words(painter: Painter, to_win: NextPrize, lines: Sequence[str], rect: Rect) -> None:
    face = prize_face(to_win.prize)
    painter.text(face.title, rect.left, rect.top, TEXT, Align.LEFT)
    if text_width(face.title + face.kind_label) + PADDING_PX <= rect.width:
        colour = PRIZE_COLOURS[to_win.prize.kind]
        painter.text(face.kind_label, rect.right, rect.top, colour, Align.RIGHT)
    for row, line in enumerate(lines, 1):
        painter.text(line, rect.left, rect.top + row * LINE_PX, MUTED, Align.LEFT)
    if to_win.progress:
        top = rect.top + (1 + len(lines)) * LINE_PX
        draw_progress(painter, to_win.progress, rect._replace(top=top))
