"""Where she can stand in her bedroom, and how she gets from one place to another."""

from collections import deque
from itertools import product
from math import dist

import numpy as np

from coven_rush.content.art.bedroom import Place, furniture, room
from coven_rush.gfx.sprite import Floats, Mask

GIRTH_M = 0.55
CELL_M = 0.5
STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))

Cell = tuple[int, int]


class FloorPlan:
    def __init__(self) -> None:
        self._edge_m = room().side_m / 2 - GIRTH_M
        standing = [piece for piece in furniture().values() if piece.footprint_m]
        self._middles = np.array([piece.at for piece in standing])
        self._halves = np.array([piece.half_footprint_m for piece in standing]) + GIRTH_M
        reach = int(self._edge_m / CELL_M)
        steps = range(-reach, reach + 1)
        cells = list(product(steps, steps))
        clear = self._clear(np.array(cells) * CELL_M)
        self._open = {cell for cell, is_clear in zip(cells, clear, strict=True) if is_clear}

    def is_clear(self, place: Place) -> bool:
        return bool(self._clear(np.array([place]))[0])

    def is_floor(self, place: Place) -> bool:
        return max(map(abs, place)) <= room().side_m / 2

    def way(self, start: Place, goal: Place) -> list[Place]:
        """The corners of a walk to the goal, or to as near as she can get."""
        came_from = self._flood(_nearest(self._open, start))
        cell: Cell | None = _nearest(set(came_from), goal)
        trail = []
        while cell:
            trail.append(_middle_of(cell))
            cell = came_from[cell]
        if self._in_sight(trail[0], goal):
            trail.insert(0, goal)
        corners = [start]
        while trail:
            seen = (n for n, place in enumerate(trail) if self._in_sight(corners[-1], place))
            farthest = next(seen, len(trail) - 1)
            corners.append(trail[farthest])
            del trail[farthest:]
        return corners[1:]

    def _flood(self, start: Cell) -> dict[Cell, Cell | None]:
        came_from: dict[Cell, Cell | None] = {start: None}
        edge = deque([start])
        while edge:
            here = edge.popleft()
            for east, north in STEPS:
                cell = here[0] + east, here[1] + north
                if cell in self._open and cell not in came_from:
                    came_from[cell] = here
                    edge.append(cell)
        return came_from

    def _in_sight(self, start: Place, end: Place) -> bool:
        return bool(self._clear(np.linspace(start, end, 2 + int(10 * dist(start, end)))).all())

    def _clear(self, places: Floats) -> Mask:
        within = (np.abs(places[:, None] - self._middles) < self._halves).all(axis=-1)
        return np.asarray(~within.any(axis=-1) & (np.abs(places).max(axis=-1) <= self._edge_m))


def _middle_of(cell: Cell) -> Place:
    return cell[0] * CELL_M, cell[1] * CELL_M


def _nearest(cells: set[Cell], place: Place) -> Cell:
    return min(cells, key=lambda cell: dist(_middle_of(cell), place))
