"""`Menu`: a column of rows with one in focus, which scrolls when it is taller than its bounds."""

from collections.abc import Iterator, Sequence

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import ACCENT, FOCUS, MUTED, TRACK
from coven_rush.ui.widgets.menu_row import MenuRow, Rect
from coven_rush.ui.widgets.shapes import draw_rounded_rect

FOCUS_STEPS = {Gesture.UP: -1, Gesture.DOWN: 1}
ADJUSTMENTS = {Gesture.LEFT: -1, Gesture.RIGHT: 1}
SCROLLS = {Gesture.SCROLL_UP: -2, Gesture.SCROLL_DOWN: 2}


class Menu:
    def __init__(self, rows: Sequence[MenuRow]) -> None:
        self.rows = rows
        self.focus = next(row for row in rows if row.focusable)
        self._scroll_index = 0
        self._dragging = False

    def set_rows(self, rows: Sequence[MenuRow]) -> None:
        """Replaces the rows. The focus stays where it is if that row is still among them."""
        self.rows = rows
        if self.focus not in rows:
            self.focus = next(row for row in rows if row.focusable)

    @property
    def height(self) -> int:
        return sum(row.height for row in self.rows)

    def handle_input(self, controls: Controls, rect: Rect) -> bool:
        """Returns whether a row was activated or the focus moved, so that a tick can sound."""
        was_focused, activated = self.focus, False
        self._dragging &= controls.pointer_down
        for gesture in controls.gestures:
            activated |= self._handle_keys(gesture, rect)
            if controls.pointer:
                activated |= self._handle_pointer(gesture, rect, *controls.pointer)
        self.focus.type_text(controls.typed)
        return activated or self.focus is not was_focused

    def draw(self, painter: Painter, rect: Rect, *, active: bool = True) -> None:
        shown = list(self._visible_rows(rect))
        for row, row_rect in shown:
            focused = active and row is self.focus
            if focused and not row.draws_own_focus:
                draw_rounded_rect(painter, row_rect, FOCUS)
                painter.rect(row_rect.left, row_rect.top + 1, (2, row_rect.height - 2), ACCENT)
            row.draw(painter, row_rect, focused=focused)
        if len(shown) < len(self.rows):
            row_px = rect.height / len(self.rows)
            thumb_top = rect.top + round(self._scroll_index * row_px)
            painter.rect(rect.right + 1, rect.top, (2, rect.height), TRACK)
            painter.rect(rect.right + 1, thumb_top, (2, round(len(shown) * row_px)), MUTED)

    def _handle_keys(self, gesture: Gesture, rect: Rect) -> bool:
        if gesture in FOCUS_STEPS:
            choices = [row for row in self.rows if row.focusable]
            self.focus = choices[(choices.index(self.focus) + FOCUS_STEPS[gesture]) % len(choices)]
            self._scroll_to_focus(rect)
        elif gesture in ADJUSTMENTS:
            self.focus.adjust(ADJUSTMENTS[gesture])
        elif gesture is Gesture.CONFIRM:
            self.focus.confirm()
            self._scroll_to_focus(rect)
        return gesture in ADJUSTMENTS or gesture is Gesture.CONFIRM

    def _handle_pointer(self, gesture: Gesture, rect: Rect, x: float, y: float) -> bool:
        if gesture in SCROLLS and rect.contains(x, y):
            self._scroll_index = max(0, self._clamped_scroll(rect) + SCROLLS[gesture])
        if gesture not in (Gesture.POINTER_MOVED, Gesture.CLICK):
            return False
        for row, row_rect in self._visible_rows(rect):
            if self._dragging and gesture is Gesture.POINTER_MOVED:
                if row is self.focus:
                    row.drag(row_rect, x)
            elif row.focusable and row_rect.contains(x, y):
                self.focus = row
                row.hover(row_rect, x)
                if gesture is Gesture.CLICK:
                    self._dragging = True
                    row.click(row_rect, x, y)
                    return True
        return False

    def _scroll_to_focus(self, rect: Rect) -> None:
        """Leaves a row visible on each side of the focus, so the player sees what comes next."""
        index = self.rows.index(self.focus)
        self._scroll_index = min(self._clamped_scroll(rect), max(0, index - 1))
        while sum(row.height for row in self.rows[self._scroll_index : index + 2]) > rect.height:
            if self._scroll_index == index:
                break
            self._scroll_index += 1

    def _clamped_scroll(self, rect: Rect) -> int:
        """The index of the first row shown, limited so that no gap is left under the last."""
        first, height = len(self.rows), 0
        while first and (height := height + self.rows[first - 1].height) <= rect.height:
            first -= 1
        return min(self._scroll_index, first)

    def _visible_rows(self, rect: Rect) -> Iterator[tuple[MenuRow, Rect]]:
        self._scroll_index, top = self._clamped_scroll(rect), rect.top
        for row in self.rows[self._scroll_index :]:
            if top + row.height > rect.bottom:
                return
            yield row, Rect(rect.left, top, rect.width, row.height)
            top += row.height
