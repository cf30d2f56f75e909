"""Feats. Each asks that a counter reach some figure, and gives a prize."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.font import font

LifetimeCounter = Literal["guests", "waves", "hits"]
"""These add up over all her nights."""

NightCounter = Literal[
    "friends-led",
    "guards-posted",
    "friends-raised",
    "won-back-by-a-drop",
    "close-calls",
    "letters-doubled",
    "favours",
    "waves-hurried",
    "sieges-broken",
    "narrow-rescues",
    "dreams",
    "relics",
    "won-unhurt",
    "daily-won",
    "rush-wave",
    "classic-wave",
]
"""Of these, her best night counts."""

ProfileCounter = Literal["species", "levels-of-a-species", "islands", "encore"]
"""These are read from her guest book and her islands."""


class Feat(DataRecord):
    name: Annotated[str, Meta(min_length=1, max_length=18)]
    says: Annotated[str, Meta(min_length=1, max_length=48)]
    counter: LifetimeCounter | NightCounter | ProfileCounter
    prize: Prize
    needs: Annotated[int, Meta(ge=1)] = 1

    def __post_init__(self) -> None:
        font().check_text("name", self.name)
        font().check_text("says", self.says)

    def done(self, profile: Profile) -> int:
        """How far she has come, up to what it needs."""
        islands = profile.islands.values()
        match self.counter:
            case "species":
                figure = len(profile.guest_book)
            case "levels-of-a-species":
                figure = max(map(len, profile.guest_book.values()), default=0)
            case "islands":
                figure = sum(island.stars > 0 for island in islands)
            case "encore":
                figure = max((island.encores_won for island in islands), default=0)
            case counter:
                figure = profile.counters.get(counter, 0)
        return min(figure, self.needs)


@cache
def feats() -> dict[str, Feat]:
    """Roughly from the easiest to the hardest."""
    return read_record(DATA_FOLDER / "tour" / "feats.toml", dict[ContentName, Feat])
