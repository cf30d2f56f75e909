"""Circles on the ground, as rows of x, y and radius, and how far places are from them."""

from math import tau

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.island import Point

Circles = Floats
NO_CIRCLES: Circles = np.empty((0, 3))
FAR_M = 1000.0


def as_array(point: Point) -> Floats:
    return np.array([point.x, point.y])


def circles(centres: Floats, radii: Floats | float) -> Circles:
    rows = np.empty((centres.size // 2, 3))
    rows[:, :2], rows[:, 2] = centres, radii
    return rows


def clearance_at(places: Floats, occupied: Circles) -> Floats:
    """Metres from each place to the nearest circle's edge, and negative inside one."""
    if not len(occupied):
        return np.full(len(places), FAR_M)
    # A row for each circle, since NumPy is slow to search many short rows.
    east, north = places[:, 0] - occupied[:, :1], places[:, 1] - occupied[:, 1:2]
    clearance: Floats = (np.sqrt(east * east + north * north) - occupied[:, 2:]).min(
        axis=0, initial=FAR_M
    )
    return clearance


def clearest_point(places: Floats, occupied: Circles) -> Floats:
    place: Floats = places[clearance_at(places, occupied).argmax()]
    return place


def ring_offsets(count: int, radius: Floats | float, start_angle: float = 0.0) -> Floats:
    """Evenly spaced offsets, anticlockwise from `start_angle` radians north of east."""
    angles = start_angle + np.arange(count) * tau / count
    return np.column_stack([np.cos(angles) * radius, np.sin(angles) * radius])
