"""The results' rows of favours and of buffs."""

from typing import NamedTuple

from coven_rush.ui.favours.held import draw_held
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.results.summary import NamedFavour, NightSummary
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.theme import FOCUS, HIGHLIGHT, MUTED, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel, draw_rounded_rect

PADDING_PX = 7
GAP_PX = 4
FAVOUR_PX = 19
NAME_EVERY_S = 1.6
EMPTY = "None"


class FavourRow(NamedTuple):
    label: str
    favours: tuple[NamedFavour, ...]
    missed: str = ""
    """What she nearly had, which is shown if she has nothing."""

    @property
    def width(self) -> int:
        words_px = text_width(self.empty_text) + GAP_PX
        inside_px = len(self.favours) * FAVOUR_PX or words_px
        return text_width(self.label) + PADDING_PX + 2 * GAP_PX + inside_px

    @property
    def empty_text(self) -> str:
        return f"{EMPTY}. {self.missed}" if self.missed else EMPTY


def favour_rows_of(summary: NightSummary) -> list[FavourRow]:
    buffs = FavourRow("Buffs", summary.buffs, summary.missed_buff)
    if summary.favours is None:
        return [buffs]
    return [
        FavourRow("Favours now" if summary.has_later_favours else "Favours", summary.favours),
        buffs,
    ]


def draw_favour_rows(
    painter: Painter, summary: NightSummary, rows: tuple[Rect, ...], age_s: float
) -> None:
    favour_rows = favour_rows_of(summary)
    rects = rows if len(rows) == len(favour_rows) else _share(rows[0], *favour_rows)
    for favour_row, rect in zip(favour_rows, rects, strict=True):
        draw_panel(painter, rect)
        text_top = rect.top + rect.height // 2 - 4
        painter.text(favour_row.label, rect.left + PADDING_PX, text_top, HIGHLIGHT, Align.LEFT)
        left = rect.left + PADDING_PX + text_width(favour_row.label) + GAP_PX
        room = rect._replace(left=left, width=rect.right - GAP_PX - left)
        if favour_row.favours:
            _draw_favours(painter, favour_row.favours, room, text_top, age_s)
            continue
        text = layout_text(favour_row.empty_text, room.width - GAP_PX)
        if len(text.lines) > 1:
            text = layout_text(EMPTY, room.width)
        painter.draw_cached(draw_rich_text, text, MUTED, Align.LEFT, at=(left + GAP_PX, text_top))


def _share(row: Rect, first: FavourRow, second: FavourRow) -> tuple[Rect, Rect]:
    """Spare room is shared equally. If there is none, the first takes up to two thirds."""
    spare_px = max(0, row.width - GAP_PX - first.width - second.width)
    one = row._replace(width=min(first.width + spare_px // 2, 2 * row.width // 3))
    left = one.right + GAP_PX
    return one, row._replace(left=left, width=row.right - left)


def _draw_favours(
    painter: Painter, favours: tuple[NamedFavour, ...], room: Rect, text_top: int, age_s: float
) -> None:
    """Each in turn is picked out and named, if there is room for the names."""
    fitting = room.width // FAVOUR_PX
    shown = favours if len(favours) <= fitting else favours[: max(0, fitting - 1)]
    right = room.left + len(shown) * FAVOUR_PX
    if len(shown) < len(favours):
        painter.text(f"+{len(favours) - len(shown)}", right + 1, text_top, TEXT, Align.LEFT)
    elif right + GAP_PX + max(text_width(each.title) for each in shown) <= room.right:
        named = int(age_s / NAME_EVERY_S) % len(shown)
        tile = Rect(room.left + named * FAVOUR_PX, room.top + 2, FAVOUR_PX, room.height - 4)
        draw_rounded_rect(painter, tile, FOCUS)
        painter.text(shown[named].title, right + GAP_PX, text_top, MUTED, Align.LEFT)
    painter.draw_cached(_draw_icons, shown, at=(room.left + FAVOUR_PX // 2, text_top + 3))


def _draw_icons(painter: Painter, favours: tuple[NamedFavour, ...]) -> None:
    for index, favour in enumerate(favours):
        draw_held(painter, favour.held, index * FAVOUR_PX, 0)
