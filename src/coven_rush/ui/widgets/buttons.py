"""Rows that are pressed, or only read."""

from collections.abc import Callable

from coven_rush.ui.painter import Align, Pen, text_width
from coven_rush.ui.theme import ACCENT, HIGHLIGHT, MUTED, PLATE_EDGE, TRACK
from coven_rush.ui.widgets.row import PADDING_PX, ROW_PX, TEXT_DOWN_PX, Bound, Box, Row
from coven_rush.ui.widgets.shapes import arrowhead, lozenge

SWITCH_PX = (15, 7)
KNOB_PX = 5


class Heading(Row):
    height = ROW_PX + 3
    takes_focus = False

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        left, top = box.left + PADDING_PX, box.bottom - ROW_PX + TEXT_DOWN_PX
        pen.text(self.label, left, top, HIGHLIGHT, Align.LEFT)
        rule_left = left + text_width(self.label) + 4
        pen.box(rule_left, top + 4, (max(0, box.right - PADDING_PX - rule_left), 1), TRACK)


class Push(Row):
    """Does something. It may show a few words of its own on the right."""

    def __init__(
        self, label: str, action: Callable[[], None], says: Callable[[], str] = str, help: str = ""
    ) -> None:
        super().__init__(label, help)
        self._action, self._says = action, says

    def confirm(self) -> None:
        self._action()

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        super().draw(pen, box, focused=focused)
        pen.text(
            self._says(), box.right - PADDING_PX, box.top + TEXT_DOWN_PX, HIGHLIGHT, Align.RIGHT
        )


class Link(Push):
    """Leads to another page."""

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        super().draw(pen, box, focused=focused)
        tip, middle = box.right - PADDING_PX - 1, box.top + box.height // 2
        arrowhead(pen, tip, middle, 1, ACCENT if focused else PLATE_EDGE)


class Switch(Row):
    def __init__(self, label: str, value: Bound[bool], help: str = "") -> None:
        super().__init__(label, help)
        self._value = value

    def confirm(self) -> None:
        self._value.set(not self._value.get())

    def nudge(self, direction: int) -> None:
        self._value.set(direction > 0)

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        super().draw(pen, box, focused=focused)
        on, (width, height) = self._value.get(), SWITCH_PX
        slot = Box(box.right - PADDING_PX - width, box.top + TEXT_DOWN_PX, width, height)
        lozenge(pen, slot, ACCENT if on else TRACK)
        knob_left = slot.right - 1 - KNOB_PX if on else slot.left + 1
        lozenge(pen, Box(knob_left, slot.top + 1, KNOB_PX, KNOB_PX), HIGHLIGHT if on else MUTED)
        pen.text(
            "on" if on else "off", slot.left - 3, slot.top, HIGHLIGHT if on else MUTED, Align.RIGHT
        )
