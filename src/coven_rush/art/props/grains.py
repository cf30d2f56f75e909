"""The surfaces of timber, bark and stone."""

import numpy as np

from coven_rush.art.modeller.model import Grain
from coven_rush.art.modeller.shapes import Box
from coven_rush.art.modeller.space import Vector, vector
from coven_rush.art.noise import noise
from coven_rush.drawing.sprite import Floats

UPRIGHT = vector(x=1.9, y=0.5, z=0.22)
"""Furrows a metre along each axis, for bark that runs up and down."""
LYING = vector(x=0.35, y=1.6, z=2.4)
FURROW_SHADE = -0.75
SEAM_SHADE = -0.6


def bark(furrows: Vector) -> Grain:
    def grain(points: Floats) -> Floats:
        wander = 0.6 * noise(points * 0.45, seed=1)
        ridges = noise(points * furrows + wander[:, None], seed=2)
        return np.where(np.abs(ridges) < 0.13, FURROW_SHADE, 0.5 * np.abs(ridges) - 0.25)

    return grain


def boards(within: Box, across: Vector, width: float, seam: float) -> Grain:
    """Planks of slightly different tones, side by side in the direction `across`."""

    def grain(points: Floats) -> Floats:
        board, place = np.divmod(points @ across, width)
        along = points.sum(axis=-1) - points @ across
        weathering = 0.3 * noise(np.stack([board * 3, along * 0.5], axis=-1), seed=3)
        return np.where(place < seam, SEAM_SHADE, weathering) * within.holds(points)

    return grain


def weathered(points: Floats) -> Floats:
    """Broad stains on stone, a few cracks, and damp at the foot."""
    stains = 0.34 * noise(points * vector(x=2.2, y=0.6, z=0.8), seed=4)
    fault = noise(points * vector(x=0.5, y=0.3, z=0.9), seed=5)
    cracked = (np.abs(fault) < 0.035) & (noise(points * 0.8, seed=6) > 0.05)
    damp = 0.3 * (0.7 - points[:, 2]).clip(0, 1)
    return np.where(cracked, SEAM_SHADE, stains - damp)


def tufted(points: Floats) -> Floats:
    return 0.4 * noise(points * 3.0, seed=7) - 0.12
