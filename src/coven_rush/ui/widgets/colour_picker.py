"""A row that unfolds into swatches, and hue, richness and lightness sliders."""

import colorsys
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from coven_rush.content.art.colours import written
from coven_rush.gfx.colour import Rgb, rgb
from coven_rush.ui.painter import Pen
from coven_rush.ui.theme import BACKDROP, MUTED, TEXT
from coven_rush.ui.widgets.row import PADDING_PX, Bound, Box, Row
from coven_rush.ui.widgets.shapes import lozenge
from coven_rush.ui.widgets.value_rows import Scale, Slider

CHIP_PX = (22, 9)
INDENT_PX = 6
CHANNELS = {"Hue": 0, "Richness": 2, "Lightness": 1}
"""Each one's place in a colour as `colorsys` has it."""
NOTCHES = Scale(least=0, most=1, step=0.02)


class ColourPicker(Row):
    """Pressing it calls `unfold`, and whoever holds the menu then shows or hides its `rows`."""

    def __init__(
        self,
        label: str,
        value: Bound[str],
        swatches: Sequence[str],
        unfold: Callable[["ColourPicker"], None],
    ) -> None:
        super().__init__(label)
        self._value, self._unfold = value, unfold
        self._mixed = ""
        self._mixture: list[float] = []
        self._swatches = _Swatches(value, swatches)
        self.rows: list[Row] = [self._swatches]
        for name, channel in CHANNELS.items():
            level = Bound(partial(self._level, channel), partial(self._set_level, channel))
            self.rows.append(_Gradient(name, level, partial(self._with_level, channel)))

    def confirm(self) -> None:
        self._unfold(self)

    def nudge(self, direction: int) -> None:
        self._swatches.nudge(direction)

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        super().draw(pen, box, focused=focused)
        width, height = CHIP_PX
        chip = Box(box.right - PADDING_PX - width, box.top + 2, width, height)
        lozenge(pen, chip, rgb(self._value.get()))

    def _levels(self) -> list[float]:
        # Kept while the colour is its own, or a grey would forget its hue.
        if (colour := self._value.get()) != self._mixed:
            self._mixed, self._mixture = colour, list(colorsys.rgb_to_hls(*rgb(colour)))
        return self._mixture

    def _level(self, channel: int) -> float:
        return self._levels()[channel]

    def _with_level(self, channel: int, level: float) -> Rgb:
        levels = self._levels().copy()
        levels[channel] = level
        return colorsys.hls_to_rgb(*levels)

    def _set_level(self, channel: int, level: float) -> None:
        colour = self._with_level(channel, level)
        self._mixture[channel] = level
        self._mixed = written(colour)
        self._value.set(self._mixed)


class _Swatches(Row):
    def __init__(self, value: Bound[str], colours: Sequence[str]) -> None:
        super().__init__("")
        self._value, self._colours = value, colours

    def nudge(self, direction: int) -> None:
        value = self._value.get()
        place = self._colours.index(value) + direction if value in self._colours else 0
        self._value.set(self._colours[place % len(self._colours)])

    def confirm(self) -> None:
        self.nudge(1)

    def click(self, box: Box, x: float, y: float) -> None:
        self.drag(box, x)

    def drag(self, box: Box, x: float) -> None:
        place = int(self._strip(box).share_across(x) * len(self._colours))
        self._value.set(self._colours[min(place, len(self._colours) - 1)])

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        strip = self._strip(box)
        pitch = strip.width // len(self._colours)
        lefts = strip.left + pitch * np.arange(len(self._colours))
        if (value := self._value.get()) in self._colours:
            left = int(lefts[self._colours.index(value)])
            pen.box(
                left - 1, strip.top - 2, (pitch + 1, strip.height + 4), TEXT if focused else MUTED
            )
            pen.box(left, strip.top - 1, (pitch - 1, strip.height + 2), BACKDROP)
        pen.box(lefts, strip.top, (pitch - 1, strip.height), list(map(rgb, self._colours)))

    def _strip(self, box: Box) -> Box:
        room = box.width - 2 * PADDING_PX - INDENT_PX
        width = room - room % len(self._colours)
        return Box(box.right - PADDING_PX - width + 1, box.top + 3, width, box.height - 6)


class _Gradient(Slider):
    """Its track shows the colour that each place on it would give."""

    def __init__(self, label: str, value: Bound[float], colour_at: Callable[[float], Rgb]) -> None:
        super().__init__(f"  {label}", value, NOTCHES)
        self._colour_at = colour_at

    def _draw_track(self, pen: Pen, track: Box, filled: int) -> None:
        steps = np.arange(0, track.width, 3)
        colours = [self._colour_at(step / track.width) for step in steps.tolist()]
        pen.box(track.left + steps, track.top - 1, (3, track.height + 2), colours)
