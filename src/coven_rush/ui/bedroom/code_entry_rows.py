"""The rows in which a night code is entered: its field, and a keypad for a pad or a mouse."""

from collections.abc import Callable
from dataclasses import dataclass

from coven_rush.content.tour.night_codes import DIGITS, grouped
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.theme import (
    ACCENT,
    BACKDROP,
    CHOSEN_TAB,
    HIGHLIGHT,
    MUTED,
    SECTION_HEADER,
    TEXT,
)
from coven_rush.ui.widgets.button_rows import ButtonRow
from coven_rush.ui.widgets.menu_row import PADDING_PX, TEXT_DOWN_PX, MenuRow, Rect
from coven_rush.ui.widgets.shapes import draw_rounded_rect

BACKSPACE = "\b"
KEYS = DIGITS + BACKSPACE
KEYS_ACROSS = 11
MAX_DIGITS = 26
"""One more than the longest code has."""
LABEL_PX = 30
KEYPAD_HELP = "Pick each letter and digit. ← rubs one out"


class CodeField(ButtonRow):
    def __init__(self, use: Callable[[], None]) -> None:
        super().__init__("Type", use, help="Type the code, or pick it out below")
        self.digits = ""

    def enter(self, characters: str) -> None:
        for character in characters:
            digits = self.digits[:-1] if character == BACKSPACE else self.digits + character
            self.digits = digits[:MAX_DIGITS]

    def click(self, rect: Rect, x: float, y: float) -> None:
        """A click only gives it the focus, as in any field."""

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        super().draw(painter, rect, focused=focused)
        left = rect.left + LABEL_PX
        box = Rect(left, rect.top + 1, rect.right - PADDING_PX - left, rect.height - 2)
        draw_rounded_rect(painter, box, BACKDROP)
        code, top = grouped(self.digits), rect.top + TEXT_DOWN_PX
        painter.text(code, box.left + 3, top, HIGHLIGHT, Align.LEFT)
        painter.rect(box.left + 3 + text_width(code), top, (1, 7), ACCENT if focused else MUTED)


@dataclass
class KeypadCursor:
    """The rows share it, so that up and down keep to a column."""

    column: int = 0


class KeypadRow(MenuRow):
    draws_own_focus = True

    def __init__(self, keys: str, cursor: KeypadCursor, press: Callable[[str], None]) -> None:
        super().__init__(keys, KEYPAD_HELP)
        self._cursor, self._press = cursor, press

    def confirm(self) -> None:
        self._press(self.label[self._cursor.column])

    def adjust(self, direction: int) -> None:
        self._cursor.column = (self._cursor.column + direction) % KEYS_ACROSS

    def hover(self, rect: Rect, x: float) -> None:
        keys = key_rects(rect)
        self._cursor.column = keys.index(min(keys, key=lambda key: abs(key.centre_x - x)))

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        painter.draw_cached(_draw_keys, self.label, rect, self._cursor.column if focused else None)


def keypad_rows(press: Callable[[str], None]) -> list[KeypadRow]:
    cursor, starts = KeypadCursor(), range(0, len(KEYS), KEYS_ACROSS)
    return [KeypadRow(KEYS[start : start + KEYS_ACROSS], cursor, press) for start in starts]


def key_rects(row: Rect) -> list[Rect]:
    step = (row.width - 2 * PADDING_PX + 2) // KEYS_ACROSS
    left = row.centre_x - step * KEYS_ACROSS // 2 + 1
    return [
        Rect(left + column * step, row.top + 1, step - 2, row.height - 2)
        for column in range(KEYS_ACROSS)
    ]


def _draw_keys(painter: Painter, keys: str, row: Rect, cursor: int | None) -> None:
    for column, (key, rect) in enumerate(zip(keys, key_rects(row), strict=True)):
        if column == cursor:
            edge = Rect(rect.left - 1, rect.top - 1, rect.width + 2, rect.height + 2)
            draw_rounded_rect(painter, edge, HIGHLIGHT)
        draw_rounded_rect(painter, rect, CHOSEN_TAB if column == cursor else SECTION_HEADER)
        label = "←" if key == BACKSPACE else key
        painter.text(label, rect.centre_x, rect.top + 2, TEXT if column == cursor else MUTED)
