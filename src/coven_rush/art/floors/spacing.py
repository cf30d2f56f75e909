"""Where things lie on a tile. Places are a row and a column, and distances wrap round."""

import numpy as np

from coven_rush.gfx.golden_angle import SPIRAL_TURN
from coven_rush.gfx.prop_poses import FLOOR_TILE_PX
from coven_rush.gfx.sprite import Floats

FORESHORTENING: Floats = np.array([2.0, 1.0])
"""A row of pixels spans twice the ground that a column does."""
CANDIDATES = 10


def offsets(start: Floats, end: Floats) -> Floats:
    """The shortest way over the ground, which may cross the tile's edge."""
    straight = end - start
    wrapped: Floats = straight - FLOOR_TILE_PX * np.round(straight / FLOOR_TILE_PX)
    return wrapped * FORESHORTENING


def spread_evenly(count: int, dice: np.random.Generator) -> Floats:
    """Each place is the loneliest of a few tries, so the first few are spread evenly too.

    Clumps and holes would be landmarks, and give the tile's repeat away.
    """
    tries = dice.uniform(0, FLOOR_TILE_PX, (count, CANDIDATES, 2))
    places = tries[:, 0].copy()
    for placed in range(1, count):
        gaps = offsets(tries[placed, :, None], places[:placed])
        room = (gaps[..., 0] ** 2 + gaps[..., 1] ** 2).min(axis=1)
        places[placed] = tries[placed, room.argmax()]
    return places


def bunched(centre: Floats, count: int, spacing: float, dice: np.random.Generator) -> Floats:
    """Places that spiral out like a sunflower's seeds: close, but never in rows."""
    order = np.arange(count)
    angle = dice.uniform(0, 2 * np.pi) + order * SPIRAL_TURN
    outward: Floats = np.column_stack([np.sin(angle), np.cos(angle)]) / FORESHORTENING
    reach: Floats = spacing * np.sqrt(order)
    return centre + outward * reach[:, None]
