"""The chunks round the camera, joined into one map and one array of things."""

import numpy as np

from coven_rush.gfx.ground_map import GroundMap
from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.sprite import Bytes
from coven_rush.view.terrain.chunk_streamer import Nursery, Span, span_of, squares_in
from coven_rush.view.terrain.generation.scenery_rows import gathered
from coven_rush.view.terrain.generation.terrain_grids import CELL_M

MOST_SPARE = 1.5
"""What is joined is kept while it holds what is seen, and is at most this many times as large."""


class Surroundings:
    def __init__(self, nursery: Nursery) -> None:
        self._nursery = nursery
        self._covered: Span = ()
        nowhere = np.zeros((1, 1, 4), np.uint8)
        self.ground = GroundMap(0, 0, CELL_M, nowhere, nowhere)
        self.things = gathered([])

    def cover(self, bounds: Bounds) -> None:
        span = span_of(bounds)
        if span == self._covered or (self._covered and _serves(self._covered, span)):
            self._nursery.tend(bounds)
        else:
            self._covered = span
            self._join(span)
            self._nursery.look_ahead(bounds)

    def _join(self, span: Span) -> None:
        squares = squares_in(span)
        rows = [[self._nursery.chunk(square) for square in row] for row in squares]
        west, south = squares[0][0].corner.tolist()
        cells = _joined([[chunk.cells for chunk in row] for row in rows])
        ways = _joined([[chunk.ways for chunk in row] for row in rows])
        self.ground = GroundMap(west, south, CELL_M, cells, ways)
        self.things = gathered([chunk.things for row in rows for chunk in row])


def _serves(covered: Span, seen: Span) -> bool:
    west, south, east, north = covered
    holds = west <= seen[0] and south <= seen[1] and east >= seen[2] and north >= seen[3]
    return holds and _count(covered) <= MOST_SPARE * _count(seen)


def _count(span: Span) -> int:
    west, south, east, north = span
    return (east - west + 1) * (north - south + 1)


def _joined(grids: list[list[Bytes]]) -> Bytes:
    return np.vstack([np.hstack(row) for row in grids])
