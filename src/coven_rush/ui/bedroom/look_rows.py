"""The rows that change one item of her look, made from its schema."""

from collections.abc import Callable
from typing import get_args

import numpy as np
from msgspec import inspect, structs

from coven_rush.content.art.bedroom import room
from coven_rush.content.art.looks import Look
from coven_rush.content.schema import Record
from coven_rush.gfx.colour import Rgb, rgb
from coven_rush.ui.painter import Align, Pen
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.rich_text import spoken
from coven_rush.ui.theme import HIGHLIGHT, MUTED, SECTION_HEADER, TEXT
from coven_rush.ui.widgets.buttons import Switch
from coven_rush.ui.widgets.colour_picker import ColourPicker
from coven_rush.ui.widgets.row import PADDING_PX, TEXT_DOWN_PX, Box, Row
from coven_rush.ui.widgets.shapes import arrowhead
from coven_rush.ui.widgets.value_rows import MIDDLE_DOWN_PX, Choice, Scale, Slider

NOTCH = 0.05
CHIP_PITCH_PX = 7
SHUT_OPACITY = 0.7


class Lid(Row):
    """The top of an item's box, which opens and shuts it."""

    def __init__(
        self,
        item: str,
        preferences: Preferences,
        press: Callable[["Lid"], None],
        unfold: Callable[[ColourPicker], None],
    ) -> None:
        super().__init__(item.capitalize())
        self.item, self.rows = item, _rows_of(item, preferences, unfold)
        self._worn, self._press = preferences.bound(f"look.{item}"), press
        self.is_open = False

    def confirm(self) -> None:
        self._press(self)

    def nudge(self, direction: int) -> None:
        if self.is_open != (direction > 0):
            self._press(self)

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        if not focused:
            opacity = 1.0 if self.is_open else SHUT_OPACITY
            pen.panel(box.left, box.top + 1, box.width, box.height - 1, opacity, SECTION_HEADER)
        ink = HIGHLIGHT if self.is_open else TEXT
        pen.text(self.label, box.left + PADDING_PX, box.top + TEXT_DOWN_PX, ink, Align.LEFT)
        right, middle = box.right - PADDING_PX - 1, box.top + MIDDLE_DOWN_PX
        colours = _colours_of(self._worn.get())
        lefts = right - CHIP_PITCH_PX * (len(colours) + 1 - np.arange(len(colours)))
        pen.box(lefts, middle - 2, (CHIP_PITCH_PX - 2, 5), colours)
        if self.is_open:
            pen.box(right - 4, middle, (5, 1), HIGHLIGHT)
        else:
            arrowhead(pen, right, middle, 1, MUTED)


def _rows_of(
    item: str, preferences: Preferences, unfold: Callable[[ColourPicker], None]
) -> list[Row]:
    usual = getattr(Look(), item)
    rows: list[Row] = []
    for field in structs.fields(usual):
        label = spoken(field.name).capitalize()
        value = preferences.bound(f"look.{item}.{field.name}")
        match inspect.type_info(field.type):
            case inspect.LiteralType():
                names = {option: spoken(option) for option in get_args(field.type)}
                rows.append(Choice(label, value, names))
            case inspect.FloatType(ge=least, le=most) if least is not None and most is not None:
                rows.append(Slider(label, value, Scale(float(least), float(most), NOTCH)))
            case inspect.BoolType():
                rows.append(Switch(label, value))
            case _:
                # Her own comes first, so that it can always be had back.
                swatches = room().skin_swatches if field.name == "skin_colour" else room().swatches
                choices = list(dict.fromkeys([field.default, *swatches]))
                rows.append(ColourPicker(label, value, choices, unfold))
    return rows


def _colours_of(item: Record) -> list[Rgb]:
    return [rgb(value) for key, value in structs.asdict(item).items() if key.endswith("colour")]
