"""Islands for tests, each planned once."""

from functools import cache

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.world.areas import area_types, free_area_types, species_by_type
from coven_rush.rules.island.generation import plan_island


@cache
def island_for(seed, *settings):
    tuning = _tuning(*settings)
    species = species_by_type(free_area_types(area_types()))
    return plan_island(seed, tuning, species)


@cache
def _tuning(*settings):
    return load_tuning("classic", None, list(settings))
