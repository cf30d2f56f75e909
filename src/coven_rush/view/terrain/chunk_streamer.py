"""Grows chunks before they are seen, a few milliseconds at a time, and keeps the latest."""

from collections import OrderedDict
from functools import lru_cache
from math import floor

from coven_rush.gfx.projection import Bounds
from coven_rush.rules.island.land import Island
from coven_rush.view.terrain.generation.chunk_generator import Chunk, Woodland
from coven_rush.view.terrain.generation.terrain_grids import CHUNK_M, Square

AHEAD_M = 90.0
RISEN_DEPTH_M = 350.0
"""From south to north of the view from the treetops, which is never a second away."""
LEAD_M = 40.0
"""Chunks are taken by their nearness to where the picture will be, this much farther on."""
PRESSING_M = 30.0
"""One this near it cannot wait for frames that may be slow."""
MOST_CHORES = 3
"""In a frame. Each takes about two milliseconds."""
METRES_PER_CHORE = 2.6
"""Flat out she covers this in a frame only if frames are slow, and then they must do more."""
CHUNKS_KEPT = 400

Span = tuple[int, ...]
"""The westmost column, southmost row, eastmost column and northmost row of some squares."""


class Nursery:
    def __init__(self, woodland: Woodland) -> None:
        self.woodland = woodland
        self._chunks: OrderedDict[Square, Chunk] = OrderedDict()
        self._seen: Bounds | None = None
        self._ahead: Span = ()
        self._waiting: set[Square] = set()

    def chunk(self, square: Square) -> Chunk:
        """Grown here and now, if it is not ready."""
        if square not in self._chunks:
            self._chunks[square] = self.woodland.grow(square)
            self._waiting.discard(square)
            if len(self._chunks) > CHUNKS_KEPT:
                self._chunks.popitem(last=False)
        self._chunks.move_to_end(square)
        return self._chunks[square]

    def look_ahead(self, seen: Bounds) -> None:
        """Notes which squares round the picture are still to grow."""
        ahead = seen.grown(AHEAD_M)
        span = span_of(ahead._replace(north=max(ahead.north, seen.south + RISEN_DEPTH_M)))
        if span != self._ahead:
            self._ahead = span
            around = {square for row in squares_in(span) for square in row}
            self._waiting = around.difference(self._chunks)

    def tend(self, seen: Bounds) -> None:
        """Does one chore for the nearest square that is out of sight, or more if it presses."""
        was, self._seen = self._seen or seen, seen
        moves_m = [now - before for now, before in zip(seen, was, strict=True)]
        moved_m = max(map(abs, moves_m))
        self.look_ahead(seen)
        if not self._waiting:
            return
        lead = LEAD_M / max(moved_m, METRES_PER_CHORE / 4)
        coming = Bounds(*(edge + lead * move for edge, move in zip(seen, moves_m, strict=True)))
        for done in range(min(MOST_CHORES, 1 + int(moved_m / METRES_PER_CHORE))):
            if not self._waiting:
                return
            gap_m, square = min((_gap_m(square, coming), square) for square in self._waiting)
            if done and gap_m > PRESSING_M:
                return
            if not self.woodland.prepare(square):
                self.chunk(square)

    def finish(self) -> None:
        """Grows all that `tend` has still to do."""
        for square in sorted(self._waiting):
            self.chunk(square)


@lru_cache(maxsize=1)
def nursery_for(island: Island) -> Nursery:
    """The same for each view of a night, so that it can be at work before there is one."""
    return Nursery(Woodland(island))


def span_of(bounds: Bounds) -> Span:
    return tuple(floor(edge / CHUNK_M) for edge in bounds)


def squares_in(span: Span) -> list[list[Square]]:
    west, south, east, north = span
    columns = range(west, east + 1)
    return [[Square(column, row) for column in columns] for row in range(south, north + 1)]


def _gap_m(square: Square, bounds: Bounds) -> float:
    west, south = square.column * CHUNK_M, square.row * CHUNK_M
    east, north = west + CHUNK_M, south + CHUNK_M
    return max(west - bounds.east, bounds.west - east, south - bounds.north, bounds.south - north)
