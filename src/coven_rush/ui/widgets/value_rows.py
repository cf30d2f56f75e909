"""Menu rows that set a value: a choice from a list, a slider, and a typed number."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple

from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.theme import ACCENT, HIGHLIGHT, MUTED, PANEL_EDGE, TEXT, TRACK
from coven_rush.ui.widgets.menu_row import TEXT_DOWN_PX, MenuRow, Rect, T, ValueBinding
from coven_rush.ui.widgets.shapes import draw_arrowhead, draw_rounded_rect

VALUE_TEXT_PX = 38
"""The width kept clear for a slider's value."""
CENTRE_DOWN_PX = TEXT_DOWN_PX + 3


class ChoiceRow(MenuRow, Generic[T]):
    def __init__(
        self, label: str, value: ValueBinding[T], names: Mapping[T, str], help: str = ""
    ) -> None:
        super().__init__(label, help)
        self._value, self._names = value, names

    def confirm(self) -> None:
        self.adjust(1)

    def adjust(self, direction: int) -> None:
        options, value = list(self._names), self._value.get()
        index = options.index(value) + direction if value in options else 0
        self._value.set(options[index % len(options)])

    def click(self, rect: Rect, x: float, y: float) -> None:
        control = self.control_rect(rect)
        self.adjust(-1 if control.left - 4 <= x < control.left + control.width / 3 else 1)

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        super().draw(painter, rect, focused=focused)
        value = self._value.get()
        _draw_stepper(
            painter, self.control_rect(rect), self._names.get(value, str(value)), focused=focused
        )


class SliderRange(NamedTuple):
    minimum: float
    maximum: float
    step: float

    def snap(self, value: float) -> float:
        steps = round((min(self.maximum, max(self.minimum, value)) - self.minimum) / self.step)
        return round(min(self.maximum, self.minimum + steps * self.step), 6)

    def fraction(self, value: float) -> float:
        return min(1.0, max(0.0, (value - self.minimum) / (self.maximum - self.minimum)))


class SliderRow(MenuRow):
    def __init__(
        self,
        label: str,
        value: ValueBinding[float],
        value_range: SliderRange,
        format_value: Callable[[float], str] | None = None,
        help: str = "",
    ) -> None:
        super().__init__(label, help)
        self._value, self._range, self._format = value, value_range, format_value
        self._grabbed = False

    def adjust(self, direction: int) -> None:
        self._move_to(self._value.get() + direction * self._range.step)

    def click(self, rect: Rect, x: float, y: float) -> None:
        # A click on the label only takes the focus, and does not set the value to its minimum.
        self._grabbed = x >= self.control_rect(rect).left - 4
        self.drag(rect, x)

    def drag(self, rect: Rect, x: float) -> None:
        if self._grabbed:
            minimum, maximum, _ = self._range
            self._move_to(minimum + (maximum - minimum) * self._track(rect).fraction_across(x))

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        super().draw(painter, rect, focused=focused)
        track, value = self._track(rect), self._value.get()
        filled = round(track.width * self._range.fraction(value))
        self._draw_track(painter, track, filled)
        knob = Rect(track.left + filled - 2, track.top - 3, 4, track.height + 6)
        draw_rounded_rect(painter, knob, TEXT if focused else MUTED)
        if self._format:
            right = self.control_rect(rect).right
            painter.text(
                self._format(value), right, rect.top + TEXT_DOWN_PX, HIGHLIGHT, Align.RIGHT
            )

    def _draw_track(self, painter: Painter, track: Rect, filled: int) -> None:
        painter.rect(track.left, track.top, (track.width, track.height), TRACK)
        painter.rect(track.left, track.top, (filled, track.height), ACCENT)

    def _track(self, rect: Rect) -> Rect:
        control = self.control_rect(rect)
        width = control.width - (VALUE_TEXT_PX if self._format else 2)
        return Rect(control.left, rect.top + CENTRE_DOWN_PX - 1, width, 3)

    def _move_to(self, value: float) -> None:
        if (snapped := self._range.snap(value)) != self._value.get():
            self._value.set(snapped)


class NumberRow(MenuRow):
    """A whole number, typed while the row has the focus, or stepped by one."""

    def __init__(self, label: str, value: ValueBinding[int], maximum: int, help: str = "") -> None:
        super().__init__(label, help)
        self._value, self._maximum = value, maximum
        self._last_typed: int | None = None

    def adjust(self, direction: int) -> None:
        self._value.set(min(self._maximum, max(0, self._value.get() + direction)))

    def click(self, rect: Rect, x: float, y: float) -> None:
        control = self.control_rect(rect)
        if control.left - 4 <= x < control.left + 8 or x > control.right - 8:
            self.adjust(-1 if x < control.centre_x else 1)

    def type_text(self, characters: str) -> None:
        for character in characters:
            value = self._value.get()
            if character == "\b":
                value //= 10
            elif character.isdecimal():
                # The first digit replaces a number that the player did not type.
                value = (value if value == self._last_typed else 0) * 10 + int(character)
            else:
                continue
            if value <= self._maximum:
                self._last_typed = value
                self._value.set(value)

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        super().draw(painter, rect, focused=focused)
        control, digits = self.control_rect(rect), str(self._value.get())
        _draw_stepper(painter, control, digits, focused=focused)
        if focused:
            caret = control.centre_x + text_width(digits) // 2 + 1
            painter.rect(caret, rect.top + TEXT_DOWN_PX, (1, 7), ACCENT)


def _draw_stepper(painter: Painter, control: Rect, text: str, *, focused: bool) -> None:
    painter.text(text, control.centre_x, control.top + TEXT_DOWN_PX, HIGHLIGHT)
    for tip, direction in ((control.left, -1), (control.right - 1, 1)):
        draw_arrowhead(
            painter, tip, control.top + CENTRE_DOWN_PX, direction, ACCENT if focused else PANEL_EDGE
        )
