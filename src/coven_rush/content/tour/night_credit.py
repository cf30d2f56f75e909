"""What one night has added to the profile, for its results."""

from coven_rush.content.art.genomes import LevelName
from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.tour.prizes import Prize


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
    reason: str = ""
    """A short sentence, if the night earns nothing or less than usual. What it had won before its
    tuning was changed is still listed."""
