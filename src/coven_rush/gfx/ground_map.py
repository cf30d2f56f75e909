"""The ground under a scene: which floor lies where, and where paths and water cross it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.sprite import Bytes, Floats, Ints

SHORE_RANGE_M = 64.0
DETAIL_RANGE_M = 12.0
FILLS = ("water", "brine", "lava")
"""What a pool or a stream can hold, numbered as in `shaders/ground_map.glsl`."""
CURRENT_LEVELS = 64
"""Each fill has this many of a byte's values."""


def encode_distance(distance_m: Floats, range_m: float) -> Floats:
    """Maps a signed distance from an edge into 0 to 1, with the edge at one half."""
    return 0.5 + 0.5 * distance_m / range_m


def encode_fill_and_current(fills: Ints, current: Floats) -> Floats:
    """The two share a byte. Fills differ only across dry land, where their blend is never read."""
    return (fills * CURRENT_LEVELS + current * (CURRENT_LEVELS - 1)) / 255


@dataclass(frozen=True, eq=False)
class GroundMap:
    """Two grids over the same ground, in rows from the south. Each is made once and not changed."""

    west: float
    south: float
    cell_m: float
    cells: Bytes
    """Four bytes a cell: floor, wear, distance inland within SHORE_RANGE_M, and paths' floor."""
    detail_cells: Bytes
    """A finer grid: distance from water and from a path within DETAIL_RANGE_M, the nearest water's
    fill and current, and relief."""

    @cached_property
    def holds_only_water(self) -> bool:
        return int(self.detail_cells[..., 2].max()) < CURRENT_LEVELS

    @cached_property
    def floors(self) -> list[int]:
        """The index of every floor that appears anywhere on the map."""
        floors: list[int] = np.bincount(self.cells[..., (0, 3)].ravel()).nonzero()[0].tolist()
        return floors


class SeaLook(NamedTuple):
    """The sea and its cliffs, as in `content/world/shores.py`. Each is a uniform of its name."""

    sea_deep: Rgb = (0.03, 0.12, 0.24)
    sea_shallows: Rgb = (0.06, 0.25, 0.32)
    roughness: float = 0.0
    floes: float = 0.0
    cliff_m: float = 0.0
    """Unless it is 0, the relief by the shore is the cliffs' height, as a fraction of this."""
    cliff_floor: int = 0
    cliff_shade: Rgb = (0.0, 0.0, 0.0)
    cliff_light: Rgb = (0.0, 0.0, 0.0)

    @property
    def is_plain(self) -> bool:
        return not (self.cliff_m or self.roughness or self.floes)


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
    sea: SeaLook = SeaLook()
    seasons: tuple[float, ...] = ()
    """For each floor, how much of the island's season it takes. If empty, each takes it all."""

    def sprite_ids(self, ground: GroundMap) -> Ints:
        """The sprite ids of the tiles that this ground shows."""
        shore = [self.sand, self.bank, self.sea.cliff_floor]
        return self.tiles.take([*shore, *ground.floors], axis=0).ravel()
