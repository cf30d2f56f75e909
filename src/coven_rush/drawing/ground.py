"""The ground under a scene: which floor lies where."""

from typing import NamedTuple

import numpy as np

from coven_rush.drawing.sprite import Bytes, Ints

SHORE_RANGE_M = 64.0


class GroundMap(NamedTuple):
    west: float
    south: float
    cell_m: float
    cells: Bytes
    """Rows from the south. Each cell: floor, wear, distance inland and nothing.

    The distance runs from 0 to 255 over SHORE_RANGE_M each side of the waterline.
    """


class Floors(NamedTuple):
    tiles: Ints
    """For each floor, the sprite of each growth."""
    sand: int
    sea: int
    beach_m: float

    def sprite_numbers(self, ground: GroundMap) -> Ints:
        """Of the tiles that this ground shows."""
        kinds = [self.sand, self.sea, *np.unique(ground.cells[..., 0])]
        return self.tiles[kinds].ravel()
