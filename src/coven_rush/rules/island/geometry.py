"""Points and lines on the ground, in metres: x runs east and y north from the dancefloor."""

from dataclasses import dataclass
from math import floor
from typing import Final

from coven_rush.rules.maths import TAU, atan2, cos, length, lerp, sin


@dataclass
class Point:
    x: float
    y: float


ORIGIN: Final = Point(0.0, 0.0)


def distance(a: Point, b: Point) -> float:
    return length(b.x - a.x, b.y - a.y)


def between(a: Point, b: Point, fraction: float) -> Point:
    return Point(lerp(a.x, b.x, fraction), lerp(a.y, b.y, fraction))


def bearing_of(point: Point) -> float:
    """The angle clockwise from north at which a point lies from home."""
    return atan2(point.x, point.y)


def step_from(start: Point, bearing: float, reach: float) -> Point:
    return Point(start.x + reach * sin(bearing), start.y + reach * cos(bearing))


def circle(radius: float, count: int) -> list[Point]:
    """Points evenly round the origin, clockwise from the top."""
    return [step_from(ORIGIN, TAU * index / count, radius) for index in range(count)]


def distance_to_line(point: Point, start: Point, end: Point) -> float:
    run_x, run_y = end.x - start.x, end.y - start.y
    along = (point.x - start.x) * run_x + (point.y - start.y) * run_y
    fraction = min(along / (run_x * run_x + run_y * run_y), 1.0) if along > 0.0 else 0.0
    return length(
        lerp(start.x, end.x, fraction) - point.x, lerp(start.y, end.y, fraction) - point.y
    )


def crossing(a: Point, b: Point, c: Point, d: Point) -> Point | None:
    """Where the line from a to b crosses the line from c to d. Touching is not crossing."""
    side_a, side_b = _side(c, d, a), _side(c, d, b)
    if side_a * side_b >= 0.0 or _side(a, b, c) * _side(a, b, d) >= 0.0:
        return None
    return between(a, b, side_a / (side_a - side_b))


def _side(start: Point, end: Point, point: Point) -> float:
    return (end.x - start.x) * (point.y - start.y) - (end.y - start.y) * (point.x - start.x)


class PointGrid:
    """Numbers filed by place, so that a search costs the same on an island of any size."""

    def __init__(self, cell: float) -> None:
        self.cell = cell
        self.cells: dict[tuple[int, int], list[int]] = {}

    def add(self, number: int, at: Point) -> None:
        self.cells.setdefault((floor(at.x / self.cell), floor(at.y / self.cell)), []).append(number)

    def near(self, at: Point, reach: float) -> list[int]:
        """All that lie within reach, and some that lie a little beyond."""
        found: list[int] = []
        rows = range(floor((at.y - reach) / self.cell), floor((at.y + reach) / self.cell) + 1)
        for column in range(
            floor((at.x - reach) / self.cell), floor((at.x + reach) / self.cell) + 1
        ):
            for row in rows:
                found.extend(self.cells.get((column, row), []))
        return found
