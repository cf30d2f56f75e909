"""Shades one tuft of leaves, as flat sprays that lie one over another."""

from dataclasses import dataclass, replace
from math import floor

import numpy as np

from coven_rush.art.plants.curves import Oval
from coven_rush.art.plants.plant_canvas import DARKEST, Brush
from coven_rush.art.stylise import KEY_LIGHT

TOWARD_LIGHT = KEY_LIGHT[:2]
SPRAY_SIZES = {-0.65: 0.0, 0.0: 0.55, 1.0: 1.0}
"""The share of a tuft that a tone covers, by how many steps its light exceeds that tone."""


@dataclass(frozen=True)
class Spray:
    oval: Oval
    brush: Brush
    fall_m: float = 0.0
    """The length of the strands that hang from it."""


def split_tuft(tuft: Spray) -> list[Spray]:
    """Three tones: the darkest fills the tuft, and the lighter shrink toward the light."""
    light = float(tuft.brush.step)
    darkest = max(floor(light - 0.6), DARKEST)
    sprays = [replace(tuft, brush=tuft.brush.with_step(darkest))]
    for step in (darkest + 1, darkest + 2):
        size = float(np.interp(light - step, list(SPRAY_SIZES), list(SPRAY_SIZES.values())))
        if size > 0:
            centre = tuft.oval.centre + TOWARD_LIGHT * tuft.oval.radii * (1 - size) * 0.8
            oval = Oval(centre, tuft.oval.radii * size)
            sprays.append(Spray(oval, tuft.brush.with_step(step), tuft.fall_m * size))
    return sprays
