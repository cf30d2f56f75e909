"""The colour of a pool of light."""

from functools import cache

from coven_rush.gfx.colour import Rgb, rgb

RICHNESS = 1.8


@cache
def as_light(colour: str) -> Rgb:
    """Richer than the paint of that name, or the grass would turn an amber pool khaki."""
    red, green, blue = (channel**RICHNESS for channel in rgb(colour))
    return red, green, blue
