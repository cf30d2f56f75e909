"""Tells from the ground's map that no water is in view, so that its passes can be left out."""

from math import floor

from coven_rush.gfx.ground_map import DETAIL_RANGE_M, SHORE_RANGE_M, GroundMap
from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.sprite import Bytes

SEA_REACH_M = 4.0
FRESH_WATER_REACH_M = 1.5
"""`shaders/ground_spot.glsl` moves no shore farther inland than these, with its noise and tide."""


def is_dry(ground: GroundMap, bounds: Bounds) -> bool:
    inland_m = _least(ground, ground.cells[..., 2], bounds) * SHORE_RANGE_M
    from_water_m = _least(ground, ground.detail_cells[..., 0], bounds) * DETAIL_RANGE_M
    return inland_m > SEA_REACH_M and from_water_m > FRESH_WATER_REACH_M


def _least(ground: GroundMap, grid: Bytes, bounds: Bounds) -> float:
    """The least value, from -1 to 1, of the cells that a smooth sample within the bounds reads."""
    map_rows, map_columns = ground.cells.shape[:2]
    west, east = bounds.west - ground.west, bounds.east - ground.west
    south, north = bounds.south - ground.south, bounds.north - ground.south
    rows = _cells_between(south, north, map_rows * ground.cell_m, count=grid.shape[0])
    columns = _cells_between(west, east, map_columns * ground.cell_m, count=grid.shape[1])
    return int(grid[rows, columns].min()) / 255 * 2 - 1


def _cells_between(low_m: float, high_m: float, span_m: float, count: int) -> slice:
    first, last = (floor(metres / span_m * count - 0.5) for metres in (low_m, high_m))
    # Past the map's edge, a sample reads the last cell.
    return slice(min(max(first, 0), count - 1), max(last + 2, 1))
