"""Places round a centre, and along a slack line."""

import numpy as np

from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.gfx.sprite import Floats


def bearing_vectors(bearings: Floats) -> Floats:
    """Level directions, anticlockwise from east."""
    return np.stack([np.cos(bearings), np.sin(bearings), np.zeros_like(bearings)], axis=-1)


def sagging_line(start: Vector, end: Vector, sag_m: float, count: int) -> Floats:
    """Points along a cord. Every other one, from the second, holds one of `count` things."""
    fraction = np.linspace(0, 1, 2 * count + 1)[:, None]
    return np.asarray(
        start + (end - start) * fraction - vector(z=sag_m) * 4 * fraction * (1 - fraction)
    )
