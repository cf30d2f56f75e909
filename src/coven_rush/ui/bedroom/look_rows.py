"""The menu rows that change one item of the witch's look, generated from its schema."""

from collections.abc import Callable
from functools import cached_property
from typing import get_args

from msgspec import inspect, structs

from coven_rush.content.art.bedroom import room
from coven_rush.content.art.witch_looks import Look
from coven_rush.content.base_record import DataRecord
from coven_rush.gfx.colour import rgb
from coven_rush.ui.bedroom.prize_look_row import PrizeLookRow
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.rich_text import display_name
from coven_rush.ui.theme import HIGHLIGHT, MUTED, SECTION_HEADER, TEXT
from coven_rush.ui.widgets.button_rows import ToggleRow
from coven_rush.ui.widgets.colour_picker import ColourPicker
from coven_rush.ui.widgets.menu_row import PADDING_PX, TEXT_DOWN_PX, MenuRow, Rect
from coven_rush.ui.widgets.shapes import draw_arrowhead
from coven_rush.ui.widgets.value_rows import CENTRE_DOWN_PX, ChoiceRow, SliderRange, SliderRow

SLIDER_STEP = 0.05
CHIP_PITCH_PX = 7
COLLAPSED_OPACITY = 0.7


class ItemHeader(MenuRow):
    """The header of one item's section in the creator. Pressing it shows or hides its `rows`."""

    def __init__(
        self,
        item: str,
        preferences: Preferences,
        on_press: Callable[["ItemHeader"], None],
        on_toggle_picker: Callable[[ColourPicker], None],
        prize_row: PrizeLookRow | None,
    ) -> None:
        super().__init__(item.capitalize())
        self.item, self._prize_row = item, prize_row
        self._preferences, self._on_toggle_picker = preferences, on_toggle_picker
        self._value, self._on_press = preferences.bind(f"look.{item}"), on_press
        self.is_open = False

    @cached_property
    def rows(self) -> list[MenuRow]:
        return _rows_of(self.item, self._preferences, self._on_toggle_picker, self._prize_row)

    def confirm(self) -> None:
        self._on_press(self)

    def adjust(self, direction: int) -> None:
        if self.is_open != (direction > 0):
            self._on_press(self)

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        if not focused:
            opacity = 1.0 if self.is_open else COLLAPSED_OPACITY
            painter.rounded_rect(
                rect.left, rect.top + 1, rect.width, rect.height - 1, opacity, SECTION_HEADER
            )
        colour = HIGHLIGHT if self.is_open else TEXT
        painter.text(
            self.label, rect.left + PADDING_PX, rect.top + TEXT_DOWN_PX, colour, Align.LEFT
        )
        right, centre_y = rect.right - PADDING_PX - 1, rect.top + CENTRE_DOWN_PX
        painter.draw_cached(_draw_chips, _colours_of(self._value.get()), at=(right, centre_y))
        if self.is_open:
            painter.rect(right - 4, centre_y, (5, 1), HIGHLIGHT)
        else:
            draw_arrowhead(painter, right, centre_y, 1, MUTED)


def _rows_of(
    item: str,
    preferences: Preferences,
    on_toggle_picker: Callable[[ColourPicker], None],
    prize_row: PrizeLookRow | None,
) -> list[MenuRow]:
    default = getattr(Look(), item)
    rows: list[MenuRow] = []
    for field in structs.fields(default):
        label = display_name(field.name).capitalize()
        value = preferences.bind(f"look.{item}.{field.name}")
        match inspect.type_info(field.type):
            case inspect.LiteralType() if prize_row and prize_row.key == f"{item}.{field.name}":
                rows += [prize_row.stepper(label, get_args(field.type)), prize_row]
            case inspect.LiteralType():
                names = {option: display_name(option) for option in get_args(field.type)}
                rows.append(ChoiceRow(label, value, names))
            case inspect.FloatType(ge=minimum, le=maximum) if (
                minimum is not None and maximum is not None
            ):
                rows.append(
                    SliderRow(
                        label, value, SliderRange(float(minimum), float(maximum), SLIDER_STEP)
                    )
                )
            case inspect.BoolType():
                rows.append(ToggleRow(label, value))
            case _:
                # The default colour comes first, so that the player can always return to it.
                swatches = room().skin_swatches if field.name == "skin_colour" else room().swatches
                choices = list(dict.fromkeys([field.default, *swatches]))
                rows.append(ColourPicker(label, value, choices, on_toggle_picker))
    return rows


def _colours_of(item: DataRecord) -> tuple[str, ...]:
    return tuple(value for key, value in structs.asdict(item).items() if key.endswith("colour"))


def _draw_chips(painter: Painter, colours: tuple[str, ...]) -> None:
    for index, colour in enumerate(colours):
        left = -CHIP_PITCH_PX * (len(colours) + 1 - index)
        painter.rect(left, -2, (CHIP_PITCH_PX - 2, 5), rgb(colour))
