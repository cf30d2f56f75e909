"""Texture functions for the surfaces of props: boards, stone, moss, thatch, soil and water."""

import numpy as np

from coven_rush.art.modeller.model import TextureFunction
from coven_rush.art.modeller.shapes import Cuboid
from coven_rush.art.modeller.transforms import Vector, rotation, vector
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import Floats

SEAM_SHADE = -0.6


def boards(within: Cuboid, across: Vector, width: float, seam: float) -> TextureFunction:
    """Planks of slightly different tones, side by side in the direction `across`."""

    def texture(points: Floats) -> Floats:
        board, place = np.divmod(points @ across, width)
        along = points.sum(axis=-1) - points @ across
        weathering = 0.3 * noise(np.stack([board * 3, along * 0.5], axis=-1), seed=3)
        return np.where(place < seam, SEAM_SHADE, weathering) * within.contains(points)

    return texture


def stone(points: Floats) -> Floats:
    """Broad stains on stone, a few cracks, and damp at the foot."""
    stains = 0.2 * noise(points * vector(x=2.2, y=0.6, z=0.8), seed=4)
    fault = noise(points @ rotation(pitch=0.7, yaw=0.5) * 0.8, seed=5) + 0.12 * noise(points * 3)
    cracked = (np.abs(fault) < 0.035) & (noise(points * 0.8, seed=6) > 0.15)
    damp = 0.3 * (0.7 - points[:, 2]).clip(0, 1)
    return np.where(cracked, SEAM_SHADE, stains - damp)


def moss(points: Floats) -> Floats:
    return 0.4 * noise(points * 3.0, seed=7) - 0.12


def turf(points: Floats) -> Floats:
    """Swathes, with blades along their edges."""
    blades = noise(points * vector(x=5.0, y=2.6, z=2.6), seed=9)
    return 0.26 * noise(points * 0.9, seed=7) + 0.2 * blades - 0.16


def thatch(points: Floats) -> Floats:
    return 0.45 * noise(points * vector(x=0.7, y=3.6, z=0.7), seed=10) - 0.05


def soil(points: Floats) -> Floats:
    return 0.36 * noise(points * vector(x=1.2, y=2.4), seed=11)


def drift(points: Floats) -> Floats:
    """Sand or snow: ripples on the west side, and a smooth lee in shadow past a winding crest."""
    east, north, up = points.T
    wander = noise(points * 0.5, seed=14)
    in_lee = east + 0.9 * north + 1.2 * wander > 0.9 * up - 1.2
    in_trough = np.sin(5.0 * (up + 0.35 * north - 0.2 * east) + 3 * wander) > 0.75
    return np.where(in_lee, -0.75, np.where(in_trough, -0.5, 0.0))


def water(points: Floats) -> Floats:
    return np.where(noise(points * vector(x=0.9, y=4.6), seed=12) > 0.6, 0.6, 0.0)


def cascade(points: Floats) -> Floats:
    return 0.7 * noise(points * vector(x=4.5, y=0.3, z=0.55), seed=13)
