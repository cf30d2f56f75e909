"""The profile: all that a player keeps from night to night."""

from typing import Annotated

from msgspec import Meta, field

from coven_rush.content.art.genomes import LevelName
from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import TOP_ENCORE, Encore, Kit, kit_from
from coven_rush.content.tour.night_credit import Count, NightCredit
from coven_rush.content.tour.night_tally import Mode, NightId
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.world.areas import is_species_installed

VERSION = 1
"""Of its file's format."""


class IslandProgress(DataRecord):
    stars: Annotated[int, Meta(ge=0, le=3)] = 0
    best_score: Count = 0
    encores_won: Encore = 0
    """The highest rung."""


class Selection(DataRecord):
    """What she last chose in the bedroom."""

    mode: Mode | None = None
    """That of the last night that she played. None until she has played one."""
    island: ContentName | None = None
    """None for the first that she has still to win."""
    encore: Encore = 0
    plus_one: ContentName | None = None
    charm: ContentName | None = None


class CreditedNight(DataRecord, omit_defaults=True):
    totals: dict[ContentName, Count] = field(default_factory=dict)
    """How much of each lifetime counter has come from it."""
    credit: NightCredit = NightCredit()


class Profile(DataRecord):
    guest_book: dict[ContentName, tuple[LevelName, ...]] = field(default_factory=dict)
    """The levels at which she has won each species over."""
    islands: dict[ContentName, IslandProgress] = field(default_factory=dict)
    best_scores: dict[str, Count] = field(default_factory=dict)
    """For each pace by its name, and for tonight's party by its date."""
    feats: tuple[ContentName, ...] = ()
    prizes: tuple[Prize, ...] = ()
    """In the order won."""
    selection: Selection = Selection()
    counters: dict[ContentName, Count] = field(default_factory=dict)
    """Toward the feats: her total of each lifetime counter, and her best night's of each other."""
    nights: dict[NightId, CreditedNight] = field(default_factory=dict)
    """Every night that has earned anything, since a copy of its save may go on at any time."""

    def night(self, id: str) -> CreditedNight:
        return self.nights.get(id, CreditedNight())

    def island(self, name: str) -> IslandProgress:
        return self.islands.get(name, IslandProgress())

    def is_open(self, name: str) -> bool:
        """The first island is, and so is one that she has won or that follows one she has."""
        names = list(tour_islands())
        index = names.index(name)
        return index == 0 or any(self.island(each).stars for each in names[index - 1 : index + 1])

    def top_encore(self, name: str) -> int:
        """The highest rung that she may play."""
        progress = self.island(name)
        return min(TOP_ENCORE, progress.encores_won + 1) if progress.stars else 0

    def next_island(self) -> str:
        """The first that she has still to win, or the last of all."""
        names = list(tour_islands())
        return next((name for name in names if not self.island(name).stars), names[-1])

    def selected_island(self) -> str:
        """The next to win, unless she has chosen one that this release has and that is open."""
        name = self.selection.island
        return (
            name if name and name in tour_islands() and self.is_open(name) else self.next_island()
        )

    def kit(self) -> Kit:
        """Without whatever is not installed, such as a plus-one from a pack."""
        plus_one, charm = self.selection.plus_one, self.selection.charm
        if plus_one and not is_species_installed(plus_one):
            plus_one = None
        return kit_from(self.prizes, plus_one, charm if charm in charms() else None)
