"""A menu row for a colour, which expands into swatches and hue, richness and lightness sliders."""

import colorsys
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from coven_rush.content.base_record import to_hex
from coven_rush.gfx.colour import Rgb, rgb
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import BACKDROP, MUTED, TEXT
from coven_rush.ui.widgets.menu_row import PADDING_PX, MenuRow, Rect, ValueBinding
from coven_rush.ui.widgets.shapes import draw_rounded_rect
from coven_rush.ui.widgets.value_rows import SliderRange, SliderRow

CHIP_PX = (22, 9)
INDENT_PX = 6
CHANNELS = {"Hue": 0, "Richness": 2, "Lightness": 1}
"""Each slider's index in the HLS triple of `colorsys`."""
CHANNEL_RANGE = SliderRange(minimum=0, maximum=1, step=0.02)


class ColourPicker(MenuRow):
    """Pressing it calls `on_toggle`, and the menu's owner then shows or hides its `rows`."""

    def __init__(
        self,
        label: str,
        value: ValueBinding[str],
        swatches: Sequence[str],
        on_toggle: Callable[["ColourPicker"], None],
    ) -> None:
        super().__init__(label)
        self._value, self._on_toggle = value, on_toggle
        self._last_colour = ""
        self._hls: list[float] = []
        self._swatches = _SwatchRow(value, swatches)
        self.rows: list[MenuRow] = [self._swatches]
        for name, channel in CHANNELS.items():
            level = ValueBinding(partial(self._level, channel), partial(self._set_level, channel))
            self.rows.append(_GradientSlider(name, level, partial(self._with_level, channel)))

    def confirm(self) -> None:
        self._on_toggle(self)

    def adjust(self, direction: int) -> None:
        self._swatches.adjust(direction)

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        super().draw(painter, rect, focused=focused)
        width, height = CHIP_PX
        chip = Rect(rect.right - PADDING_PX - width, rect.top + 2, width, height)
        draw_rounded_rect(painter, chip, rgb(self._value.get()))

    def _levels(self) -> list[float]:
        # Recomputed only when the colour changes elsewhere, or a grey would lose its hue.
        if (colour := self._value.get()) != self._last_colour:
            self._last_colour, self._hls = colour, list(colorsys.rgb_to_hls(*rgb(colour)))
        return self._hls

    def _level(self, channel: int) -> float:
        return self._levels()[channel]

    def _with_level(self, channel: int, level: float) -> Rgb:
        levels = self._levels().copy()
        levels[channel] = level
        return colorsys.hls_to_rgb(*levels)

    def _set_level(self, channel: int, level: float) -> None:
        colour = self._with_level(channel, level)
        self._hls[channel] = level
        self._last_colour = to_hex(colour)
        self._value.set(self._last_colour)


class _SwatchRow(MenuRow):
    def __init__(self, value: ValueBinding[str], colours: Sequence[str]) -> None:
        super().__init__("")
        self._value, self._colours = value, colours

    def adjust(self, direction: int) -> None:
        value = self._value.get()
        index = self._colours.index(value) + direction if value in self._colours else 0
        self._value.set(self._colours[index % len(self._colours)])

    def confirm(self) -> None:
        self.adjust(1)

    def click(self, rect: Rect, x: float, y: float) -> None:
        self.drag(rect, x)

    def drag(self, rect: Rect, x: float) -> None:
        index = int(self._strip(rect).fraction_across(x) * len(self._colours))
        self._value.set(self._colours[min(index, len(self._colours) - 1)])

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        strip = self._strip(rect)
        pitch = strip.width // len(self._colours)
        lefts = strip.left + pitch * np.arange(len(self._colours))
        if (value := self._value.get()) in self._colours:
            left = int(lefts[self._colours.index(value)])
            painter.rect(
                left - 1, strip.top - 2, (pitch + 1, strip.height + 4), TEXT if focused else MUTED
            )
            painter.rect(left, strip.top - 1, (pitch - 1, strip.height + 2), BACKDROP)
        painter.rects(lefts, strip.top, (pitch - 1, strip.height), list(map(rgb, self._colours)))

    def _strip(self, rect: Rect) -> Rect:
        available_width = rect.width - 2 * PADDING_PX - INDENT_PX
        width = available_width - available_width % len(self._colours)
        return Rect(rect.right - PADDING_PX - width + 1, rect.top + 3, width, rect.height - 6)


class _GradientSlider(SliderRow):
    """A slider whose track shows the colour that each position would give."""

    def __init__(
        self, label: str, value: ValueBinding[float], colour_at: Callable[[float], Rgb]
    ) -> None:
        super().__init__(f"  {label}", value, CHANNEL_RANGE)
        self._colour_at = colour_at

    def _draw_track(self, painter: Painter, track: Rect, filled: int) -> None:
        steps = np.arange(0, track.width, 3)
        colours = [self._colour_at(step / track.width) for step in steps.tolist()]
        painter.rects(track.left + steps, track.top - 1, (3, track.height + 2), colours)
