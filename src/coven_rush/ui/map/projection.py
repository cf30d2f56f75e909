"""`MapProjection`, which lays the island flat on the canvas, with north at the top."""

from math import floor, log2
from typing import NamedTuple

from coven_rush.rules.island.geometry import Point
from coven_rush.ui.tutorial.hint import HasPosition

LEVELS_PER_DOUBLING = 12
"""The scale comes in levels, so that what was painted at one can be shown again."""


def scale_of(level: int) -> float:
    """In pixels to a metre."""
    return float(2 ** (level / LEVELS_PER_DOUBLING))


def level_within(scale: float) -> int:
    """The highest level whose scale is no larger than this."""
    return floor(LEVELS_PER_DOUBLING * log2(scale))


def from_home(place: HasPosition, level: int) -> tuple[int, int]:
    """In pixels right and down, which stay the same as the map is panned."""
    scale = scale_of(level)
    return round(place.x * scale), round(-place.y * scale)


class MapProjection(NamedTuple):
    level: int
    home_x: int
    home_y: int
    """Where home is on the canvas."""

    def to_canvas(self, place: HasPosition) -> tuple[int, int]:
        right, down = from_home(place, self.level)
        return self.home_x + right, self.home_y + down

    def to_place(self, x: float, y: float) -> Point:
        scale = scale_of(self.level)
        return Point((x - self.home_x) / scale, (self.home_y - y) / scale)
