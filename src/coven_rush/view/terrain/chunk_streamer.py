"""Generates chunks before they are seen, a few milliseconds a frame, and caches the latest."""

from collections import OrderedDict
from functools import lru_cache
from math import floor

from coven_rush.gfx.projection import Bounds
from coven_rush.rules.island.island import Island
from coven_rush.view.terrain.generation.chunk_generator import Chunk, ChunkGenerator
from coven_rush.view.terrain.generation.terrain_grids import CHUNK_M, ChunkCoord

AHEAD_M = 90.0
ALOFT_VIEW_DEPTH_M = 350.0
"""The depth of the view from the treetops, which the witch can reach within a second."""
LEAD_M = 40.0
"""Chunks are generated in order of nearness to where the view will be after moving this far."""
URGENT_M = 30.0
"""A chunk this near the predicted view is worth extra jobs, in case the next frames are slow."""
MAX_JOBS_PER_FRAME = 3
"""Each job takes about two milliseconds."""
METRES_PER_JOB = 2.6
"""Each time the view moves this far in one frame, that frame gets another job.

Even at full speed that happens only when frames are slow, and then each must do more.
"""
MAX_CACHED_CHUNKS = 400

ChunkRange = tuple[int, ...]
"""The westmost column, southmost row, eastmost column and northmost row of some chunks."""


class ChunkStreamer:
    def __init__(self, generator: ChunkGenerator) -> None:
        self.generator = generator
        self._chunks: OrderedDict[ChunkCoord, Chunk] = OrderedDict()
        self._visible: Bounds | None = None
        self._queued_range: ChunkRange = ()
        self._pending: set[ChunkCoord] = set()

    def chunk(self, coord: ChunkCoord) -> Chunk:
        """Generates the chunk at once if it is not cached."""
        if coord not in self._chunks:
            self._chunks[coord] = self.generator.generate(coord)
            self._pending.discard(coord)
            if len(self._chunks) > MAX_CACHED_CHUNKS:
                self._chunks.popitem(last=False)
        self._chunks.move_to_end(coord)
        return self._chunks[coord]

    def queue_nearby(self, visible: Bounds) -> None:
        """Queues the chunks round the view that are not yet generated."""
        ahead = visible.expanded(AHEAD_M)
        span = chunk_range(
            ahead._replace(north=max(ahead.north, visible.south + ALOFT_VIEW_DEPTH_M))
        )
        if span != self._queued_range:
            self._queued_range = span
            around = {coord for row in coords_in(span) for coord in row}
            self._pending = around.difference(self._chunks)

    def update(self, visible: Bounds) -> None:
        """Does one job for the nearest queued chunk, or several if it is urgent."""
        previous, self._visible = self._visible or visible, visible
        moves_m = [now - before for now, before in zip(visible, previous, strict=True)]
        moved_m = max(map(abs, moves_m))
        self.queue_nearby(visible)
        if not self._pending:
            return
        lead = LEAD_M / max(moved_m, METRES_PER_JOB / 4)
        predicted = Bounds(
            *(edge + lead * move for edge, move in zip(visible, moves_m, strict=True))
        )
        for done in range(min(MAX_JOBS_PER_FRAME, 1 + int(moved_m / METRES_PER_JOB))):
            if not self._pending:
                return
            gap_m, coord = min((_gap_m(coord, predicted), coord) for coord in self._pending)
            if done and gap_m > URGENT_M:
                return
            if not self.generator.prepare_step(coord):
                self.chunk(coord)

    def generate_pending(self) -> None:
        """Generates every queued chunk at once."""
        for coord in sorted(self._pending):
            self.chunk(coord)


@lru_cache(maxsize=1)
def streamer_for(island: Island) -> ChunkStreamer:
    """Shared by every view of a night, so that it can start work before there is a view."""
    return ChunkStreamer(ChunkGenerator(island))


def chunk_range(bounds: Bounds) -> ChunkRange:
    return tuple(floor(edge / CHUNK_M) for edge in bounds)


def coords_in(span: ChunkRange) -> list[list[ChunkCoord]]:
    west, south, east, north = span
    columns = range(west, east + 1)
    return [[ChunkCoord(column, row) for column in columns] for row in range(south, north + 1)]


def _gap_m(coord: ChunkCoord, bounds: Bounds) -> float:
    west, south = coord.column * CHUNK_M, coord.row * CHUNK_M
    east, north = west + CHUNK_M, south + CHUNK_M
    return max(west - bounds.east, bounds.west - east, south - bounds.north, bounds.south - north)
