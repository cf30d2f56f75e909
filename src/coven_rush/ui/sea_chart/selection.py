"""What is chosen on the sea chart, held apart from the profile until the chart closes."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec.structs import replace

from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import Profile
from coven_rush.content.world.areas import area_types

T = TypeVar("T")


class ChartOptions(Generic[T]):
    """A choice from a list. It starts on the first if what she last chose is not there."""

    def __init__(self, options: Sequence[T], last_chosen: T) -> None:
        self.options = tuple(options)
        self.index = self.options.index(last_chosen) if last_chosen in self.options else 0
        self._first_index = self.index

    @property
    def has_changed(self) -> bool:
        return self.index != self._first_index

    @property
    def value(self) -> T:
        return self.options[self.index]

    @property
    def has_choice(self) -> bool:
        return len(self.options) > 1

    def step(self, direction: int) -> None:
        self.index = (self.index + direction) % len(self.options)


class ChartSelection:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        last, names = profile.selection, list(tour_islands())
        first = profile.selected_island()
        self.island = ChartOptions(names, first)
        """She may look at one that is shut."""
        self._encores = {
            name: ChartOptions(
                range(profile.top_encore(name) + 1), last.encore if name == first else 0
            )
            for name in names
        }
        installed = {kind.species.name for kind in area_types().values()}
        guests = sorted(name for name in installed if profile.guest_book.get(name))
        self.plus_one = ChartOptions([None, *guests], last.plus_one)
        won = [name for name in charms() if Prize("charm", name) in profile.prizes]
        self.charm = ChartOptions([None, *won], last.charm)

    @property
    def encore(self) -> ChartOptions[int]:
        return self._encores[self.island.value]

    @property
    def can_sail(self) -> bool:
        return self.profile.is_open(self.island.value)

    def applied_to(self, profile: Profile, *, sailing: bool) -> Profile:
        """Looking at the chart and leaving it changes nothing, and a shut island is never kept."""
        selection, island, encore = profile.selection, self.island, self.encore
        if sailing or (self.can_sail and (island.has_changed or encore.has_changed)):
            selection = replace(selection, island=island.value, encore=encore.value)
        if sailing or self.plus_one.has_changed:
            selection = replace(selection, plus_one=self.plus_one.value)
        if sailing or self.charm.has_changed:
            selection = replace(selection, charm=self.charm.value)
        return replace(profile, selection=selection)
