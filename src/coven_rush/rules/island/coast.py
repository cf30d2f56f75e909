"""A coast of any shape: its waterline, its rocks, and every place's distance from the water."""

from math import ceil, floor, sqrt
from typing import Final

from coven_rush.rules.island.geometry import ORIGIN, Point, distance
from coven_rush.rules.maths import clamp, direction, length

CELL_M: Final = 10.0
# Of sea round the land. Beyond it, distances are only roughly right.
GRID_MARGIN_M: Final = 100.0
FAR_CELLS: Final = 1e6
SLOPE_STEP_M: Final = 3.0
# A line is sounded at least this often, however near the water it runs.
LEAST_STRIDE_M: Final = 3.0
# The slope leads only roughly ashore, so it is followed a few times.
STEPS_ASHORE: Final = 6
ASHORE_SLACK_M: Final = 0.5


class SeaRock:
    """Nobody can land on one."""

    def __init__(self, centre: Point, radius: float) -> None:
        self.centre = centre
        self.radius = radius


class Coast:
    def __init__(self, waterline: list[Point], rocks: list[SeaRock]) -> None:
        self.waterline = waterline
        self.rocks = rocks
        self.radius = max([distance(ORIGIN, at) for at in waterline])
        eastings, northings = [at.x for at in waterline], [at.y for at in waterline]
        self.south_west = Point(min(eastings), min(northings))
        self.north_east = Point(max(eastings), max(northings))
        # The grid, in rows from the south.
        self.west = self.south_west.x - GRID_MARGIN_M
        self.south = self.south_west.y - GRID_MARGIN_M
        self.columns = ceil((self.north_east.x + GRID_MARGIN_M - self.west) / CELL_M) + 1
        self.rows = ceil((self.north_east.y + GRID_MARGIN_M - self.south) / CELL_M) + 1
        self.distances = _DistanceTransform(self).signed_distances()

    def inland(self, x: float, y: float) -> float:
        """Metres from the waterline, negative at sea."""
        across, up = (x - self.west) / CELL_M, (y - self.south) / CELL_M
        columns, off_grid = self.columns, 0.0
        if not (0.0 <= across <= columns - 2 and 0.0 <= up <= self.rows - 2):
            edge_x, edge_y = clamp(across, 0.0, columns - 2.0), clamp(up, 0.0, self.rows - 2.0)
            off_grid = CELL_M * length(across - edge_x, up - edge_y)
            across, up = edge_x, edge_y
        column, row = floor(across), floor(up)
        across -= column
        cell, distances = row * columns + column, self.distances
        below, above = distances[cell], distances[cell + columns]
        below += (distances[cell + 1] - below) * across
        above += (distances[cell + columns + 1] - above) * across
        return below + (above - below) * (up - row) - off_grid

    def seaward(self, x: float, y: float) -> tuple[float, float]:
        step = SLOPE_STEP_M
        east = self.inland(x - step, y) - self.inland(x + step, y)
        north = self.inland(x, y - step) - self.inland(x, y + step)
        return direction(east, north)

    def ashore(self, at: Point, margin: float) -> Point:
        """The place itself if it is `margin` inland, or else the nearest that is."""
        for _ in range(STEPS_ASHORE):
            short = margin - self.inland(at.x, at.y)
            if short < ASHORE_SLACK_M:
                break
            out_x, out_y = self.seaward(at.x, at.y)
            at = Point(at.x - out_x * short, at.y - out_y * short)
        return at

    def is_dry_between(self, start: Point, end: Point, margin: float) -> bool:
        """Whether a line keeps `margin` inland. With a negative one, it may go so far to sea."""
        span, gone = distance(start, end), 0.0
        east, north = direction(end.x - start.x, end.y - start.y)
        while gone < span:
            room = self.inland(start.x + east * gone, start.y + north * gone) - margin
            if room < 0.0:
                return False
            gone += max(room, LEAST_STRIDE_M)
        return self.inland(end.x, end.y) >= margin


class _DistanceTransform:
    """Finds the nearest point of the waterline to each point of a coast's grid."""

    def __init__(self, coast: Coast) -> None:
        self.columns, self.rows = coast.columns, coast.rows
        # All is measured in cells from the grid's corner.
        self.corners = [
            Point((at.x - coast.west) / CELL_M, (at.y - coast.south) / CELL_M)
            for at in coast.waterline
        ]
        count = self.columns * self.rows
        self.nearest_x = [FAR_CELLS] * count
        self.nearest_y = [FAR_CELLS] * count
        self.squares = [FAR_CELLS] * count
        # For each row, where the waterline crosses it.
        self.crossings: list[list[float]] = [[] for _ in range(self.rows)]

    def signed_distances(self) -> list[float]:
        for index, end in enumerate(self.corners):
            self._measure_beside(self.corners[index - 1], end)
            self._note_crossings(self.corners[index - 1], end)
        self._sweep(1)
        self._sweep(-1)
        distances = [-CELL_M * sqrt(square) for square in self.squares]
        for row, crossings in enumerate(self.crossings):
            crossings.sort()
            for entry in range(0, len(crossings), 2):
                for column in range(ceil(crossings[entry]), ceil(crossings[entry + 1])):
                    distances[row * self.columns + column] *= -1.0
        return distances

    def _measure_beside(self, start: Point, end: Point) -> None:
        run_x, run_y = end.x - start.x, end.y - start.y
        run_square = run_x * run_x + run_y * run_y
        columns = range(floor(min(start.x, end.x)), ceil(max(start.x, end.x)) + 1)
        for row in range(floor(min(start.y, end.y)), ceil(max(start.y, end.y)) + 1):
            for column in columns:
                along = (column - start.x) * run_x + (row - start.y) * run_y
                fraction = min(along / run_square, 1.0) if along > 0.0 else 0.0
                x, y = start.x + run_x * fraction, start.y + run_y * fraction
                square = (x - column) * (x - column) + (y - row) * (y - row)
                cell = row * self.columns + column
                if square < self.squares[cell]:
                    self.squares[cell], self.nearest_x[cell], self.nearest_y[cell] = square, x, y

    def _note_crossings(self, start: Point, end: Point) -> None:
        for row in range(ceil(min(start.y, end.y)), ceil(max(start.y, end.y))):
            fraction = (row - start.y) / (end.y - start.y)
            self.crossings[row].append(start.x + (end.x - start.x) * fraction)

    def _sweep(self, way: int) -> None:
        """Northward or southward. Each point tries what those before it have found."""
        columns, squares = self.columns, self.squares
        nearest_x, nearest_y = self.nearest_x, self.nearest_y
        count = len(squares)
        before = [way, way * (columns - 1), way * columns, way * (columns + 1)]
        for turn in range(count):
            cell = turn if way > 0 else count - 1 - turn
            x, y, least = float(cell % columns), float(cell // columns), squares[cell]
            # The first row has no row before it, and its first point has nothing at all.
            steps_back = before if turn > columns else before[: min(turn, 1)]
            for back in steps_back:
                east, north = nearest_x[cell - back] - x, nearest_y[cell - back] - y
                square = east * east + north * north
                if square < least:
                    least = squares[cell] = square
                    nearest_x[cell], nearest_y[cell] = east + x, north + y
