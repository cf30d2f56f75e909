"""An island's lakes, which are shallow enough to wade."""

from math import floor
from typing import Final

from coven_rush.rules.island.geometry import Point
from coven_rush.rules.maths import TAU, atan2, length, lerp

SHORE_BEARINGS: Final = 48
CELL_M: Final = 32.0


class Lake:
    def __init__(self, centre: Point, shore: list[float]) -> None:
        self.centre = centre
        # Metres from the centre to the waterline, at even bearings clockwise from north.
        self.shore = shore
        self.least_radius = min(shore)
        self.radius = max(shore)

    def covers(self, x: float, y: float) -> bool:
        east, north = x - self.centre.x, y - self.centre.y
        away = length(east, north)
        if away < self.least_radius or away >= self.radius:
            return away < self.least_radius
        turn = atan2(east, north) / TAU * SHORE_BEARINGS
        index = floor(turn)
        before, after = self.shore[index % SHORE_BEARINGS], self.shore[(index + 1) % SHORE_BEARINGS]
        return away < lerp(before, after, turn - index)


class LakeGrid:
    """Lakes filed by place, so that a search costs the same on an island of any size."""

    def __init__(self, lakes: list[Lake]) -> None:
        self._cells: dict[tuple[int, int], list[Lake]] = {}
        for lake in lakes:
            for column in _cells_across(lake.centre.x, lake.radius):
                for row in _cells_across(lake.centre.y, lake.radius):
                    self._cells.setdefault((column, row), []).append(lake)

    def covers(self, x: float, y: float) -> bool:
        near = self._cells.get((floor(x / CELL_M), floor(y / CELL_M)))
        return near is not None and any(lake.covers(x, y) for lake in near)


def _cells_across(middle: float, radius: float) -> range:
    return range(floor((middle - radius) / CELL_M), floor((middle + radius) / CELL_M) + 1)
