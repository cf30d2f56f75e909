"""Sliders down the side of the picture, which change the night while it goes on."""

from collections.abc import Callable
from itertools import starmap
from typing import Any

from coven_rush.content.dotted_keys import changed, value_at
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.ui.tuning_panel import Knob, knobs
from coven_rush.gfx.projection import is_tall
from coven_rush.input.controls import USUAL_NAMES, Controls, Gesture
from coven_rush.ui.menus.page_stack import Names
from coven_rush.ui.menus.settings import SettingRows
from coven_rush.ui.painter import Align, Pen
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.rich_text import draw_phrase, phrase
from coven_rush.ui.theme import HIGHLIGHT, MUTED, TRACK
from coven_rush.ui.widgets.buttons import Heading, Push
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.row import PADDING_PX, Bound, Box
from coven_rush.ui.widgets.shapes import plate
from coven_rush.ui.widgets.value_rows import Scale, Slider

WIDTH_PX = 224
TOP_PX = 42
TITLE_PX = 18
FOOT_PX = 16
MARGIN_PX = 5
UNDER_PX = 18
ABOVE_HER_PX = 48
"""In a tall picture the panel cannot stand beside her, so it ends this far above the middle."""
FOLDED_PX = 110
AT_LIBERTY = "She can fly while the pointer is off the panel"


class TuningPanel:
    def __init__(
        self, tuning: Tuning, preferences: Preferences, confirm: Callable[[Tuning], None]
    ) -> None:
        self.tuning = tuning
        self.in_hand = True
        """Whether the controls work the panel. If not they fly the witch, to try what is set."""
        self.closed = False
        self._folded = False
        """To its title, out of her way, once she flies."""
        self._names: Names = USUAL_NAMES
        rows = SettingRows(preferences)
        self.menu = Menu(
            [
                *rows.look(),
                Heading("Night"),
                *starmap(self._slider, knobs().items()),
                rows.switch("No knockouts", "assists.no_knockouts"),
                Push("Try it", self._let_her_fly, help="Folds the panel away while she flies"),
                Push("Confirm", lambda: confirm(self.tuning), help="Writes a tuning file"),
            ]
        )

    def heed(self, controls: Controls, picture: tuple[int, int]) -> bool:
        """Says whether anything happened that is worth a tick."""
        self._names, gestures = controls.names, controls.gestures
        if controls.pointer:
            self._follow_pointer(controls, self._plate(picture), *controls.pointer)
        if Gesture.PAUSE in gestures or (self.in_hand and Gesture.BACK in gestures):
            self.closed, self.in_hand, self._folded = self.in_hand, True, False
            return True
        playing = controls.held != 0 or any(controls.move)
        self._folded = not self.in_hand and (self._folded or playing)
        return self.in_hand and self.menu.heed(controls, self.menu_box(picture))

    def draw(self, pen: Pen, picture: tuple[int, int]) -> None:
        box, rows = self._plate(picture), self.menu_box(picture)
        plate(pen, box)
        top = box.top + MARGIN_PX + 2
        pen.text("Tuning", box.left + MARGIN_PX + PADDING_PX, top, HIGHLIGHT, Align.LEFT)
        way = phrase("[back] close" if self.in_hand else "[pause] tune", box.width, self._names)
        pen.stamp(draw_phrase, way, MUTED, Align.RIGHT, at=(rows.right - PADDING_PX, top))
        if self._folded:
            return
        self.menu.draw(pen, rows, active=self.in_hand)
        pen.panel(rows.left, rows.bottom + 1, rows.width, 1, 1.0, TRACK)
        help = self.menu.focus.help if self.in_hand else AT_LIBERTY
        pen.text(help, box.middle, rows.bottom + MARGIN_PX, MUTED)

    def menu_box(self, picture: tuple[int, int]) -> Box:
        bottom = picture[1] // 2 - ABOVE_HER_PX if is_tall(picture) else picture[1] - UNDER_PX
        room_px = bottom - TOP_PX - TITLE_PX - FOOT_PX
        left = picture[0] - WIDTH_PX - 2 * MARGIN_PX
        return Box(left, TOP_PX + TITLE_PX, WIDTH_PX, min(self.menu.height, room_px))

    def _plate(self, picture: tuple[int, int]) -> Box:
        left, _, width, height = rows = self.menu_box(picture)
        if self._folded:
            return Box(rows.right + MARGIN_PX - FOLDED_PX, TOP_PX, FOLDED_PX, TITLE_PX + 3)
        return Box(left - MARGIN_PX, TOP_PX, width + 2 * MARGIN_PX, TITLE_PX + height + FOOT_PX)

    def _follow_pointer(self, controls: Controls, box: Box, x: float, y: float) -> None:
        """Neither a drag that strays off the panel nor her aim sweeping over it changes hands."""
        busy = controls.clicking or any(controls.move)
        if Gesture.CLICK in controls.gestures:
            on_close = x > box.middle and y < box.top + TITLE_PX
            self.closed = self.in_hand and on_close and box.holds(x, y)
            self.in_hand = box.holds(x, y)
        elif Gesture.POINT in controls.gestures and not busy:
            self.in_hand = box.holds(x, y)

    def _let_her_fly(self) -> None:
        self.in_hand, self._folded = False, True

    def _slider(self, key: str, knob: Knob) -> Slider:
        def turn(value: Any) -> None:
            self.tuning = changed(self.tuning, key, float(value))

        bound = Bound(lambda: value_at(self.tuning, key), turn)
        scale = Scale(knob.least, knob.most, knob.step)
        return Slider(knob.label, bound, scale, f"{{:g}} {knob.unit}".rstrip().format, knob.help)
