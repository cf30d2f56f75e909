"""Two shapes for things that flow: a strand of hair or straw, and a sheet of cloth."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from coven_rush.art.modeller.shapes import CUBE_CORNERS, TINY, Hits
from coven_rush.art.modeller.space import Vector, unit, vector
from coven_rush.drawing.sprite import Floats

BEADS = 32
"""Enough that the longest strand has one for each pixel."""


class Strand:
    """Overlapping beads along a path. Its radii are spread evenly from end to end."""

    def __init__(self, path: Floats, radii: Sequence[float]) -> None:
        self.centres = np.column_stack([_spread(axis) for axis in path.T])
        self.radii = _spread(np.array(radii))

    def hull(self) -> Floats:
        corners = self.centres[:, None] + CUBE_CORNERS * self.radii[:, None, None]
        return np.asarray(corners.reshape(-1, 3))

    def top(self) -> Vector:
        tops = self.centres + vector(z=1.0) * self.radii[:, None]
        return np.asarray(tops[tops[:, 2].argmax()])

    def hit(self, starts: Floats, direction: Vector) -> Hits:
        stride = float(np.linalg.norm(direction))
        ahead = direction / stride
        start_depth, centre_depth = starts @ ahead, self.centres @ ahead
        rays = starts - start_depth[:, None] * ahead
        beads = self.centres - centre_depth[:, None] * ahead
        room = self.radii**2 - (beads**2).sum(axis=1) + 2 * rays @ beads.T
        room -= (rays**2).sum(axis=1, keepdims=True)
        entries = np.where(room > 0, centre_depth - np.sqrt(np.abs(room)), np.inf)
        entry = entries.min(axis=1)
        points = rays + np.where(entry < np.inf, entry, 0)[:, None] * ahead
        return Hits((entry - start_depth) / stride, points - self.centres[entries.argmin(axis=1)])


@dataclass(frozen=True)
class Cloth:
    """One side of a sheet stretched over ribs. Reverse the ribs for the other side."""

    ribs: Floats
    """A row of points for each rib."""

    def hull(self) -> Floats:
        return self.ribs.reshape(-1, 3)

    def hit(self, starts: Floats, direction: Vector) -> Hits:
        corner, first_edge, second_edge = self._triangles()
        normal = np.cross(first_edge, second_edge)
        facing = np.maximum(-normal @ direction, TINY)[:, None]

        def measured(axis: Floats) -> Floats:
            return np.asarray(starts @ (axis / facing).T - (corner * axis / facing).sum(axis=1))

        first = measured(np.cross(direction, second_edge))
        second = measured(np.cross(first_edge, direction))
        inside = (first >= 0) & (second >= 0) & (first + second <= 1) & (facing.T > TINY)
        distances = np.where(inside, measured(normal), np.inf)
        return Hits(distances.min(axis=1), unit(normal)[distances.argmin(axis=1)])

    def _triangles(self) -> tuple[Floats, Floats, Floats]:
        """A corner of each and its two edges. Every panel is cut from two opposite corners."""
        halves = np.stack([self.ribs, self.ribs[::-1, ::-1]])
        corner = halves[:, :-1, :-1]
        along, across = halves[:, :-1, 1:] - corner, halves[:, 1:, :-1] - corner
        return corner.reshape(-1, 3), along.reshape(-1, 3), across.reshape(-1, 3)


def _spread(values: Floats) -> Floats:
    return np.interp(np.linspace(0, 1, BEADS), np.linspace(0, 1, len(values)), values)
