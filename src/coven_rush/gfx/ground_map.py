"""The ground under a scene: which floor lies where, and where paths and water cross it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.sprite import Bytes, Floats, Ints

SHORE_RANGE_M = 64.0
DETAIL_RANGE_M = 12.0


def encode_distance(distance_m: Floats, range_m: float) -> Floats:
    """A distance to either side of an edge, as a map holds it: the edge is at one half."""
    return 0.5 + 0.5 * distance_m / range_m


@dataclass(frozen=True, eq=False)
class GroundMap:
    """Two grids over the same ground, in rows from the south. Each is made once and not changed."""

    west: float
    south: float
    cell_m: float
    cells: Bytes
    """Each: floor, wear, distance inland within SHORE_RANGE_M, and the floor of its paths."""
    detail_cells: Bytes
    """Finer. Each: distance from water and from a path within WAYS_RANGE_M, current, relief."""

    @cached_property
    def floors(self) -> list[int]:
        """Those that lie anywhere on it."""
        floors: list[int] = np.bincount(self.cells[..., (0, 3)].ravel()).nonzero()[0].tolist()
        return floors


class FloorTiles(NamedTuple):
    tiles: Ints
    """For each floor, the sprite of each growth."""
    sand: int
    bank: int
    """The mud round fresh water."""
    beach_m: float

    def sprite_ids(self, ground: GroundMap) -> Ints:
        """Of the tiles that this ground shows."""
        return self.tiles[[self.sand, self.bank, *ground.floors]].ravel()
