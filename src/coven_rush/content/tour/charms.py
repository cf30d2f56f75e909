"""Charms. She wears one on the Tour, and it changes how the night starts."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, field

from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.ui.font import font

CompanionLevel = Literal["baby", "young", "adult"]


class Charm(DataRecord):
    name: Annotated[str, Meta(min_length=1, max_length=18)]
    says: Annotated[str, Meta(min_length=1, max_length=48)]
    companions: tuple[CompanionLevel, ...] = ("young",)
    """Who comes as her plus-one."""
    favours: tuple[ContentName, ...] = ()
    """Those that she starts with. Each mention is a rank."""
    offers: Annotated[int, Meta(ge=0, le=10)] = 0
    """Favours that she chooses as the night starts."""
    scales: dict[str, float] = field(default_factory=dict)
    """A factor for each knob, by its dotted key."""

    def __post_init__(self) -> None:
        font().check_text("name", self.name)
        font().check_text("says", self.says)


@cache
def charms() -> dict[str, Charm]:
    return read_record(DATA_FOLDER / "tour" / "charms.toml", dict[ContentName, Charm])
