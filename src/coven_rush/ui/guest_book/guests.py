"""Every installed species, in the order that the Tour brings them in."""

from typing import NamedTuple

from coven_rush.content.art.genomes import LEVELS
from coven_rush.content.packs import cached_for_packs
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.guest_book import guest_book_texts
from coven_rush.content.world.areas import Species, area_types
from coven_rush.ui.rich_text import display_name


class GuestSpecies(NamedTuple):
    species: Species
    places: tuple[str, ...]
    """The titles of the islands that it lives on, or else the free nights'."""
    habitat: str
    """Its area, in a sentence."""

    @property
    def name(self) -> str:
        return self.species.name

    @property
    def title(self) -> str:
        return display_name(self.name).capitalize()

    def signed_levels(self, profile: Profile) -> tuple[str, ...]:
        signed = profile.guest_book.get(self.name, ())
        return tuple(level for level in LEVELS if level in signed)


@cached_for_packs
def guests() -> tuple[GuestSpecies, ...]:
    areas, islands = area_types(), tour_islands().values()
    on_tour = [name for island in islands for name in island.area_types]
    found: dict[str, GuestSpecies] = {}
    for area in (areas[name] for name in (*on_tour, *areas)):
        if area.species.name not in found:
            places = _islands_of(area.species.name) or (guest_book_texts().index["free_nights"],)
            found[area.species.name] = GuestSpecies(area.species, places, area.recipe.layout.feel)
    return tuple(found.values())


def plus_one_of(profile: Profile) -> GuestSpecies | None:
    """None too if its pack has been taken away."""
    return next((guest for guest in guests() if guest.name == profile.selection.plus_one), None)


def _islands_of(species: str) -> tuple[str, ...]:
    areas = area_types()
    return tuple(
        island.title
        for island in tour_islands().values()
        if any(areas[name].species.name == species for name in island.area_types)
    )
