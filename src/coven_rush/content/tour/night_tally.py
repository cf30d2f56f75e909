"""What a night has counted toward the profile. Its save keeps it."""

from typing import Annotated, Literal

from msgspec import Meta, field

from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.tour.night_credit import Count, GuestBookEntry

NightId = Annotated[str, Meta(min_length=1, max_length=32)]
Mode = Literal["tour", "classic", "rush"]


class FinalScore(DataRecord):
    points: Count
    stars: Annotated[int, Meta(ge=0, le=3)]


class NightTally(DataRecord):
    id: NightId
    """The same in every copy of the night's save."""
    mode: Mode | None = None
    """Whose tuning the night began with. None if that was the player's own, or is not yet known."""
    is_retuned: bool = False
    """Whether its tuning has been changed in play. Nothing is counted after that."""
    was_bots: bool = False
    """Whether a bot played it before she did."""
    is_older: bool = False
    """Whether it began in a release that kept no tally."""
    counters: dict[ContentName, Count] = field(default_factory=dict)
    guests: tuple[GuestBookEntry, ...] = ()
    won_back_by_latest_drop: Count = 0
    final_score: FinalScore | None = None
    """Set as the night ends."""
