"""The ground under a scene: which floor lies where, and where paths and water cross it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.sprite import Bytes, Floats, Ints

SHORE_RANGE_M = 64.0
DETAIL_RANGE_M = 12.0


def encode_distance(distance_m: Floats, range_m: float) -> Floats:
    """Maps a signed distance from an edge into 0 to 1, with the edge at one half."""
    return 0.5 + 0.5 * distance_m / range_m


@dataclass(frozen=True, eq=False)
class GroundMap:
    """Two grids over the same ground, in rows from the south. Each is made once and not changed."""

    west: float
    south: float
    cell_m: float
    cells: Bytes
    """Four bytes a cell: floor, wear, distance inland within SHORE_RANGE_M, and paths' floor."""
    detail_cells: Bytes
    """A finer grid: distance from water and from a path within DETAIL_RANGE_M, current, relief."""

    @cached_property
    def floors(self) -> list[int]:
        """The index of every floor that appears anywhere on the map."""
        floors: list[int] = np.bincount(self.cells[..., (0, 3)].ravel()).nonzero()[0].tolist()
        return floors


class FloorTiles(NamedTuple):
    """The sprites of the floors, and which floors line the sea and fresh water."""

    tiles: Ints
    """For each floor, the sprite id of each growth."""
    sand: int
    bank: int
    """The floor for the mud round fresh water."""
    beach_m: float
    frozen: bool = False
    """Whether fresh water is ice."""

    def sprite_ids(self, ground: GroundMap) -> Ints:
        """The sprite ids of the tiles that this ground shows."""
        return self.tiles.take([self.sand, self.bank, *ground.floors], axis=0).ravel()
