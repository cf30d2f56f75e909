"""Menu rows: headings, buttons, links to other pages, and toggles."""

from collections.abc import Callable

from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.theme import ACCENT, HIGHLIGHT, MUTED, PANEL_EDGE, TRACK
from coven_rush.ui.widgets.menu_row import (
    PADDING_PX,
    ROW_PX,
    TEXT_DOWN_PX,
    MenuRow,
    Rect,
    ValueBinding,
)
from coven_rush.ui.widgets.shapes import draw_arrowhead, draw_rounded_rect

SWITCH_PX = (15, 7)
KNOB_PX = 5


class HeadingRow(MenuRow):
    height = ROW_PX + 3
    focusable = False

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        left, top = rect.left + PADDING_PX, rect.bottom - ROW_PX + TEXT_DOWN_PX
        painter.text(self.label, left, top, HIGHLIGHT, Align.LEFT)
        rule_left = left + text_width(self.label) + 4
        painter.rect(rule_left, top + 4, (max(0, rect.right - PADDING_PX - rule_left), 1), TRACK)


class ButtonRow(MenuRow):
    """Calls an action when it is pressed. It may show a short value on the right."""

    value_inset_px = PADDING_PX

    def __init__(
        self,
        label: str,
        action: Callable[[], None],
        value_text: Callable[[], str] = str,
        help: str = "",
    ) -> None:
        super().__init__(label, help)
        self._action, self._value_text = action, value_text

    def confirm(self) -> None:
        self._action()

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        super().draw(painter, rect, focused=focused)
        painter.text(
            self._value_text(),
            rect.right - self.value_inset_px,
            rect.top + TEXT_DOWN_PX,
            HIGHLIGHT,
            Align.RIGHT,
        )


class LinkRow(ButtonRow):
    """A button with an arrowhead, which shows that it opens another page."""

    value_inset_px = PADDING_PX + 6

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        super().draw(painter, rect, focused=focused)
        tip, middle = rect.right - PADDING_PX - 1, rect.top + rect.height // 2
        draw_arrowhead(painter, tip, middle, 1, ACCENT if focused else PANEL_EDGE)


class ToggleRow(MenuRow):
    def __init__(self, label: str, value: ValueBinding[bool], help: str = "") -> None:
        super().__init__(label, help)
        self._value = value

    def confirm(self) -> None:
        self._value.set(not self._value.get())

    def adjust(self, direction: int) -> None:
        self._value.set(direction > 0)

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        super().draw(painter, rect, focused=focused)
        on, (width, height) = self._value.get(), SWITCH_PX
        slot = Rect(rect.right - PADDING_PX - width, rect.top + TEXT_DOWN_PX, width, height)
        draw_rounded_rect(painter, slot, ACCENT if on else TRACK)
        knob_left = slot.right - 1 - KNOB_PX if on else slot.left + 1
        draw_rounded_rect(
            painter, Rect(knob_left, slot.top + 1, KNOB_PX, KNOB_PX), HIGHLIGHT if on else MUTED
        )
        painter.text(
            "on" if on else "off", slot.left - 3, slot.top, HIGHLIGHT if on else MUTED, Align.RIGHT
        )
