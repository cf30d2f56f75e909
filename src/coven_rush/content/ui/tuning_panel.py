"""The knobs that the tuning panel offers."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import DataRecord
from coven_rush.content.loading import read_record
from coven_rush.content.ui.hud_text_and_colours import FOLDER

KnobValue = Annotated[float, Meta(ge=0, le=1000)]


class Knob(DataRecord):
    label: str
    help: str
    least: KnobValue
    most: KnobValue
    step: Annotated[float, Meta(gt=0, le=100)]
    unit: str = ""


@cache
def knobs() -> dict[str, Knob]:
    """The panel's knobs, by their dotted keys in the tuning."""
    return read_record(FOLDER / "knobs.toml", dict[str, Knob])
