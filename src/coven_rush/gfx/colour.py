"""Colours as red, green and blue from 0 to 1."""

from functools import cache

Rgb = tuple[float, float, float]
SATURATION_POWER = 1.8


@cache
def rgb(colour: str) -> Rgb:
    """Reads a colour written as #rrggbb."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def mix(start: Rgb, end: Rgb, fraction: float) -> Rgb:
    red, green, blue = (a + (b - a) * fraction for a, b in zip(start, end, strict=True))
    return red, green, blue


def scale_colour(colour: Rgb, factor: float) -> Rgb:
    red, green, blue = colour
    return red * factor, green * factor, blue * factor


@cache
def light_colour(colour: str) -> Rgb:
    """A colour made more saturated for a light, or the grass would turn an amber pool khaki."""
    red, green, blue = (channel**SATURATION_POWER for channel in rgb(colour))
    return red, green, blue


BAR_BACKGROUND = rgb("#463c68")
"""The empty part of a bar, in the HUD and over creatures alike."""
