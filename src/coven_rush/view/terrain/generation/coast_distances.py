"""A shaped coast's distances from the water, for many places at once."""

from functools import lru_cache

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.coast import CELL_M, Coast


class CoastDistances:
    """Eastings and northings may be arrays of any shapes that broadcast together."""

    def __init__(self, coast: Coast) -> None:
        self._coast = coast
        self._grid = np.array(coast.distances).reshape(coast.rows, coast.columns)

    def inland_at(self, x: Floats, y: Floats) -> Floats:
        """As `Coast.inland` gives."""
        coast, grid = self._coast, self._grid
        east, north = (x - coast.west) / CELL_M, (y - coast.south) / CELL_M
        across, up = east.clip(0, coast.columns - 2), north.clip(0, coast.rows - 2)
        off_grid = CELL_M * np.hypot(east - across, north - up)
        column, row = across.astype(np.intp), up.astype(np.intp)
        across, up = across - column, up - row
        below = grid[row, column] * (1 - across) + grid[row, column + 1] * across
        above = grid[row + 1, column] * (1 - across) + grid[row + 1, column + 1] * across
        inland: Floats = below * (1 - up) + above * up - off_grid
        return inland


@lru_cache(maxsize=1)
def coast_distances(coast: Coast) -> CoastDistances:
    return CoastDistances(coast)
