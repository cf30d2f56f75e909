"""Colours as red, green and blue from 0 to 1."""

from functools import cache
from math import pow
from typing import Final

Rgb = tuple[float, float, float]
WHITE: Rgb = (1.0, 1.0, 1.0)
BLACK: Rgb = (0.0, 0.0, 0.0)
SATURATION_POWER: Final = 1.8


@cache
def rgb(colour: str) -> Rgb:
    """Reads a colour written as #rrggbb."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def mix(start: Rgb, end: Rgb, fraction: float) -> Rgb:
    red, green, blue = start
    return (
        red + (end[0] - red) * fraction,
        green + (end[1] - green) * fraction,
        blue + (end[2] - blue) * fraction,
    )


def grey(level: float) -> Rgb:
    return level, level, level


def scale_colour(colour: Rgb, factor: float) -> Rgb:
    red, green, blue = colour
    return red * factor, green * factor, blue * factor


def add_colours(colour: Rgb, other: Rgb) -> Rgb:
    red, green, blue = colour
    return red + other[0], green + other[1], blue + other[2]


def multiply_colours(colour: Rgb, by: Rgb) -> Rgb:
    red, green, blue = colour
    return red * by[0], green * by[1], blue * by[2]


@cache
def light_colour(colour: str) -> Rgb:
    """A colour made more saturated for a light, or the grass would turn an amber pool khaki."""
    red, green, blue = rgb(colour)
    return pow(red, SATURATION_POWER), pow(green, SATURATION_POWER), pow(blue, SATURATION_POWER)


BAR_BACKGROUND = rgb("#463c68")
"""The empty part of a bar, in the HUD and over creatures alike."""
