"""Rows that set a value: one of a list, a number on a scale, or a number typed."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple

from coven_rush.ui.painter import Align, Pen, text_width
from coven_rush.ui.theme import ACCENT, HIGHLIGHT, MUTED, PLATE_EDGE, TEXT, TRACK
from coven_rush.ui.widgets.row import TEXT_DOWN_PX, Bound, Box, Row, T
from coven_rush.ui.widgets.shapes import arrowhead, lozenge

FIGURE_PX = 38
"""Kept clear for a slider's figure."""
MIDDLE_DOWN_PX = TEXT_DOWN_PX + 3


class Choice(Row, Generic[T]):
    def __init__(self, label: str, value: Bound[T], names: Mapping[T, str], help: str = "") -> None:
        super().__init__(label, help)
        self._value, self._names = value, names

    def confirm(self) -> None:
        self.nudge(1)

    def nudge(self, direction: int) -> None:
        options, value = list(self._names), self._value.get()
        place = options.index(value) + direction if value in options else 0
        self._value.set(options[place % len(options)])

    def click(self, box: Box, x: float, y: float) -> None:
        control = self.control_in(box)
        self.nudge(-1 if control.left - 4 <= x < control.left + control.width / 3 else 1)

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        super().draw(pen, box, focused=focused)
        value = self._value.get()
        _between_arrows(
            pen, self.control_in(box), self._names.get(value, str(value)), focused=focused
        )


class Scale(NamedTuple):
    least: float
    most: float
    step: float

    def snapped(self, value: float) -> float:
        steps = round((min(self.most, max(self.least, value)) - self.least) / self.step)
        return round(min(self.most, self.least + steps * self.step), 6)

    def share(self, value: float) -> float:
        return min(1.0, max(0.0, (value - self.least) / (self.most - self.least)))


class Slider(Row):
    def __init__(
        self,
        label: str,
        value: Bound[float],
        scale: Scale,
        figure: Callable[[float], str] | None = None,
        help: str = "",
    ) -> None:
        super().__init__(label, help)
        self._value, self._scale, self._figure = value, scale, figure
        self._grabbed = False

    def nudge(self, direction: int) -> None:
        self._move_to(self._value.get() + direction * self._scale.step)

    def click(self, box: Box, x: float, y: float) -> None:
        # A click on the label only takes the focus, and does not throw the value to its least.
        self._grabbed = x >= self.control_in(box).left - 4
        self.drag(box, x)

    def drag(self, box: Box, x: float) -> None:
        if self._grabbed:
            least, most, _ = self._scale
            self._move_to(least + (most - least) * self._track(box).share_across(x))

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        super().draw(pen, box, focused=focused)
        track, value = self._track(box), self._value.get()
        filled = round(track.width * self._scale.share(value))
        self._draw_track(pen, track, filled)
        knob = Box(track.left + filled - 2, track.top - 3, 4, track.height + 6)
        lozenge(pen, knob, TEXT if focused else MUTED)
        if self._figure:
            right = self.control_in(box).right
            pen.text(self._figure(value), right, box.top + TEXT_DOWN_PX, HIGHLIGHT, Align.RIGHT)

    def _draw_track(self, pen: Pen, track: Box, filled: int) -> None:
        pen.box(track.left, track.top, (track.width, track.height), TRACK)
        pen.box(track.left, track.top, (filled, track.height), ACCENT)

    def _track(self, box: Box) -> Box:
        control = self.control_in(box)
        width = control.width - (FIGURE_PX if self._figure else 2)
        return Box(control.left, box.top + MIDDLE_DOWN_PX - 1, width, 3)

    def _move_to(self, value: float) -> None:
        if (snapped := self._scale.snapped(value)) != self._value.get():
            self._value.set(snapped)


class Figure(Row):
    """A whole number, typed while the row has the focus, or stepped by one."""

    def __init__(self, label: str, value: Bound[int], most: int, help: str = "") -> None:
        super().__init__(label, help)
        self._value, self._most = value, most
        self._last_typed: int | None = None

    def nudge(self, direction: int) -> None:
        self._value.set(min(self._most, max(0, self._value.get() + direction)))

    def click(self, box: Box, x: float, y: float) -> None:
        control = self.control_in(box)
        if control.left - 4 <= x < control.left + 8 or x > control.right - 8:
            self.nudge(-1 if x < control.middle else 1)

    def type_in(self, characters: str) -> None:
        for character in characters:
            value = self._value.get()
            if character == "\b":
                value //= 10
            elif character.isdecimal():
                # The first digit replaces a number that the player did not type.
                value = (value if value == self._last_typed else 0) * 10 + int(character)
            else:
                continue
            if value <= self._most:
                self._last_typed = value
                self._value.set(value)

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        super().draw(pen, box, focused=focused)
        control, digits = self.control_in(box), str(self._value.get())
        _between_arrows(pen, control, digits, focused=focused)
        if focused:
            caret = control.middle + text_width(digits) // 2 + 1
            pen.box(caret, box.top + TEXT_DOWN_PX, (1, 7), ACCENT)


def _between_arrows(pen: Pen, control: Box, words: str, *, focused: bool) -> None:
    pen.text(words, control.middle, control.top + TEXT_DOWN_PX, HIGHLIGHT)
    for tip, direction in ((control.left, -1), (control.right - 1, 1)):
        arrowhead(
            pen, tip, control.top + MIDDLE_DOWN_PX, direction, ACCENT if focused else PLATE_EDGE
        )
