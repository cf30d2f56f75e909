"""Materials from the dyes of a look."""

from coven_rush.art.material import Material
from coven_rush.content.looks import Dye


def dyed(name: str, dye: Dye, *, glow: float = 0.0) -> Material:
    return Material(name, dye.colour, glow=glow, shadow=dye.shadow, light=dye.light)
