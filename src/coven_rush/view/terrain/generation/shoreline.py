"""A shaped coast as it is drawn, for many places at once: its water, its rocks and its cliffs."""

from functools import lru_cache
from math import cos, sin

import numpy as np

from coven_rush.content.world.shores import Shore, shores
from coven_rush.gfx.noise import noise, seeded_rng
from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.coast import CELL_M, Coast
from coven_rush.rules.island.island import Island

STRETCH_M = 150.0
"""About how long one run of cliff or of beach is."""
SURROUNDS_CELLS = 6
EXPOSURE_M = 22.0
"""A place with so much more sea round it than a straight shore has counts as a whole headland."""
CLIFF_RISE = 0.3
"""How much more exposed than its first low bank a cliff is where it reaches its height."""
CREST_M = 45.0
LOWEST_CREST = 0.7
LOWEST_CLIFF = 0.2
"""That a map draws as a cliff."""
ROCK_HEIGHT = 0.4
"""The least, as a fraction of the highest cliff's, as are the other heights."""
ROCK_REACH_M = 60.0
"""Farther from a rock than this, the sea looks the same without it."""
ROCK_SIDES = np.radians([0, 85, 140, 215, 280])
ROCK_INSET = 0.85
"""Of its radius, from a rock's middle to each side."""
ROCK_BLEND_M = 5.0
NO_ROCK_M = 1e6


def shore_of(island: Island) -> Shore:
    return shores()[island.shore]


class Shoreline:
    """Eastings and northings may be arrays of any shapes that broadcast together."""

    def __init__(self, coast: Coast, shore: Shore, seed: int) -> None:
        self._coast = coast
        self._inland = np.array(coast.distances).reshape(coast.rows, coast.columns)
        self._cliffs = _cliff_heights(self._inland, shore.cliff_share, seed)
        rocks = [(rock.centre.x, rock.centre.y, rock.radius) for rock in coast.rocks]
        self._rocks = np.array(rocks if shore.cliff_m else []).reshape(-1, 3)

    def inland_at(self, x: Floats, y: Floats) -> Floats:
        """As `Coast.inland` gives."""
        inland, off_grid_m = self._sample(self._inland, x, y)
        return inland - off_grid_m

    def on_rock_at(self, x: Floats, y: Floats) -> Floats:
        """Metres inside the nearest offshore rock, and negative outside."""
        eastings, northings, _ = self._rocks.T
        near = (eastings > x.min() - ROCK_REACH_M) & (eastings < x.max() + ROCK_REACH_M)
        near &= (northings > y.min() - ROCK_REACH_M) & (northings < y.max() + ROCK_REACH_M)
        inside = np.full(np.broadcast_shapes(x.shape, y.shape), -NO_ROCK_M)
        for east, north, radius in self._rocks[near].tolist():
            # Its sides are straight, and its place decides which way they lie.
            for_rock = np.full(inside.shape, radius)
            for bearing in ROCK_SIDES + east:
                beyond = (x - east) * sin(bearing) + (y - north) * cos(bearing)
                np.minimum(for_rock, ROCK_INSET * radius - beyond, out=for_rock)
            np.maximum(inside, for_rock, out=inside)
        return inside

    def cliff_at(self, x: Floats, y: Floats) -> Floats:
        """How high the nearest shore stands, from 0 for a beach to 1."""
        return self._sample(self._cliffs, x, y)[0]

    def height_at(self, x: Floats, y: Floats) -> Floats:
        """The same, but a rock is never a beach."""
        nearer_rock = (self.on_rock_at(x, y) - self.inland_at(x, y)) / ROCK_BLEND_M + 0.5
        height: Floats = np.maximum(self.cliff_at(x, y), ROCK_HEIGHT * nearer_rock.clip(0, 1))
        return height

    def _sample(self, grid: Floats, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """A grid's value at each place, and how many metres beyond its edge that place is."""
        coast = self._coast
        east, north = (x - coast.west) / CELL_M, (y - coast.south) / CELL_M
        across, up = east.clip(0, coast.columns - 2), north.clip(0, coast.rows - 2)
        off_grid_m = CELL_M * np.sqrt((east - across) ** 2 + (north - up) ** 2)
        column, row = across.astype(np.intp), up.astype(np.intp)
        across, up = across - column, up - row
        below = grid[row, column] * (1 - across) + grid[row, column + 1] * across
        above = grid[row + 1, column] * (1 - across) + grid[row + 1, column + 1] * across
        return below * (1 - up) + above * up, off_grid_m


@lru_cache(maxsize=1)
def shoreline_of(island: Island) -> Shoreline | None:
    """None for a round island."""
    return None if island.coast is None else Shoreline(island.coast, shore_of(island), island.seed)


def _cliff_heights(inland: Floats, share: float, seed: int) -> Floats:
    """Cliffs stand where the coast is most exposed, give or take, and beaches lie in its bays."""
    heights = np.zeros(inland.shape)
    if not share:
        return heights
    reach = SURROUNDS_CELLS
    padded = np.pad(inland, reach, mode="edge")
    around = padded[2 * reach :, reach:-reach] + padded[: -2 * reach, reach:-reach]
    around += padded[reach:-reach, 2 * reach :] + padded[reach:-reach, : -2 * reach]
    near = np.abs(inland) < reach * CELL_M
    places = np.argwhere(near) * CELL_M + seeded_rng("cliffs", seed).uniform(0, 1e4, 2)
    exposure = (inland - around / 4)[near] / EXPOSURE_M + 2 * noise(places / STRETCH_M)
    least = np.quantile(exposure[np.abs(inland[near]) < CELL_M], 1 - share)
    crest = np.interp(noise(places / CREST_M), (-0.4, 0.4), (LOWEST_CREST, 1.0))
    heights[near] = crest * ((exposure - least) / CLIFF_RISE + 0.2).clip(0, 1)
    return heights
