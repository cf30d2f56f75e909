"""`NotesPanel`, the tabs and pages of notes beside the map."""

from itertools import islice

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules.intent import Button
from coven_rush.rules.state.game import Game
from coven_rush.ui.map.notes import NotesSection, NotesTab
from coven_rush.ui.map.notes_columns import NotesColumn, break_into_columns, draw_column
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.rich_text import RichText, draw_rich_text, layout_text
from coven_rush.ui.theme import FOCUS, HIGHLIGHT, MUTED, PANEL_EDGE
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel

PADDING_PX = 6
TABS_PX = 19
FOOT_PX = 17
MIN_COLUMN_PX = 130
IDLE_TAB_OPACITY = 0.6
NOTES_BUTTONS = Button.CYCLE | Button.USE
"""The first shows the next tab, and the second the next page."""


class NotesPanel:
    def __init__(self, bounds: Rect, *, has_key: bool) -> None:
        self.bounds = bounds
        self.tab = NotesTab.WAVES
        self.columns: list[NotesColumn] = []
        """Those of the page that is shown."""
        self._column_count = max(1, bounds.width // MIN_COLUMN_PX)
        self._column_px = (bounds.width - PADDING_PX) // self._column_count - PADDING_PX
        self._tabs = tuple(tab for tab in NotesTab if has_key or tab is not NotesTab.KEY)
        self._page_number = 0
        self._has_more = False
        self._names = Controls().names

    @property
    def dreamers(self) -> set[int | None]:
        """The areas of the legends whose dreams the page tells."""
        return {entry.dreamer for column in self.columns for entry in column}

    def handle_input(self, controls: Controls) -> bool:
        """Returns whether another page is wanted, which `refresh` must then lay out."""
        self._names = controls.names
        before = self.tab, self._page_number
        gestures, bounds = controls.gestures, self.bounds
        if controls.pressed & Button.CYCLE:
            self._show(self._next_tab)
        elif controls.pressed & Button.USE:
            self._turn_page()
        elif controls.pointer and bounds.contains(*controls.pointer):
            if Gesture.CLICK in gestures:
                self._click(*controls.pointer)
            elif Gesture.ZOOM_OUT in gestures and Gesture.SCROLL_DOWN in gestures:
                self._page_number += self._has_more
            elif Gesture.ZOOM_IN in gestures and Gesture.SCROLL_UP in gestures:
                self._page_number = max(0, self._page_number - 1)
        return (self.tab, self._page_number) != before

    def refresh(self, game: Game, sections: list[NotesSection]) -> None:
        height, count = self.bounds.height - TABS_PX - PADDING_PX - FOOT_PX, self._column_count
        every_column = break_into_columns(game, sections, self._column_px, height)
        # One more than is shown, to learn whether there is another page.
        columns = list(islice(every_column, (self._page_number + 1) * count + 1))
        self._page_number = min(self._page_number, (len(columns) - 1) // count)
        first = self._page_number * count
        self.columns, self._has_more = columns[first : first + count], len(columns) > first + count

    def draw(self, painter: Painter, opacity: float) -> None:
        left, top, width, height = self.bounds
        painter.draw_cached(
            _draw_tabs, self._tabs, self.tab, width, height, at=(left, top), opacity=opacity
        )
        for index, column in enumerate(self.columns):
            right = PADDING_PX + index * (self._column_px + PADDING_PX)
            at = left + right, top + TABS_PX + PADDING_PX
            painter.draw_cached(draw_column, column, self._column_px, at=at, opacity=opacity)
        at = left + PADDING_PX, top + height - FOOT_PX + 4
        painter.draw_cached(draw_rich_text, self._foot(), MUTED, Align.LEFT, at=at, opacity=opacity)

    @property
    def _next_tab(self) -> NotesTab:
        return self._tabs[(self._tabs.index(self.tab) + 1) % len(self._tabs)]

    def _foot(self) -> RichText:
        """Names the two controls, or as much as fits on a line if their labels are long."""
        words = f"[cycle] {self._next_tab.name.lower()}"
        if self._has_more:
            words += "  [use] *more*"
        text = layout_text(words, self.bounds.width - 2 * PADDING_PX, self._names)
        return text._replace(lines=text.lines[:1])

    def _click(self, x: float, y: float) -> None:
        if y < self.bounds.top + TABS_PX:
            self._show(self._tabs[int(self.bounds.fraction_across(x) * len(self._tabs))])
        elif y >= self.bounds.bottom - FOOT_PX and x < self.bounds.left + self.bounds.width // 2:
            self._show(self._next_tab)
        elif self._has_more:
            self._turn_page()

    def _show(self, tab: NotesTab) -> None:
        self.tab, self._page_number = tab, 0

    def _turn_page(self) -> None:
        if self._has_more:
            self._page_number += 1
        else:
            self._show(self._next_tab)


def _draw_tabs(
    painter: Painter, tabs: tuple[NotesTab, ...], shown: NotesTab, width: int, height: int
) -> None:
    draw_panel(painter, Rect(0, 0, width, height))
    painter.rect(1, TABS_PX, (width - 2, 1), PANEL_EDGE)
    tab_px = (width - 2) // len(tabs)
    for index, tab in enumerate(tabs):
        left = 1 + index * tab_px
        if tab is shown:
            painter.rect(left, 1, (tab_px, TABS_PX - 1), FOCUS)
            painter.rect(left, TABS_PX - 1, (tab_px, 2), HIGHLIGHT)
        opacity = 1.0 if tab is shown else IDLE_TAB_OPACITY
        painter.icon(tab.value, 0, left + tab_px // 2, TABS_PX // 2, opacity=opacity)
