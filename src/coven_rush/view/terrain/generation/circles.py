"""Round patches of ground, as rows of x, y and radius."""

from math import tau

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.land import Point

Circles = Floats
NO_CIRCLES: Circles = np.empty((0, 3))
FAR_M = 1000.0


def place_of(point: Point) -> Floats:
    return np.array([point.x, point.y])


def circles(middles: Floats, radii: Floats | float) -> Circles:
    rows = np.empty((middles.size // 2, 3))
    rows[:, :2], rows[:, 2] = middles, radii
    return rows


def room_at(places: Floats, taken: Circles) -> Floats:
    """Metres from each place to the nearest circle's edge, and negative inside one."""
    if not len(taken):
        return np.full(len(places), FAR_M)
    # A row for each circle, since NumPy is slow to search many short rows.
    east, north = places[:, 0] - taken[:, :1], places[:, 1] - taken[:, 1:2]
    room: Floats = (np.sqrt(east * east + north * north) - taken[:, 2:]).min(axis=0, initial=FAR_M)
    return room


def roomiest(places: Floats, taken: Circles) -> Floats:
    place: Floats = places[room_at(places, taken).argmax()]
    return place


def ring_of(count: int, radius: Floats | float, turn: float = 0.0) -> Floats:
    """Evenly spaced offsets, anticlockwise from `turn` radians north of east."""
    angles = turn + np.arange(count) * tau / count
    return np.column_stack([np.cos(angles) * radius, np.sin(angles) * radius])
