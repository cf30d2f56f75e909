"""A column of rows with one in focus, which scrolls when it is taller than its box."""

from collections.abc import Iterator, Sequence

from coven_rush.input.controls import Controls, Gesture
from coven_rush.ui.painter import Pen
from coven_rush.ui.theme import ACCENT, FOCUS, MUTED, TRACK
from coven_rush.ui.widgets.row import Box, Row
from coven_rush.ui.widgets.shapes import lozenge

STEPS = {Gesture.UP: -1, Gesture.DOWN: 1}
NUDGES = {Gesture.LEFT: -1, Gesture.RIGHT: 1}
SCROLLS = {Gesture.SCROLL_UP: -2, Gesture.SCROLL_DOWN: 2}


class Menu:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.focus = next(row for row in rows if row.takes_focus)
        self._first_shown = 0
        self._dragging = False

    def show(self, rows: Sequence[Row]) -> None:
        """Changes its rows. The focus stays where it is if that row is still among them."""
        self.rows = rows
        if self.focus not in rows:
            self.focus = next(row for row in rows if row.takes_focus)

    @property
    def height(self) -> int:
        return sum(row.height for row in self.rows)

    def heed(self, controls: Controls, box: Box) -> bool:
        """Says whether anything was chosen or the focus moved, which is worth a tick."""
        was_focused, chose = self.focus, False
        self._dragging &= controls.clicking
        for gesture in controls.gestures:
            chose |= self._heed_keys(gesture, box)
            if controls.pointer:
                chose |= self._heed_pointer(gesture, box, *controls.pointer)
        self.focus.type_in(controls.typed)
        return chose or self.focus is not was_focused

    def draw(self, pen: Pen, box: Box, *, active: bool = True) -> None:
        shown = list(self._laid_out(box))
        for row, place in shown:
            focused = active and row is self.focus
            if focused:
                lozenge(pen, place, FOCUS)
                pen.box(place.left, place.top + 1, (2, place.height - 2), ACCENT)
            row.draw(pen, place, focused=focused)
        if len(shown) < len(self.rows):
            row_px = box.height / len(self.rows)
            thumb_top = box.top + round(self._first_shown * row_px)
            pen.box(box.right + 1, box.top, (2, box.height), TRACK)
            pen.box(box.right + 1, thumb_top, (2, round(len(shown) * row_px)), MUTED)

    def _heed_keys(self, gesture: Gesture, box: Box) -> bool:
        if gesture in STEPS:
            choices = [row for row in self.rows if row.takes_focus]
            self.focus = choices[(choices.index(self.focus) + STEPS[gesture]) % len(choices)]
            self._scroll_to_focus(box)
        elif gesture in NUDGES:
            self.focus.nudge(NUDGES[gesture])
        elif gesture is Gesture.CONFIRM:
            self.focus.confirm()
            self._scroll_to_focus(box)
        return gesture in NUDGES or gesture is Gesture.CONFIRM

    def _heed_pointer(self, gesture: Gesture, box: Box, x: float, y: float) -> bool:
        if gesture in SCROLLS and box.holds(x, y):
            self._first_shown = max(0, self._first_top(box) + SCROLLS[gesture])
        if gesture not in (Gesture.POINT, Gesture.CLICK):
            return False
        for row, place in self._laid_out(box):
            if self._dragging and gesture is Gesture.POINT:
                if row is self.focus:
                    row.drag(place, x)
            elif row.takes_focus and place.holds(x, y):
                self.focus = row
                if gesture is Gesture.CLICK:
                    self._dragging = True
                    row.click(place, x, y)
                    return True
        return False

    def _scroll_to_focus(self, box: Box) -> None:
        """With a row to spare on each side, so that the player sees what comes next."""
        place = self.rows.index(self.focus)
        self._first_shown = min(self._first_top(box), max(0, place - 1))
        while sum(row.height for row in self.rows[self._first_shown : place + 2]) > box.height:
            if self._first_shown == place:
                break
            self._first_shown += 1

    def _first_top(self, box: Box) -> int:
        """The first row shown, never so late that the box is left part empty."""
        first, height = len(self.rows), 0
        while first and (height := height + self.rows[first - 1].height) <= box.height:
            first -= 1
        return min(self._first_shown, first)

    def _laid_out(self, box: Box) -> Iterator[tuple[Row, Box]]:
        self._first_shown, top = self._first_top(box), box.top
        for row in self.rows[self._first_shown :]:
            if top + row.height > box.bottom:
                return
            yield row, Box(box.left, top, box.width, row.height)
            top += row.height
