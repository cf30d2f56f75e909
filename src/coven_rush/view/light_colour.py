"""The colour of a pool of light."""

from functools import cache

from coven_rush.gfx.colour import Rgb, rgb

SATURATION_POWER = 1.8


@cache
def light_colour(colour: str) -> Rgb:
    """Richer than the paint of that name, or the grass would turn an amber pool khaki."""
    red, green, blue = (channel**SATURATION_POWER for channel in rgb(colour))
    return red, green, blue
