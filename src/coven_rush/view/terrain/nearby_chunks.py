"""The chunks round one camera, and their ground merged into one map."""

from typing import Final

import numpy as np

from coven_rush.gfx.ground_map import GroundMap
from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.sprite import Bytes
from coven_rush.view.terrain.chunk_streamer import ChunkCache, ChunkRange, ChunkStreamer
from coven_rush.view.terrain.generation.chunk_generator import Chunk
from coven_rush.view.terrain.generation.terrain_grids import CELL_M

MAX_OVERSIZE: Final = 1.5
"""Merged chunks are reused while they cover the view and are at most this many times its size."""


class NearbyChunks:
    def __init__(self, cache: ChunkCache) -> None:
        self.streamer = ChunkStreamer(cache)
        self.chunks: list[Chunk] = []
        """From the south."""
        empty = np.zeros((1, 1, 4), np.uint8)
        self.ground = GroundMap(0, 0, CELL_M, empty, empty)
        self._cache = cache
        self._covered: ChunkRange | None = None
        self._visible: Bounds | None = None

    def update(self) -> None:
        """Works ahead on the chunks round what was last drawn."""
        if self._visible is not None:
            self.streamer.update(self._visible)

    def cover(self, visible: Bounds) -> None:
        """Generates at once any chunk that `update` has not."""
        self._visible = visible
        span, covered = ChunkRange(visible), self._covered
        if covered is None or not covered.contains(span) or covered.size > MAX_OVERSIZE * span.size:
            self._covered = span
            self.streamer.queue_nearby(visible)
            self._merge(span)

    def _merge(self, span: ChunkRange) -> None:
        coords = span.rows()
        rows = [[self._cache.chunk(coord) for coord in row] for row in coords]
        self.chunks = [chunk for row in rows for chunk in row]
        west, south = coords[0][0].corner.tolist()
        cells = _stitch([[chunk.cells for chunk in row] for row in rows])
        detail_cells = _stitch([[chunk.detail_cells for chunk in row] for row in rows])
        self.ground = GroundMap(west, south, CELL_M, cells, detail_cells)


def _stitch(grids: list[list[Bytes]]) -> Bytes:
    return np.vstack([np.hstack(row) for row in grids])
