"""Repeatable noise for grain, markings and floors."""

import zlib
from functools import cache
from itertools import product
from math import pi, sqrt

import numpy as np

from coven_rush.gfx.sprite import Floats, Ints

LATTICE_SIZE = 32
GOLDEN_ANGLE = pi * (3 - sqrt(5))
"""Things set this far apart round a circle never bunch, however many there are."""
SPIRAL_ANGLE = 2.4
"""Radians from one thing of a heap or a bunch to the next: the golden angle, rounded."""


def seeded_rng(*names: object) -> np.random.Generator:
    """Random numbers that depend on the names alone."""
    return np.random.default_rng(zlib.crc32(repr(names).encode()))


def noise(points: Floats, seed: int = 0, period: int = LATTICE_SIZE) -> Floats:
    """Smooth values from -1 to 1 with lumps about one unit wide, for points of 1 to 3 axes.

    It repeats every `period` units, which is at most 32.
    """
    axes = points.shape[-1]
    # For each corner of the cell round each point: its weight, and its place in the lattice.
    corners: list[tuple[Floats | float, Ints | int]] = [(1.0, 0)]
    for axis in range(axes):
        cell = np.floor(points[..., axis])
        inside = points[..., axis] - cell
        eased = inside * inside * (3 - 2 * inside)
        before = cell.astype(np.intp)
        sides = ((1 - eased, before % period), (eased, (before + 1) % period))
        corners = [
            (weight * fraction, index * LATTICE_SIZE + side)
            for (weight, index), (fraction, side) in product(corners, sides)
        ]
    lattice, total = _lattice(axes, seed), np.zeros(points.shape[:-1])
    for weight, index in corners:
        total += weight * lattice.take(index)
    return total


@cache
def _lattice(axes: int, seed: int) -> Floats:
    return seeded_rng("noise", axes, seed).uniform(-1, 1, (LATTICE_SIZE,) * axes)
