"""Generates chunks before they are seen, a few milliseconds a frame, and caches the latest."""

from functools import lru_cache
from math import floor
from typing import Final

from coven_rush.gfx.projection import Bounds
from coven_rush.rules.island.island import Island
from coven_rush.view.terrain.generation.chunk_generator import Chunk, ChunkGenerator
from coven_rush.view.terrain.generation.terrain_grids import CHUNK_M, ChunkCoord

AHEAD_M: Final = 90.0
ALOFT_VIEW_DEPTH_M: Final = 350.0
"""The depth of the view from the treetops, which the witch can reach within a second."""
LEAD_M: Final = 40.0
"""Chunks are generated in order of nearness to where the view will be after moving this far."""
URGENT_M: Final = 30.0
"""A chunk this near the predicted view is worth extra jobs, in case the next frames are slow."""
MAX_JOBS_PER_FRAME: Final = 3
"""Each job takes about two milliseconds."""
METRES_PER_JOB: Final = 2.6
"""Each time the view moves this far in one frame, that frame gets another job.

Even at full speed that happens only when frames are slow, and then each must do more.
"""
CACHE_HEADROOM: Final = 1.5
"""The cache holds this many times the chunks round its cameras, so that turning back is cheap."""


class ChunkRange:
    """The columns and rows of the chunks that some ground lies in, with both ends included."""

    def __init__(self, bounds: Bounds) -> None:
        self.west = floor(bounds.west / CHUNK_M)
        self.south = floor(bounds.south / CHUNK_M)
        self.east = floor(bounds.east / CHUNK_M)
        self.north = floor(bounds.north / CHUNK_M)
        self.size = (self.east - self.west + 1) * (self.north - self.south + 1)

    def contains(self, other: "ChunkRange") -> bool:
        across = self.west <= other.west and self.east >= other.east
        return across and self.south <= other.south and self.north >= other.north

    def rows(self) -> list[list[ChunkCoord]]:
        columns = range(self.west, self.east + 1)
        return [
            [ChunkCoord(column, row) for column in columns]
            for row in range(self.south, self.north + 1)
        ]


class ChunkCache:
    def __init__(self, generator: ChunkGenerator) -> None:
        self.generator = generator
        self.cameras = 1
        """How many streamers fill it at once."""
        self._largest_range = 0
        self._chunks: dict[ChunkCoord, Chunk] = {}
        """The least lately used first."""

    def make_room(self, span: ChunkRange) -> None:
        """Grows, if need be, so that every camera could keep a range of this size."""
        self._largest_range = max(self._largest_range, span.size)

    def has(self, coord: ChunkCoord) -> bool:
        return coord in self._chunks

    def chunk(self, coord: ChunkCoord) -> Chunk:
        """Generates the chunk at once if it is not cached."""
        chunk = self._chunks.pop(coord, None) or self.generator.generate(coord)
        self._chunks[coord] = chunk
        if len(self._chunks) > CACHE_HEADROOM * self.cameras * self._largest_range:
            del self._chunks[next(iter(self._chunks))]
        return chunk


@lru_cache(maxsize=1)
def chunk_cache_for(island: Island) -> ChunkCache:
    """Shared by every view of a night, and filled in the bedroom before there is one."""
    return ChunkCache(ChunkGenerator(island))


class ChunkStreamer:
    """Fills the cache round one camera."""

    def __init__(self, cache: ChunkCache) -> None:
        self._cache = cache
        self._visible: Bounds | None = None
        self._queued: ChunkRange | None = None
        self._nearby: list[ChunkCoord] = []
        self._pending: list[ChunkCoord] = []
        self._turn = 0

    def queue_nearby(self, visible: Bounds) -> None:
        """Queues the chunks round the view that are not yet generated."""
        ahead = visible.expanded(AHEAD_M)
        ahead.north = max(ahead.north, visible.south + ALOFT_VIEW_DEPTH_M)
        span, queued = ChunkRange(ahead), self._queued
        if queued is None or not (queued.contains(span) and span.contains(queued)):
            self._queued = span
            self._cache.make_room(span)
            self._pending = self._nearby = [coord for row in span.rows() for coord in row]
        self._pending = [coord for coord in self._pending if not self._cache.has(coord)]

    def update(self, visible: Bounds) -> None:
        """Does one job for the nearest queued chunk, or several if it is urgent."""
        previous, self._visible = self._visible or visible, visible
        self.queue_nearby(visible)
        if not self._pending:
            return
        moves_m = [now - was for now, was in zip(visible.edges, previous.edges, strict=True)]
        moved_m = max([abs(move) for move in moves_m])
        lead = LEAD_M / max(moved_m, METRES_PER_JOB / 4)
        predicted = Bounds(
            *[edge + lead * move for edge, move in zip(visible.edges, moves_m, strict=True)]
        )
        for done in range(min(MAX_JOBS_PER_FRAME, 1 + int(moved_m / METRES_PER_JOB))):
            if not self._pending:
                return
            gap_m, coord = min([(_gap_m(coord, predicted), coord) for coord in self._pending])
            if done and gap_m > URGENT_M:
                return
            if not self._cache.generator.prepare_step(coord):
                self._cache.chunk(coord)
                self._pending.remove(coord)

    def next_nearby(self) -> Chunk | None:
        """Each of the chunks round the view in turn, or None for one that is not yet generated."""
        if not self._nearby:
            return None
        self._turn = (self._turn + 1) % len(self._nearby)
        coord = self._nearby[self._turn]
        return self._cache.chunk(coord) if self._cache.has(coord) else None

    def generate_pending(self) -> None:
        """Generates every queued chunk at once."""
        for coord in self._pending:
            self._cache.chunk(coord)
        self._pending = []


def _gap_m(coord: ChunkCoord, bounds: Bounds) -> float:
    west, south = coord.column * CHUNK_M, coord.row * CHUNK_M
    east, north = west + CHUNK_M, south + CHUNK_M
    return max(west - bounds.east, bounds.west - east, south - bounds.north, bounds.south - north)
