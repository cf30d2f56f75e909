"""Materials from the colours of a look. Any colour that a player picks must shade well."""

import colorsys
from functools import lru_cache

from coven_rush.art.material import Material
from coven_rush.drawing.colour import Rgb, mix, rgb

SHADOW_HUE = 0.7
LIGHT_HUE = 0.15
"""Round the colour wheel from red: shadows turn toward violet, and lights toward yellow."""
SHADOW_TURN = 0.04
LIGHT_TURN = 0.025
DARKEST = 0.26
"""The least value. Black cloth would be a hole in the night, and would lose its outline."""
GREY = 0.14
"""Below this saturation a colour has too little hue of its own to shade with."""
GREY_SHADE = rgb("#6050a8")
FLUSH = rgb("#e05860")
BLUSH = rgb("#ff5878")


@lru_cache(maxsize=256)
def dyed(name: str, colour: str, *, glow: float = 0.0) -> Material:
    hue, saturation, value = colorsys.rgb_to_hsv(*rgb(colour))
    value = max(value, DARKEST)
    mid = colorsys.hsv_to_rgb(hue, saturation, value)
    deeper = min(1.0, saturation * 1.1)
    shadow = colorsys.hsv_to_rgb(_turned(hue, SHADOW_HUE, SHADOW_TURN), deeper, value * 0.78)
    if saturation < GREY:
        shadow = mix(mid, mix(shadow, GREY_SHADE, value), 0.26) if value > 0.6 else shadow
    brighter = min(1.0, value + 0.14)
    light = colorsys.hsv_to_rgb(_turned(hue, LIGHT_HUE, LIGHT_TURN), saturation * 0.76, brighter)
    return Material(name, _written(mid), glow, shadow=_written(shadow), light=_written(light))


@lru_cache(maxsize=16)
def skin(colour: str) -> Material:
    """It has no light tone and a warm shadow, so that it never looks like plastic."""
    red, green, blue = (own * flush for own, flush in zip(rgb(colour), FLUSH, strict=True))
    shadow = mix(rgb(colour), (red, green, blue), 0.36)
    return Material("skin", colour, shadow=_written(shadow), light=colour)


def blush(skin_colour: str) -> Material:
    return Material("blush", _written(mix(rgb(skin_colour), BLUSH, 0.52)))


def _turned(hue: float, toward: float, most: float) -> float:
    gap = (toward - hue + 0.5) % 1 - 0.5
    return (hue + min(most, max(-most, gap))) % 1


def _written(colour: Rgb) -> str:
    return "#" + bytes(round(channel * 255) for channel in colour).hex()
