"""Where the witch can stand in the bedroom, and her path from one place to another."""

from collections import deque
from itertools import product
from math import dist

import numpy as np

from coven_rush.content.art.bedroom import FloorPoint, furniture, room
from coven_rush.gfx.sprite import Floats, Mask

WITCH_RADIUS_M = 0.55
CELL_M = 0.5
NEIGHBOUR_OFFSETS = ((1, 0), (-1, 0), (0, 1), (0, -1))

GridCell = tuple[int, int]


class WalkGrid:
    def __init__(self) -> None:
        self._edge_m = room().side_m / 2 - WITCH_RADIUS_M
        standing = [piece for piece in furniture().values() if piece.footprint_m]
        self._obstacle_centres = np.array([piece.at for piece in standing])
        self._obstacle_half_sizes = (
            np.array([piece.half_footprint_m for piece in standing]) + WITCH_RADIUS_M
        )
        reach = int(self._edge_m / CELL_M)
        steps = range(-reach, reach + 1)
        cells = list(product(steps, steps))
        clear = self._clear_mask(np.array(cells) * CELL_M)
        self._open_cells = {cell for cell, is_clear in zip(cells, clear, strict=True) if is_clear}

    def is_clear(self, place: FloorPoint) -> bool:
        return bool(self._clear_mask(np.array([place]))[0])

    def is_floor(self, place: FloorPoint) -> bool:
        return max(map(abs, place)) <= room().side_m / 2

    def find_path(self, start: FloorPoint, goal: FloorPoint) -> list[FloorPoint]:
        """The waypoints of a walk to the goal, or to the nearest place that can be reached."""
        came_from = self._flood_fill(_nearest_cell(self._open_cells, start))
        cell: GridCell | None = _nearest_cell(set(came_from), goal)
        path = []
        while cell:
            path.append(_cell_centre(cell))
            cell = came_from[cell]
        if self._has_line_of_sight(path[0], goal):
            path.insert(0, goal)
        waypoints = [start]
        while path:
            seen = (
                n for n, place in enumerate(path) if self._has_line_of_sight(waypoints[-1], place)
            )
            farthest = next(seen, len(path) - 1)
            waypoints.append(path[farthest])
            del path[farthest:]
        return waypoints[1:]

    def _flood_fill(self, start: GridCell) -> dict[GridCell, GridCell | None]:
        came_from: dict[GridCell, GridCell | None] = {start: None}
        frontier = deque([start])
        while frontier:
            here = frontier.popleft()
            for east, north in NEIGHBOUR_OFFSETS:
                cell = here[0] + east, here[1] + north
                if cell in self._open_cells and cell not in came_from:
                    came_from[cell] = here
                    frontier.append(cell)
        return came_from

    def _has_line_of_sight(self, start: FloorPoint, end: FloorPoint) -> bool:
        return bool(self._clear_mask(np.linspace(start, end, 2 + int(10 * dist(start, end)))).all())

    def _clear_mask(self, places: Floats) -> Mask:
        within = (np.abs(places[:, None] - self._obstacle_centres) < self._obstacle_half_sizes).all(
            axis=-1
        )
        return np.asarray(~within.any(axis=-1) & (np.abs(places).max(axis=-1) <= self._edge_m))


def _cell_centre(cell: GridCell) -> FloorPoint:
    return cell[0] * CELL_M, cell[1] * CELL_M


def _nearest_cell(cells: set[GridCell], place: FloorPoint) -> GridCell:
    return min(cells, key=lambda cell: dist(_cell_centre(cell), place))
