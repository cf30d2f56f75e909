"""House rules, which make an encore or tonight's party harder."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.ui.font import font


class HouseRule(DataRecord):
    name: Annotated[str, Meta(min_length=1, max_length=18)]
    says: Annotated[str, Meta(min_length=1, max_length=48)]
    scales: dict[str, float]
    """A factor for each knob, by its dotted key. Factors stack, and suit any island."""

    def __post_init__(self) -> None:
        font().check_text("name", self.name)
        font().check_text("says", self.says)


@cache
def house_rules() -> dict[str, HouseRule]:
    """In the order that the encores add them."""
    return read_record(DATA_FOLDER / "tour" / "house_rules.toml", dict[ContentName, HouseRule])
