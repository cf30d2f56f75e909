"""The night sounds of each area: so much of each bed and call in a small kit."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.audio.instruments import Hertz
from coven_rush.content.audio.sound_effects import SOUNDS, Decibels
from coven_rush.content.loading import read_record
from coven_rush.content.schema import Name, Record, Share
from coven_rush.content.world.area_recipes import Recipe

Ambience = dict[Name, Share]
"""How much there is of each bed and call."""
Rate = Annotated[float, Meta(gt=0, le=200)]

BROAD_STREAM_M, BROAD_POND_M, MANY_POOLS = 6, 15, 50
DRIPS_BY_TERRAIN = {"flat": 0.0, "rolling": 0.0, "banks": 0.5, "crags": 0.3}


class Bed(Record):
    """A band of noise that never stops. Gusts swell it and raise it, and a flutter roughens it."""

    level_db: Decibels
    hertz: Hertz
    resonance: Annotated[float, Meta(ge=0.3, le=20)] = 0.707
    gusts_per_s: Rate = 0.3
    gust_share: Share = 0.5
    gust_octaves: Annotated[float, Meta(ge=0, le=3)] = 0.0
    flutters_per_s: Rate = 10.0
    flutter_share: Share = 0.0


class NightKit(Record):
    beds: dict[Name, Bed]
    calls: dict[Name, Rate]
    """Effects, and how many of each there are in a second where there are most."""
    aloft: Ambience
    shore: Ambience
    areas: dict[Name, Ambience]


@cache
def night_kit() -> NightKit:
    return read_record(SOUNDS / "ambience.toml", NightKit)


def ambience_of(area_type: str, recipe: Recipe) -> Ambience:
    return night_kit().areas.get(area_type) or _suggested_by(recipe)


def _suggested_by(recipe: Recipe) -> Ambience:
    layout, water = recipe.layout, recipe.water
    wooded = layout.density * (0.4 if layout.pattern in ("edge-only", "lone") else 1)
    running = min(water.stream_m / BROAD_STREAM_M, 1)
    still = min(max(water.pond_m / BROAD_POND_M, water.pools / MANY_POOLS), 1)
    return {
        "wind": 1 - 0.7 * wooded,
        "leaves": wooded,
        "owls": wooded,
        "water": running,
        "bubbles": running,
        "frogs": still,
        "crickets": layout.undergrowth * (1 - still / 2),
        "drips": max(DRIPS_BY_TERRAIN[layout.terrain], still / 3),
    }
