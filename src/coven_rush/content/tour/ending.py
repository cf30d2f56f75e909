"""The Tour's ending: when she has earned it, and who comes. All of it follows from the profile."""

from typing import NamedTuple

from coven_rush.content.art.genomes import LEVELS, LevelName
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.profile import Profile
from coven_rush.content.world.areas import Species, area_types


class EndingGuest(NamedTuple):
    species: Species
    level: LevelName
    """Only a headliner comes as a legend."""
    island: str | None
    """Whose turn of the medley is its own. None if it lives on no island of the Tour."""


def last_island() -> str:
    return list(tour_islands())[-1]


def has_earned_ending(profile: Profile) -> bool:
    return profile.island(last_island()).stars > 0


def has_missed_ending(profile: Profile) -> bool:
    """Whether she quit from the night that won the Tour. Going home selects an encore."""
    has_won_all = all(profile.island(name).stars for name in tour_islands())
    return has_won_all and profile.selection.island is None


def ending_guests(profile: Profile) -> list[EndingGuest]:
    """In the order that the Tour brings them in, and without any whose pack has been taken away."""
    installed = {kind.species.name: kind.species for kind in area_types().values()}
    giants = [
        EndingGuest(installed[island.headliner], "legend", name)
        for name, island in tour_islands().items()
        if profile.island(name).stars and island.headliner in installed
    ]
    headliners = {giant.species.name for giant in giants}
    friends = []
    for name, island in _first_islands().items():
        signed = profile.guest_book.get(name, ())
        ordinary = [level for level in LEVELS if level in signed and level != "legend"]
        if ordinary:
            friends.append(EndingGuest(installed[name], ordinary[-1], island))
        # The rim has room only for the headliners, so any other legend sends one of its kin.
        elif signed and name not in headliners:
            friends.append(EndingGuest(installed[name], "adult", island))
    return friends + giants


def _first_islands() -> dict[str, str | None]:
    kinds = area_types()
    first: dict[str, str | None] = {}
    for name, island in tour_islands().items():
        for kind in island.area_types:
            first.setdefault(kinds[kind].species.name, name)
    for area_type in kinds.values():
        first.setdefault(area_type.species.name, None)
    return first
