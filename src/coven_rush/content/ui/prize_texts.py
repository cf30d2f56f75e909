"""The words for each kind of prize, and for the prizes that have no record of their own."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.tour.prizes import PrizeKind


class PrizeKindText(DataRecord):
    label: str
    use: str
    """Where a player who has won one finds it."""


class PrizeText(DataRecord):
    name: Annotated[str, Meta(min_length=1, max_length=18)]
    says: Annotated[str, Meta(min_length=1, max_length=48)]


class PrizeTexts(DataRecord):
    kinds: dict[PrizeKind, PrizeKindText]
    things: dict[PrizeKind, dict[ContentName, PrizeText]]


@cache
def prize_texts() -> PrizeTexts:
    return read_record(DATA_FOLDER / "tour" / "prizes.toml", PrizeTexts)
