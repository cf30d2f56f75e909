"""Sliders down the side of the picture, which change the night while it goes on."""

from collections.abc import Callable
from typing import Any, NamedTuple

from coven_rush.content.paths import changed, value_at
from coven_rush.content.tuning import Tuning
from coven_rush.ui.controls import Controls
from coven_rush.ui.menus.settings import look_rows
from coven_rush.ui.pen import Pen
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.buttons import Heading, Push, Switch
from coven_rush.ui.widgets.dials import Scale, Slider
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.row import Bound, Box
from coven_rush.ui.widgets.shapes import plate

WIDTH_PX = 224
TOP_PX = 40
MARGIN_PX = 5


class Knob(NamedTuple):
    """One that the rules read at each step, so that a change takes hold at once."""

    label: str
    key: str
    scale: Scale
    unit: str = ""


KNOBS = (
    Knob("Boot", "boot.ring_s", Scale(least=10, most=400, step=10), " s"),
    Knob("Wave interval", "waves.interval_s", Scale(least=20, most=400, step=10), " s"),
    Knob("Loss penalty", "waves.loss_penalty_s", Scale(least=0, most=120, step=2), " s"),
    Knob("Growth", "growth.creatures_per_wave", Scale(least=0, most=2, step=0.05)),
    Knob("Gatecrashers", "waves.gatecrashers_per_wave", Scale(least=0, most=1, step=0.05)),
    Knob("Ground speed", "witch.ground_speed_mps", Scale(least=10, most=35, step=0.25)),
    Knob("Air speed", "witch.air_speed_mps", Scale(least=24, most=80, step=1)),
    Knob("Between throws", "letters.interval_s", Scale(least=0.2, most=1, step=0.05), " s"),
    Knob("Letter range", "letters.range_m", Scale(least=15, most=60, step=1), " m"),
    Knob("Blink", "blink.distance_m", Scale(least=4, most=20, step=1), " m"),
)


class TuningPanel:
    def __init__(
        self, tuning: Tuning, preferences: Preferences, confirm: Callable[[Tuning], None]
    ) -> None:
        self.tuning = tuning
        self._menu = Menu(
            [
                Heading("Picture"),
                *look_rows(preferences),
                Heading("Night"),
                *map(self._slider, KNOBS),
                Switch("No knockouts", preferences.bound("assists.no_knockouts")),
                Push("Confirm", lambda: confirm(self.tuning), says=lambda: "write a tuning file"),
            ]
        )

    def heed(self, controls: Controls, picture: tuple[int, int]) -> bool:
        return self._menu.heed(controls, self._box(picture))

    def draw(self, pen: Pen, picture: tuple[int, int]) -> None:
        left, top, width, height = box = self._box(picture)
        plate(pen, Box(left - 4, top - 2, width + 8, height + 6), opacity=0.85)
        self._menu.draw(pen, box)

    def _slider(self, knob: Knob) -> Slider:
        def turn(value: Any) -> None:
            self.tuning = changed(self.tuning, knob.key, float(value))

        bound = Bound(lambda: value_at(self.tuning, knob.key), turn)
        return Slider(knob.label, bound, knob.scale, lambda value: f"{value:g}{knob.unit}")

    def _box(self, picture: tuple[int, int]) -> Box:
        height = min(self._menu.height, picture[1] - TOP_PX - 4 * MARGIN_PX)
        return Box(picture[0] - WIDTH_PX - 2 * MARGIN_PX, TOP_PX, WIDTH_PX, height)
