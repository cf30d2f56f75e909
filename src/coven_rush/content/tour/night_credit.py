"""What one night has added to the profile, for its results."""

from typing import Annotated

from msgspec import Meta, field

from coven_rush.content.art.genomes import LevelName
from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.tour.night_choice import Encore
from coven_rush.content.tour.prizes import Prize

MAX_COUNT = 2**31
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]


class GuestBookEntry(DataRecord):
    species: ContentName
    level: LevelName


class NightCredit(DataRecord, omit_defaults=True):
    """All that was new, in the order won, however often the night was left and continued."""

    prizes: tuple[Prize, ...] = ()
    feats: tuple[ContentName, ...] = ()
    guests: tuple[GuestBookEntry, ...] = ()
    is_best_score: bool = False
    opened_island: ContentName | None = None
    opened_encore: Encore = 0
    """Its rung on the night's own island, or 0."""
    nearer_feats: dict[ContentName, Count] = field(default_factory=dict)
    """How much nearer it has brought each feat that is still to do."""
    reason: str = ""
    """A short sentence, if the night earns nothing or less than usual. What it had won before its
    tuning was changed is still listed."""
