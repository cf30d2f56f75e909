"""The tuning panel: sliders at the side of the canvas that change the night while it goes on."""

from collections.abc import Callable
from itertools import starmap
from typing import Any

from coven_rush.content.dotted_keys import value_at, with_value
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.ui.tuning_panel import Knob, knobs
from coven_rush.gfx.viewport import is_tall
from coven_rush.input.controls_snapshot import DEFAULT_CONTROL_NAMES, Controls, Gesture
from coven_rush.ui.menus.page_stack import ControlNames
from coven_rush.ui.menus.settings import SettingRows
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.theme import HIGHLIGHT, MUTED, TRACK
from coven_rush.ui.widgets.button_rows import ButtonRow, HeadingRow
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.menu_row import PADDING_PX, Rect, ValueBinding
from coven_rush.ui.widgets.shapes import draw_panel
from coven_rush.ui.widgets.value_rows import SliderRange, SliderRow

WIDTH_PX = 224
TOP_PX = 42
TITLE_PX = 18
FOOTER_PX = 16
MARGIN_PX = 5
UNDER_PX = 18
ABOVE_WITCH_PX = 48
"""On a tall canvas the panel cannot fit beside the witch, so it ends this far above her."""
COLLAPSED_PX = 110
UNFOCUSED_HELP = "She can fly while the pointer is off the panel"


class TuningPanel:
    def __init__(
        self, tuning: Tuning, preferences: Preferences, on_confirm: Callable[[Tuning], None]
    ) -> None:
        self.tuning = tuning
        self.has_focus = True
        """Whether input goes to the panel. If not, it flies the witch to try the new values."""
        self.closed = False
        self._collapsed = False
        """Whether only the title shows, which keeps the panel out of the way as the witch flies."""
        self._names: ControlNames = DEFAULT_CONTROL_NAMES
        rows = SettingRows(preferences)
        self.menu = Menu(
            [
                *rows.shared_display(),
                HeadingRow("Night"),
                *starmap(self._slider, knobs().items()),
                rows.toggle("No knockouts", "assists.no_knockouts"),
                ButtonRow(
                    "Try it", self._release_focus, help="Folds the panel away while she flies"
                ),
                ButtonRow("Confirm", lambda: on_confirm(self.tuning), help="Writes a tuning file"),
            ]
        )

    def handle_input(self, controls: Controls, canvas_size: tuple[int, int]) -> bool:
        """Returns whether the input did something, so that a tick can sound."""
        self._names, gestures = controls.names, controls.gestures
        if controls.pointer:
            self._handle_pointer(controls, self._panel_rect(canvas_size), *controls.pointer)
        if Gesture.PAUSE in gestures or (self.has_focus and Gesture.BACK in gestures):
            self.closed, self.has_focus, self._collapsed = self.has_focus, True, False
            return True
        playing = controls.held != 0 or any(controls.move)
        self._collapsed = not self.has_focus and (self._collapsed or playing)
        return self.has_focus and self.menu.handle_input(controls, self.menu_rect(canvas_size))

    def draw(self, painter: Painter, canvas_size: tuple[int, int]) -> None:
        rect, menu_rect = self._panel_rect(canvas_size), self.menu_rect(canvas_size)
        draw_panel(painter, rect)
        top = rect.top + MARGIN_PX + 2
        painter.text("Tuning", rect.left + MARGIN_PX + PADDING_PX, top, HIGHLIGHT, Align.LEFT)
        hint = layout_text(
            "[back] close" if self.has_focus else "[pause] tune", rect.width, self._names
        )
        painter.draw_cached(
            draw_rich_text, hint, MUTED, Align.RIGHT, at=(menu_rect.right - PADDING_PX, top)
        )
        if self._collapsed:
            return
        self.menu.draw(painter, menu_rect, active=self.has_focus)
        painter.rounded_rect(menu_rect.left, menu_rect.bottom + 1, menu_rect.width, 1, 1.0, TRACK)
        help = self.menu.focus.help if self.has_focus else UNFOCUSED_HELP
        painter.text(help, rect.centre_x, menu_rect.bottom + MARGIN_PX, MUTED)

    def menu_rect(self, canvas_size: tuple[int, int]) -> Rect:
        bottom = (
            canvas_size[1] // 2 - ABOVE_WITCH_PX
            if is_tall(canvas_size)
            else canvas_size[1] - UNDER_PX
        )
        available_px = bottom - TOP_PX - TITLE_PX - FOOTER_PX
        left = canvas_size[0] - WIDTH_PX - 2 * MARGIN_PX
        return Rect(left, TOP_PX + TITLE_PX, WIDTH_PX, min(self.menu.height, available_px))

    def _panel_rect(self, canvas_size: tuple[int, int]) -> Rect:
        left, _, width, height = menu_rect = self.menu_rect(canvas_size)
        if self._collapsed:
            return Rect(
                menu_rect.right + MARGIN_PX - COLLAPSED_PX, TOP_PX, COLLAPSED_PX, TITLE_PX + 3
            )
        return Rect(left - MARGIN_PX, TOP_PX, width + 2 * MARGIN_PX, TITLE_PX + height + FOOTER_PX)

    def _handle_pointer(self, controls: Controls, rect: Rect, x: float, y: float) -> None:
        """The focus follows the pointer, except in a drag or while the witch flies or throws."""
        busy = controls.pointer_down or any(controls.move)
        if Gesture.CLICK in controls.gestures:
            on_close = x > rect.centre_x and y < rect.top + TITLE_PX
            self.closed = self.has_focus and on_close and rect.contains(x, y)
            self.has_focus = rect.contains(x, y)
        elif Gesture.POINTER_MOVED in controls.gestures and not busy:
            self.has_focus = rect.contains(x, y)

    def _release_focus(self) -> None:
        self.has_focus, self._collapsed = False, True

    def _slider(self, key: str, knob: Knob) -> SliderRow:
        def set_value(value: Any) -> None:
            self.tuning = with_value(self.tuning, key, float(value))

        binding = ValueBinding(lambda: value_at(self.tuning, key), set_value)
        value_range = SliderRange(knob.least, knob.most, knob.step)
        return SliderRow(
            knob.label, binding, value_range, f"{{:g}} {knob.unit}".rstrip().format, knob.help
        )
