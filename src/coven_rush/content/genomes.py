"""A genome: all that the art needs to know of a species."""

from functools import cache

from coven_rush.content.areas import area_types
from coven_rush.content.schema import Colour, Record


class Genome(Record):
    coat: Colour


@cache
def genomes() -> dict[str, Genome]:
    return {area.species.name: Genome("#8f98c0") for area in area_types().values()}
