"""A prize: something that the player wins once, and keeps."""

from typing import Literal

from coven_rush.content.base_record import ContentName, DataRecord

PrizeKind = Literal["favour", "charm", "hat", "broom", "keepsake"]


class Prize(DataRecord):
    kind: PrizeKind
    name: ContentName
    """A keepsake goes by the name of its island."""
