"""The bedroom's two menu panels, and how the focus moves among them, the scroll and the room."""

from enum import Enum, auto
from functools import lru_cache

from coven_rush import __version__
from coven_rush.content.art.bedroom import GUEST_BOOK, SEA_CHART
from coven_rush.input.controls_snapshot import DIRECTIONS, Controls, Gesture
from coven_rush.ui.bedroom.layout import BedroomLayout
from coven_rush.ui.bedroom.main_menu import BedroomLink, NightOptions
from coven_rush.ui.bedroom.witch_creator import WitchCreator
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.theme import HIGHLIGHT, MUTED, TEXT
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.menu_row import PADDING_PX, ROW_PX, Rect
from coven_rush.ui.widgets.shapes import draw_panel

BORDER_PX = 4
HEADING_PX = 13
GAP_PX = 4
PANEL_OPACITY = 0.9
GOAL_LINES = ("Keep the party's soundsystems", "playing until dawn!")
GOAL_LINE_PX = 10
LEAST_CREATOR_ROWS = 3
"""The goal is left out before the creator is cut to fewer."""
DRESSING_ROWS = 8
"""While an item is being changed, the Tonight menu gives way to leave the creator this many."""
FURNITURE = {BedroomLink.SEA_CHART: SEA_CHART, BedroomLink.GUEST_BOOK: GUEST_BOOK}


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
KEY_MOVES = {*DIRECTIONS, Gesture.MAP, Gesture.PAUSE}
EDGE_ROWS = {Gesture.UP: 0, Gesture.DOWN: -1}
"""The index of the row from which each gesture moves the focus to the other menu."""


class BedroomPanels:
    def __init__(self, preferences: Preferences, options: NightOptions) -> None:
        self._suggests_continue = options.suggests_continue
        self.focus = BedroomFocus.TONIGHT if self._suggests_continue else BedroomFocus.SCROLL
        self.creator = WitchCreator(preferences, options.chooser.profiles.profile)
        self.options = options
        self.hovered_link: BedroomLink | None = None
        """The screen whose piece of furniture is under the pointer."""
        self._entered_by_keys = False
        self._menus: dict[BedroomFocus, Menu] = {
            BedroomFocus.CREATOR: self.creator.menu,
            BedroomFocus.TONIGHT: options.menu,
        }

    @property
    def menu(self) -> Menu | None:
        """The menu that has the focus, if either has."""
        return self._menus.get(self.focus)

    def walks_her(self, controls: Controls) -> bool:
        """Whether this input moves the witch, and not the focus.

        W A S D work a menu only if the player has moved into it by keys. The stick always does.
        """
        if self.menu and (self._entered_by_keys or controls.on_pad):
            return False
        return controls.is_steering or self.focus is BedroomFocus.ROOM

    def handle_input(self, controls: Controls, layout: BedroomLayout) -> bool:
        """Returns whether the input did something, so that a tick can sound."""
        if Gesture.COPY in controls.gestures:
            self.options.copy(controls.clipboard)
            return True
        if Gesture.PASTE in controls.gestures:
            self.options.paste(controls.clipboard)
            return True
        if self.walks_her(controls):
            controls = controls.without_directions()
        handled = self._handle_menus(controls, layout)
        # A hand that rests on the mouse must not wipe the message before it is read.
        if handled or controls.typed or set(controls.gestures) - {Gesture.POINTER_MOVED}:
            self.options.message = ""
        return self._handle_furniture(controls, layout) or handled

    def update(self) -> None:
        """Called after each input, which may have changed the night or the menu's rows."""
        self.options.update()
        if self.focus is not BedroomFocus.CREATOR:
            self.creator.stop_trying_on()
        if self.options.wants_scroll_focus:
            self.focus, self.options.wants_scroll_focus = BedroomFocus.SCROLL, False

    def _handle_furniture(self, controls: Controls, layout: BedroomLayout) -> bool:
        pointer, previous = controls.pointer, self.hovered_link
        pieces = furniture_rects(layout).items()
        under = (link for link, rect in pieces if pointer and rect.contains(*pointer))
        self.hovered_link = next(under, None)
        if self.hovered_link and Gesture.CLICK in controls.gestures:
            self.options.follow(self.hovered_link)
            return True
        return self.hovered_link not in (None, previous)

    def _handle_menus(self, controls: Controls, layout: BedroomLayout) -> bool:
        previous, rects = self.focus, self.menu_rects(layout)
        self._entered_by_keys |= any(each in KEY_MOVES for each in controls.gestures)
        if self._move_focus(controls.gestures):
            self.creator.menu.reveal((), self.menu_rects(layout)[BedroomFocus.CREATOR])
            return True
        if controls.pointer and _pointer_moves_focus(controls):
            self._entered_by_keys = False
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
        column = layout.column
        shared_px = _rows_px(layout) - len(self._goal_lines(layout)) * GOAL_LINE_PX
        lower_px = min(self.options.menu.height, shared_px - self._least_creator_px)
        left, width = column.left + BORDER_PX, column.width - 2 * BORDER_PX
        lower = Rect(left, column.bottom - BORDER_PX - lower_px, width, lower_px)
        top = column.top + BORDER_PX + HEADING_PX
        upper_px = min(self.creator.menu.height, (shared_px - lower_px) // ROW_PX * ROW_PX)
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
            goal = self._goal_lines(layout) if focus is BedroomFocus.TONIGHT else ()
            top = rect.top - len(goal) * GOAL_LINE_PX - HEADING_PX - BORDER_PX
            panel = Rect(
                layout.column.left, top, layout.column.width, rect.bottom + BORDER_PX - top
            )
            draw_panel(painter, panel, PANEL_OPACITY)
            left, text_top = rect.left + PADDING_PX, top + BORDER_PX + 2
            painter.text(heading, left, text_top, HIGHLIGHT, Align.LEFT)
            for row, line in enumerate(goal):
                painter.text(line, left, text_top + 1 + (row + 1) * GOAL_LINE_PX, TEXT, Align.LEFT)
            if focus is BedroomFocus.TONIGHT:
                corner = rect.right - PADDING_PX, text_top
                painter.text(f"v{__version__}", *corner, MUTED, Align.RIGHT, opacity=0.55)
            self._menus[focus].draw(painter, rect, active=focus is self.focus)

    def _goal_lines(self, layout: BedroomLayout) -> tuple[str, ...]:
        spare_px = _rows_px(layout) - self.options.menu.height - len(GOAL_LINES) * GOAL_LINE_PX
        return GOAL_LINES if spare_px >= self._least_creator_px else ()

    @property
    def _least_creator_px(self) -> int:
        is_dressing = self.focus is BedroomFocus.CREATOR and self.creator.open_item
        return ROW_PX * (DRESSING_ROWS if is_dressing else LEAST_CREATOR_ROWS)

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


@lru_cache(maxsize=1)
def furniture_rects(layout: BedroomLayout) -> dict[BedroomLink, Rect]:
    return {link: Rect(*layout.camera.furniture_bounds(name)) for link, name in FURNITURE.items()}


def _rows_px(layout: BedroomLayout) -> int:
    """The height of the column that the two panels' borders and headings leave."""
    return layout.column.height - 2 * (HEADING_PX + 2 * BORDER_PX) - GAP_PX


def _pointer_moves_focus(controls: Controls) -> bool:
    """A drag keeps the focus, even when it strays from its menu."""
    moved = Gesture.POINTER_MOVED in controls.gestures and not controls.pointer_down
    return moved or Gesture.CLICK in controls.gestures
