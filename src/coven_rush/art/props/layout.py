"""Places round a centre, and along a slack line."""

import numpy as np

from coven_rush.art.modeller.space import Vector, vector
from coven_rush.gfx.sprite import Floats


def compass(bearings: Floats) -> Floats:
    """Level directions, anticlockwise from east."""
    return np.stack([np.cos(bearings), np.sin(bearings), np.zeros_like(bearings)], axis=-1)


def sagging(start: Vector, end: Vector, sag_m: float, count: int) -> Floats:
    """Points along a cord. Every other one, from the second, holds one of `count` things."""
    share = np.linspace(0, 1, 2 * count + 1)[:, None]
    return np.asarray(start + (end - start) * share - vector(z=sag_m) * 4 * share * (1 - share))
