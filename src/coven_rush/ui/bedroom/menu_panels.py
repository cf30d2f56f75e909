"""The bedroom's two menu panels, and how the focus moves among them, the scroll and the room."""

from enum import Enum, auto

from coven_rush import __version__
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.ui.bedroom.layout import BedroomLayout
from coven_rush.ui.bedroom.main_menu import NightOptions
from coven_rush.ui.bedroom.witch_creator import WitchCreator
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.theme import HIGHLIGHT, MUTED
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.menu_row import PADDING_PX, ROW_PX, Rect
from coven_rush.ui.widgets.shapes import draw_panel

BORDER_PX = 4
HEADING_PX = 13
GAP_PX = 4
PANEL_OPACITY = 0.9


class BedroomFocus(Enum):
    SCROLL = auto()
    CREATOR = auto()
    TONIGHT = auto()
    ROOM = auto()


FROM_SCROLL = {
    Gesture.LEFT: BedroomFocus.CREATOR,
    Gesture.DOWN: BedroomFocus.TONIGHT,
    Gesture.UP: BedroomFocus.ROOM,
    Gesture.PAUSE: BedroomFocus.TONIGHT,
}
EDGE_ROWS = {Gesture.UP: 0, Gesture.DOWN: -1}
"""The index of the row from which each gesture moves the focus to the other menu."""


class BedroomPanels:
    def __init__(self, preferences: Preferences, options: NightOptions) -> None:
        self._suggests_continue = options.suggests_continue
        self.focus = BedroomFocus.TONIGHT if self._suggests_continue else BedroomFocus.SCROLL
        self.creator = WitchCreator(preferences)
        self.message = ""
        """The result of the last copy or paste, shown until the player does something else."""
        self._seed_field = options.seed_field
        self._menus: dict[BedroomFocus, Menu] = {
            BedroomFocus.CREATOR: self.creator.menu,
            BedroomFocus.TONIGHT: options.menu,
        }

    @property
    def menu(self) -> Menu | None:
        """The menu that has the focus, if either has."""
        return self._menus.get(self.focus)

    def handle_input(self, controls: Controls, layout: BedroomLayout) -> bool:
        """Returns whether the input did something, so that a tick can sound."""
        if Gesture.COPY in controls.gestures:
            self.message = self._seed_field.copy(controls.clipboard)
            return True
        if Gesture.PASTE in controls.gestures:
            self.message = self._seed_field.paste(controls.clipboard)
            return True
        handled = self._handle_menus(controls, layout)
        # A hand that rests on the mouse must not wipe the message before it is read.
        if handled or controls.typed or set(controls.gestures) - {Gesture.POINTER_MOVED}:
            self.message = ""
        return handled

    def _handle_menus(self, controls: Controls, layout: BedroomLayout) -> bool:
        previous, rects = self.focus, self.menu_rects(layout)
        if self._move_focus(controls.gestures):
            self.creator.menu.reveal((), self.menu_rects(layout)[BedroomFocus.CREATOR])
            return True
        if controls.pointer and _pointer_moves_focus(controls):
            under = (focus for focus, rect in rects.items() if rect.contains(*controls.pointer))
            # A pointer that merely lies over the window must not turn Continue into a new night.
            over_scroll = layout.scroll.contains(*controls.pointer)
            deliberate = Gesture.CLICK in controls.gestures or over_scroll
            leaves = self.menu and (deliberate or not self._suggests_continue)
            self.focus = next(under, BedroomFocus.SCROLL if leaves else self.focus)
        if self.menu is None:
            return False
        handled = self.menu.handle_input(controls, rects[self.focus])
        self.creator.scroll_to_expanded(self.menu_rects(layout)[BedroomFocus.CREATOR])
        return handled or self.focus is not previous

    def menu_rects(self, layout: BedroomLayout) -> dict[BedroomFocus, Rect]:
        """The bounds of each menu's rows. The creator's start at the top, and may scroll."""
        column, lower_px = layout.column, self._menus[BedroomFocus.TONIGHT].height
        left, width = column.left + BORDER_PX, column.width - 2 * BORDER_PX
        lower = Rect(left, column.bottom - BORDER_PX - lower_px, width, lower_px)
        top = column.top + BORDER_PX + HEADING_PX
        available_px = lower.top - HEADING_PX - 2 * BORDER_PX - GAP_PX - top
        upper_px = min(self.creator.menu.height, available_px - available_px % ROW_PX)
        return {BedroomFocus.CREATOR: Rect(left, top, width, upper_px), BedroomFocus.TONIGHT: lower}

    def draw(self, painter: Painter, layout: BedroomLayout) -> None:
        rects, item = self.menu_rects(layout), self.creator.open_item
        # The heading names the open item, whose own header may have scrolled out of sight.
        creator_heading = f"Get ready · {item}" if item else "Get ready"
        for focus, heading in (
            (BedroomFocus.CREATOR, creator_heading),
            (BedroomFocus.TONIGHT, "Tonight"),
        ):
            rect = rects[focus]
            top = rect.top - HEADING_PX - BORDER_PX
            panel = Rect(
                layout.column.left, top, layout.column.width, rect.bottom + BORDER_PX - top
            )
            draw_panel(painter, panel, PANEL_OPACITY)
            painter.text(
                heading, rect.left + PADDING_PX, top + BORDER_PX + 2, HIGHLIGHT, Align.LEFT
            )
            self._menus[focus].draw(painter, rect, active=focus is self.focus)
        lower = rects[BedroomFocus.TONIGHT]
        corner = lower.right - PADDING_PX, lower.top - HEADING_PX + 2
        painter.text(f"v{__version__}", *corner, MUTED, Align.RIGHT, opacity=0.55)

    def _move_focus(self, gestures: tuple[Gesture, ...]) -> bool:
        for gesture in gestures:
            if (
                gesture is Gesture.BACK
                and self.focus is BedroomFocus.CREATOR
                and self.creator.collapse()
            ):
                return True
            if focus := self._focus_after(gesture):
                self.focus = focus
                return True
        return False

    def _focus_after(self, gesture: Gesture) -> BedroomFocus | None:
        if gesture is Gesture.MAP:
            return BedroomFocus(self.focus.value % len(BedroomFocus) + 1)
        if self.focus is BedroomFocus.SCROLL:
            return FROM_SCROLL.get(gesture)
        if gesture is Gesture.BACK:
            return BedroomFocus.SCROLL
        # Up and down treat the two menus as one column that wraps round.
        end = EDGE_ROWS.get(gesture)
        if self.menu and end is not None and self.menu.focus is self.menu.rows[end]:
            other = (
                BedroomFocus.TONIGHT if self.focus is BedroomFocus.CREATOR else BedroomFocus.CREATOR
            )
            self._menus[other].focus = self._menus[other].rows[-1 - end]
            return other
        return None


def _pointer_moves_focus(controls: Controls) -> bool:
    """A drag keeps the focus, even when it strays from its menu."""
    moved = Gesture.POINTER_MOVED in controls.gestures and not controls.pointer_down
    return moved or Gesture.CLICK in controls.gestures
