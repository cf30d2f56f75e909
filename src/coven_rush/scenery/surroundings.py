"""The chunks round the camera, joined into one map and one array of things."""

from collections.abc import Iterator
from functools import lru_cache
from math import floor

import numpy as np

from coven_rush.drawing.ground import GroundMap
from coven_rush.drawing.projection import Bounds
from coven_rush.drawing.sprite import Bytes
from coven_rush.scenery.survey import CELL_M, CHUNK_M, Square
from coven_rush.scenery.things import gathered
from coven_rush.scenery.woodland import Woodland

AHEAD_M = 90.0
"""Chunks this far out of sight are made ready a little each frame, so that none has much to do."""
CHUNKS_KEPT = 400

Span = tuple[int, ...]
"""The westmost column, southmost row, eastmost column and northmost row of some squares."""


class Surroundings:
    def __init__(self, woodland: Woodland) -> None:
        self._woodland = woodland
        self._chunk = lru_cache(CHUNKS_KEPT)(woodland.grow)
        self._covered: Span = ()
        self._ahead: Span = ()
        self._ready: set[Square] = set()
        self._chores: Iterator[None] = iter(())
        nowhere = np.zeros((1, 1, 4), np.uint8)
        self.ground = GroundMap(0, 0, CELL_M, nowhere, nowhere)
        self.things = gathered([])

    def cover(self, bounds: Bounds) -> None:
        span = _span_of(bounds)
        if span != self._covered:
            self._covered = span
            self._join(_squares_in(span))
        else:
            self._look_ahead(bounds)

    def _join(self, squares: list[list[Square]]) -> None:
        rows = [[self._chunk(square) for square in row] for row in squares]
        west, south = squares[0][0].corner.tolist()
        cells = _joined([[chunk.cells for chunk in row] for row in rows])
        ways = _joined([[chunk.ways for chunk in row] for row in rows])
        self.ground = GroundMap(west, south, CELL_M, cells, ways)
        self.things = gathered([chunk.things for row in rows for chunk in row])
        self._ready.update(square for row in squares for square in row)

    def _look_ahead(self, bounds: Bounds) -> None:
        span = _span_of(bounds.grown(AHEAD_M))
        if span != self._ahead:
            self._ahead = span
            around = {square for row in _squares_in(span) for square in row}
            self._ready &= around
            waiting = sorted(around - self._ready, key=lambda square: _gap_m(square, bounds))
            self._chores = self._make_ready(waiting)
        next(self._chores, None)

    def _make_ready(self, squares: list[Square]) -> Iterator[None]:
        for square in squares:
            if square not in self._ready:
                yield from self._woodland.prepare(square)
                self._chunk(square)
                self._ready.add(square)
                yield


def _gap_m(square: Square, bounds: Bounds) -> float:
    west, south = square.column * CHUNK_M, square.row * CHUNK_M
    east, north = west + CHUNK_M, south + CHUNK_M
    return max(west - bounds.east, bounds.west - east, south - bounds.north, bounds.south - north)


def _joined(grids: list[list[Bytes]]) -> Bytes:
    return np.vstack([np.hstack(row) for row in grids])


def _span_of(bounds: Bounds) -> Span:
    return tuple(floor(edge / CHUNK_M) for edge in bounds)


def _squares_in(span: Span) -> list[list[Square]]:
    west, south, east, north = span
    columns = range(west, east + 1)
    return [[Square(column, row) for column in columns] for row in range(south, north + 1)]
