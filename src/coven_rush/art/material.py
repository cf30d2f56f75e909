"""Materials, the four tones that each one's colour gives, and palettes of them."""

import colorsys
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

import numpy as np

from coven_rush.gfx.colour import Rgb, mix, rgb, scale_colour
from coven_rush.gfx.sprite import PALETTE_SIZE, Bytes


class PaletteTone(IntEnum):
    LINE = 0
    SHADOW = 1
    MID = 2
    LIGHT = 3


COOL_SHADE = rgb("#2a2268")
WARM_SHADE = rgb("#4a1430")
CREAM = rgb("#fff3d0")
INK = rgb("#100c20")
MAX_MATERIALS = PALETTE_SIZE // len(PaletteTone) - 1


@dataclass(frozen=True)
class Material:
    name: str
    colour: str
    glow: float = 0.0
    """0 is lit by the scene; 1 shines by itself, and blooms."""
    contrast: float = 1.0
    """How far the shadow and light tones lie from the middle one."""
    shadow: str | None = None
    light: str | None = None
    outlined: bool = True

    def tones(self) -> dict[PaletteTone, Rgb]:
        mid = rgb(self.colour)
        shadow = rgb(self.shadow) if self.shadow else mix(mid, _shadow_colour(mid), self.contrast)
        light = rgb(self.light) if self.light else mix(mid, _light_colour(mid), self.contrast)
        line = mix(scale_colour(shadow, 0.55), INK, 0.55)
        return {
            PaletteTone.LINE: line,
            PaletteTone.SHADOW: shadow,
            PaletteTone.MID: mid,
            PaletteTone.LIGHT: light,
        }


def _shadow_colour(colour: Rgb) -> Rgb:
    """Deeper and richer: warm colours sink toward red-brown, the rest toward blue-violet."""
    hue, saturation, value = colorsys.rgb_to_hsv(*colour)
    is_warm = saturation > 0.25 and (hue < 0.17 or hue > 0.93)
    richer = colorsys.hsv_to_rgb(hue, min(1.0, saturation * 1.15), value * 0.7)
    return mix(richer, WARM_SHADE if is_warm else COOL_SHADE, 0.3 * value + 0.05)


def _light_colour(colour: Rgb) -> Rgb:
    hue, saturation, value = colorsys.rgb_to_hsv(*colour)
    brighter = colorsys.hsv_to_rgb(hue, saturation * 0.95, min(1.0, value * 1.2 + 0.04))
    return mix(brighter, CREAM, 0.3 * value)


def palette_of(materials: list[Material]) -> Bytes:
    """A palette row. The nth material's tones start at index 4n, counting from one."""
    palette = np.zeros((PALETTE_SIZE, 4), np.uint8)
    for slot, material in enumerate(materials, start=1):
        palette[slot * len(PaletteTone) : (slot + 1) * len(PaletteTone)] = _palette_entries(
            material
        )
    return palette


@lru_cache(maxsize=1024)
def _palette_entries(material: Material) -> Bytes:
    entries = np.zeros((len(PaletteTone), 4))
    for tone, colour in material.tones().items():
        entries[tone] = (*colour, 0.0 if tone is PaletteTone.LINE else material.glow)
    return np.asarray(np.round(entries.clip(0, 1) * 255), np.uint8)
