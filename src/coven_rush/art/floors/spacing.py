"""Spaces points on a floor tile. A point is a row and a column, and distances wrap round."""

import numpy as np

from coven_rush.gfx.noise import SPIRAL_ANGLE
from coven_rush.gfx.pose_names_and_counts import FLOOR_TILE_PX
from coven_rush.gfx.sprite import Floats

FORESHORTENING: Floats = np.array([2.0, 1.0])
"""A row of pixels spans twice the ground that a column does."""
CANDIDATES = 10


def wrapped_offsets(start: Floats, end: Floats) -> Floats:
    """The shortest way over the ground, which may cross the tile's edge."""
    straight = end - start
    wrapped: Floats = straight - FLOOR_TILE_PX * np.round(straight / FLOOR_TILE_PX)
    return wrapped * FORESHORTENING


def spread_evenly(count: int, rng: np.random.Generator) -> Floats:
    """Each point is the most isolated of a few tries, so the first few are spread evenly too.

    Clumps and holes would be landmarks, and give the tile's repeat away.
    """
    candidates = rng.uniform(0, FLOOR_TILE_PX, (count, CANDIDATES, 2))
    points = candidates[:, 0].copy()
    for placed in range(1, count):
        gaps = wrapped_offsets(candidates[placed, :, None], points[:placed])
        clearance = (gaps[..., 0] ** 2 + gaps[..., 1] ** 2).min(axis=1)
        points[placed] = candidates[placed, clearance.argmax()]
    return points


def spiral_points(centre: Floats, count: int, spacing: float, rng: np.random.Generator) -> Floats:
    """Points that spiral out like a sunflower's seeds: close, but never in rows."""
    order = np.arange(count)
    angle = rng.uniform(0, 2 * np.pi) + order * SPIRAL_ANGLE
    outward: Floats = np.column_stack([np.sin(angle), np.cos(angle)]) / FORESHORTENING
    reach: Floats = spacing * np.sqrt(order)
    return centre + outward * reach[:, None]
