"""The sea chart's input: what has the focus, and what keys, a pad and the pointer do to it."""

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.ui.sea_chart.buttons import arrow_at
from coven_rush.ui.sea_chart.encore_page import rung_rects
from coven_rush.ui.sea_chart.kit_pages import kit_cells, with_unwon_charms
from coven_rush.ui.sea_chart.layout import KIT_ROWS, CardSpace, ChartFocus, SeaChartLayout
from coven_rush.ui.sea_chart.selection import ChartOptions, ChartSelection
from coven_rush.ui.widgets.menu import ADJUSTMENTS, FOCUS_STEPS

FOOTER = (ChartFocus.BACK, ChartFocus.PARTY)


class ChartNavigation:
    """While Sail has the focus, left and right choose the island."""

    def __init__(self, selection: ChartSelection) -> None:
        self.selection = selection
        self.focus = ChartFocus.SAIL
        self.pressed: ChartFocus | None = None
        """The button that closes the chart, once one has been pressed."""
        self.pointed_island: str | None = None
        self.uses_pointer = False

    @property
    def rows(self) -> tuple[ChartFocus, ...]:
        """An island has no row of encores until it is won."""
        return KIT_ROWS if self.selection.encore.has_choice else KIT_ROWS[1:]

    def options_of(self, row: ChartFocus) -> ChartOptions[int] | ChartOptions[str | None]:
        if row is ChartFocus.ENCORE:
            return self.selection.encore
        return self.selection.plus_one if row is ChartFocus.PLUS_ONE else self.selection.charm

    def page_space(self, layout: SeaChartLayout) -> CardSpace:
        return layout.page_above(self.rows[0])

    def handle_input(self, controls: Controls, layout: SeaChartLayout) -> bool:
        """Returns whether anything responded, so that a tick can sound."""
        before = self._state()
        for gesture in controls.gestures:
            if self.pressed:
                break
            if controls.pointer and gesture in (Gesture.POINTER_MOVED, Gesture.CLICK):
                self._point(layout, *controls.pointer)
                if gesture is Gesture.CLICK:
                    self._click(layout, *controls.pointer)
            else:
                self._handle_key(gesture)
        return self._state() != before

    def _state(self) -> tuple[object, ...]:
        rows = (self.options_of(row).index for row in KIT_ROWS)
        return self.focus, self.pressed, self.selection.island.index, *rows

    def _handle_key(self, gesture: Gesture) -> None:
        if gesture in FOCUS_STEPS:
            order = [*self.rows, ChartFocus.SAIL, ChartFocus.PARTY, ChartFocus.BACK]
            self.focus = order[(order.index(self.focus) + FOCUS_STEPS[gesture]) % len(order)]
        elif gesture in ADJUSTMENTS:
            self._adjust(ADJUSTMENTS[gesture])
        elif gesture not in (Gesture.CONFIRM, Gesture.BACK):
            return
        elif self.focus in KIT_ROWS:
            self.focus = ChartFocus.SAIL
        else:
            self._press(self.focus if gesture is Gesture.CONFIRM else ChartFocus.BACK)
        self.uses_pointer, self.pointed_island = False, None

    def _adjust(self, direction: int) -> None:
        if self.focus in FOOTER:
            self.focus = FOOTER[direction > 0]
        elif self.focus in KIT_ROWS:
            self.options_of(self.focus).step(direction)
        else:
            self.selection.island.step(direction)

    def _press(self, button: ChartFocus) -> None:
        if button is not ChartFocus.SAIL or self.selection.can_sail:
            self.pressed = button

    def _point(self, layout: SeaChartLayout, x: float, y: float) -> None:
        """A row opens only to a click, or the way to its page would open the rows above it."""
        self.uses_pointer = True
        if button := _control_at(layout, (ChartFocus.SAIL, *FOOTER), x, y):
            self.focus = button
        elif self.focus in FOOTER:
            self.focus = ChartFocus.SAIL
        names = self.selection.island.options
        self.pointed_island = next((name for name in names if _is_on(layout, name, x, y)), None)

    def _click(self, layout: SeaChartLayout, x: float, y: float) -> None:
        if self.pointed_island:
            island = self.selection.island
            island.index, self.focus = island.options.index(self.pointed_island), ChartFocus.SAIL
        elif button := _control_at(layout, (ChartFocus.SAIL, *FOOTER), x, y):
            self._press(button)
        elif row := _control_at(layout, self.rows, x, y):
            rect = layout.control(row)
            direction = arrow_at(x - rect.left, rect.width)
            self.options_of(row).step(direction)
            self.focus = ChartFocus.SAIL if row is self.focus and not direction else row
        elif self.focus in KIT_ROWS:
            self._click_page(layout, x - layout.inside_card.left, y - layout.inside_card.top)

    def _click_page(self, layout: SeaChartLayout, x: float, y: float) -> None:
        options, space = self.options_of(self.focus), self.page_space(layout)
        if self.focus is ChartFocus.ENCORE:
            cells = dict(enumerate(rung_rects(space)))
        elif self.focus is ChartFocus.CHARM:
            shown = with_unwon_charms(self.selection.charm.options)
            cells = kit_cells(len(shown), options.index, space)
        else:
            cells = kit_cells(len(options.options), options.index, space)
        for index, rect in cells.items():
            if rect.contains(x, y) and index < len(options.options):
                options.index = index


def _is_on(layout: SeaChartLayout, island: str, x: float, y: float) -> bool:
    return layout.island_rect(island).contains(x, y) or layout.plate_rect(island).contains(x, y)


def _control_at(
    layout: SeaChartLayout, controls: tuple[ChartFocus, ...], x: float, y: float
) -> ChartFocus | None:
    return next((each for each in controls if layout.control(each).contains(x, y)), None)
