"""An area type: how its woods grow, and the species that lives there."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.packs import cached_for_packs, records_in
from coven_rush.content.world.area_recipes import AreaRecipe


class Species(DataRecord):
    name: ContentName
    speed: Annotated[float, Meta(ge=1, le=40)]
    """Metres a second, in a fight."""
    strength: Annotated[float, Meta(ge=0.1, le=10)]
    """Multiplies health and damage."""
    radius: Annotated[float, Meta(ge=0.1, le=5)]
    """The radius of a young one's body, in metres."""
    attack: ContentName
    legend_attack: ContentName
    traits: tuple[Literal["flier", "armoured", "swarm", "heavy", "nimble", "swimmer"], ...] = ()


class AreaType(DataRecord):
    recipe: AreaRecipe
    species: Species
    tour_only: bool = False
    """Classic and Rush go without it, its species and that species' buff and act."""


@cached_for_packs
def area_types() -> dict[str, AreaType]:
    """A pack's species takes the place of one of the same name that only the Tour has."""
    kinds = records_in("areas", AreaType)
    on_free_nights = {kind.species.name: kind.species for kind in free_area_types(kinds).values()}
    for name, kind in kinds.items():
        if kind.tour_only and kind.species.name in on_free_nights:
            kinds[name] = replace(kind, species=on_free_nights[kind.species.name])
    return kinds


def free_area_types(kinds: dict[str, AreaType]) -> dict[str, AreaType]:
    """Those that Classic and Rush deal their islands from."""
    return {name: kind for name, kind in kinds.items() if not kind.tour_only}


@cache
def home_recipe() -> AreaRecipe:
    return read_record(DATA_FOLDER / "home.toml", AreaRecipe)


def species_by_type(kinds: dict[str, AreaType]) -> dict[str, str]:
    """Each area type's species by name, which is all that the island's planner needs to know."""
    return {name: kind.species.name for name, kind in kinds.items()}


def is_species_installed(name: str) -> bool:
    """Only a pack's species needs every area to be read, which would hold up the bedroom."""
    is_shipped = (DATA_FOLDER / "genomes" / f"{name}.toml").is_file()
    return is_shipped or name in species_by_type(area_types()).values()
