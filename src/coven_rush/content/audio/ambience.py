"""Each area's ambience: a mix of beds (steady noises) and calls (occasional sound effects)."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.audio.instruments import Hertz
from coven_rush.content.audio.sound_effects import SOUNDS_FOLDER, EffectDecibels
from coven_rush.content.base_record import ContentName, DataRecord, Fraction
from coven_rush.content.loading import read_record
from coven_rush.content.world.area_recipes import AreaRecipe

AmbienceLevels = dict[ContentName, Fraction]
"""How much there is of each bed and call."""
RatePerSecond = Annotated[float, Meta(gt=0, le=200)]

BROAD_STREAM_M, BROAD_POND_M, MANY_POOLS = 6, 15, 50
DRIPS_BY_TERRAIN = {"flat": 0.0, "rolling": 0.0, "banks": 0.5, "crags": 0.3}


class NoiseBedRecord(DataRecord):
    """A band of noise that never stops. Gusts swell it and raise it, and a flutter roughens it."""

    level_db: EffectDecibels
    hertz: Hertz
    resonance: Annotated[float, Meta(ge=0.3, le=20)] = 0.707
    gusts_per_s: RatePerSecond = 0.3
    gust_share: Fraction = 0.5
    gust_octaves: Annotated[float, Meta(ge=0, le=3)] = 0.0
    flutters_per_s: RatePerSecond = 10.0
    flutter_share: Fraction = 0.0


class AmbienceKit(DataRecord):
    beds: dict[ContentName, NoiseBedRecord]
    calls: dict[ContentName, RatePerSecond]
    """By sound effect, how many times a second it plays at the full level."""
    aloft: AmbienceLevels
    shore: AmbienceLevels
    areas: dict[ContentName, AmbienceLevels]


@cache
def ambience_kit() -> AmbienceKit:
    return read_record(SOUNDS_FOLDER / "ambience.toml", AmbienceKit)


def ambience_of(area_type: str, recipe: AreaRecipe) -> AmbienceLevels:
    return ambience_kit().areas.get(area_type) or _default_ambience(recipe)


def _default_ambience(recipe: AreaRecipe) -> AmbienceLevels:
    """For an area that `ambience.toml` does not list: a mix that suits its woods and water."""
    layout, water = recipe.layout, recipe.water
    wooded = layout.density * (0.4 if layout.pattern in ("edge-only", "lone") else 1)
    wooded *= bool(recipe.flora.trees)
    if water.fill == "lava":
        sounds = ("furnace", "embers", "lava-bubbles")
        return {"wind": 1 - 0.7 * wooded, "leaves": wooded} | dict.fromkeys(sounds, 0.7)
    running_water = min(water.stream_m / BROAD_STREAM_M, 1)
    still_water = min(max(water.pond_m / BROAD_POND_M, water.pools / MANY_POOLS), 1)
    return {
        "wind": 1 - 0.7 * wooded,
        "leaves": wooded,
        "owls": wooded,
        "water": running_water,
        "bubbles": running_water,
        "frogs": still_water,
        "crickets": layout.undergrowth * (1 - still_water / 2),
        "drips": max(DRIPS_BY_TERRAIN[layout.terrain], still_water / 3),
    }
