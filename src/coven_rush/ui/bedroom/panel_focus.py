"""The bedroom's two menus, and who has the focus: one of them, the scroll or the room."""

from enum import Enum, auto

from coven_rush import __version__
from coven_rush.input.controls import Controls, Gesture
from coven_rush.ui.bedroom.layout import Layout
from coven_rush.ui.bedroom.night_options import Tonight
from coven_rush.ui.bedroom.witch_creator import Creator
from coven_rush.ui.painter import Align, Pen
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.theme import HIGHLIGHT, MUTED
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.row import PADDING_PX, ROW_PX, Box
from coven_rush.ui.widgets.shapes import plate

BORDER_PX = 4
HEADING_PX = 13
GAP_PX = 4
PLATE_OPACITY = 0.9


class Focus(Enum):
    SCROLL = auto()
    CREATOR = auto()
    TONIGHT = auto()
    ROOM = auto()


FROM_SCROLL = {
    Gesture.LEFT: Focus.CREATOR,
    Gesture.DOWN: Focus.TONIGHT,
    Gesture.UP: Focus.ROOM,
    Gesture.PAUSE: Focus.TONIGHT,
}
LAST_ROWS = {Gesture.UP: 0, Gesture.DOWN: -1}
"""The row from which each gesture leaves a menu."""


class Panels:
    def __init__(self, preferences: Preferences, tonight: Tonight) -> None:
        self._suggests_continue = tonight.suggests_continue
        self.focus = Focus.TONIGHT if self._suggests_continue else Focus.SCROLL
        self.creator = Creator(preferences)
        self.message = ""
        """How the last copy or paste went, until the player does something else."""
        self._seed_field = tonight.seed_field
        self._menus: dict[Focus, Menu] = {
            Focus.CREATOR: self.creator.menu,
            Focus.TONIGHT: tonight.menu,
        }

    @property
    def menu(self) -> Menu | None:
        """The one with the focus."""
        return self._menus.get(self.focus)

    def heed(self, controls: Controls, layout: Layout) -> bool:
        """Says whether anything happened that is worth a tick."""
        if Gesture.COPY in controls.gestures:
            self.message = self._seed_field.copy(controls.clipboard)
            return True
        if Gesture.PASTE in controls.gestures:
            self.message = self._seed_field.paste(controls.clipboard)
            return True
        answered = self._handle_menus(controls, layout)
        # A hand that rests on the mouse must not wipe the message before it is read.
        if answered or controls.typed or set(controls.gestures) - {Gesture.POINT}:
            self.message = ""
        return answered

    def _handle_menus(self, controls: Controls, layout: Layout) -> bool:
        was, boxes = self.focus, self.boxes(layout)
        if self._passes_focus(controls.gestures):
            self.creator.menu.reveal((), self.boxes(layout)[Focus.CREATOR])
            return True
        if controls.pointer and _roams(controls):
            under = (focus for focus, box in boxes.items() if box.holds(*controls.pointer))
            # A pointer that merely lies over the window must not turn Continue into a new night.
            means_it = Gesture.CLICK in controls.gestures or layout.scroll.holds(*controls.pointer)
            leaves = self.menu and (means_it or not self._suggests_continue)
            self.focus = next(under, Focus.SCROLL if leaves else self.focus)
        if self.menu is None:
            return False
        answered = self.menu.heed(controls, boxes[self.focus])
        self.creator.settle(self.boxes(layout)[Focus.CREATOR])
        return answered or self.focus is not was

    def boxes(self, layout: Layout) -> dict[Focus, Box]:
        """Where each menu's rows lie: the creator's hang from the top, and may scroll."""
        column, lower_px = layout.column, self._menus[Focus.TONIGHT].height
        left, width = column.left + BORDER_PX, column.width - 2 * BORDER_PX
        lower = Box(left, column.bottom - BORDER_PX - lower_px, width, lower_px)
        top = column.top + BORDER_PX + HEADING_PX
        room_px = lower.top - HEADING_PX - 2 * BORDER_PX - GAP_PX - top
        upper_px = min(self.creator.menu.height, room_px - room_px % ROW_PX)
        return {Focus.CREATOR: Box(left, top, width, upper_px), Focus.TONIGHT: lower}

    def draw(self, pen: Pen, layout: Layout) -> None:
        boxes, item = self.boxes(layout), self.creator.open_item
        # The lid of the open box may have scrolled out of sight.
        dressing = f"Get ready · {item}" if item else "Get ready"
        for focus, heading in ((Focus.CREATOR, dressing), (Focus.TONIGHT, "Tonight")):
            box = boxes[focus]
            top = box.top - HEADING_PX - BORDER_PX
            whole = Box(layout.column.left, top, layout.column.width, box.bottom + BORDER_PX - top)
            plate(pen, whole, PLATE_OPACITY)
            pen.text(heading, box.left + PADDING_PX, top + BORDER_PX + 2, HIGHLIGHT, Align.LEFT)
            self._menus[focus].draw(pen, box, active=focus is self.focus)
        corner = boxes[Focus.TONIGHT].right - PADDING_PX, boxes[Focus.TONIGHT].top - HEADING_PX + 2
        pen.text(f"v{__version__}", *corner, MUTED, Align.RIGHT, opacity=0.55)

    def _passes_focus(self, gestures: tuple[Gesture, ...]) -> bool:
        for gesture in gestures:
            if gesture is Gesture.BACK and self.focus is Focus.CREATOR and self.creator.shut():
                return True
            if focus := self._focus_after(gesture):
                self.focus = focus
                return True
        return False

    def _focus_after(self, gesture: Gesture) -> Focus | None:
        if gesture is Gesture.MAP:
            return Focus(self.focus.value % len(Focus) + 1)
        if self.focus is Focus.SCROLL:
            return FROM_SCROLL.get(gesture)
        if gesture is Gesture.BACK:
            return Focus.SCROLL
        # The two menus are one column, which the keys go round.
        end = LAST_ROWS.get(gesture)
        if self.menu and end is not None and self.menu.focus is self.menu.rows[end]:
            other = Focus.TONIGHT if self.focus is Focus.CREATOR else Focus.CREATOR
            self._menus[other].focus = self._menus[other].rows[-1 - end]
            return other
        return None


def _roams(controls: Controls) -> bool:
    """A drag keeps the focus, even when it strays from its menu."""
    moved = Gesture.POINT in controls.gestures and not controls.clicking
    return moved or Gesture.CLICK in controls.gestures
