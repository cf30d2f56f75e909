"""Repeatable noise for grain, markings and floors."""

import zlib
from functools import cache
from itertools import product

import numpy as np

from coven_rush.drawing.sprite import Floats

LATTICE = 32


def dice_named(*names: object) -> np.random.Generator:
    """Random numbers that depend on the names alone."""
    return np.random.default_rng(zlib.crc32(repr(names).encode()))


def noise(points: Floats, seed: int = 0, period: int = LATTICE) -> Floats:
    """Smooth values from -1 to 1 with lumps about one unit wide, for points of 1 to 3 axes.

    It repeats every `period` units, which is at most 32.
    """
    axes = points.shape[-1]
    lattice = _lattice(axes, seed)
    cells = np.floor(points).astype(np.intp)
    inside = points - cells
    eased = inside * inside * (3 - 2 * inside)
    total = np.zeros(points.shape[:-1])
    for corner in product((0, 1), repeat=axes):
        weight = np.where(corner, eased, 1 - eased).prod(axis=-1)
        total += weight * lattice[tuple(np.moveaxis((cells + corner) % period, -1, 0))]
    return total


@cache
def _lattice(axes: int, seed: int) -> Floats:
    return dice_named("noise", axes, seed).uniform(-1, 1, (LATTICE,) * axes)
