"""The chunks round the camera, merged into one ground map and one array of scenery."""

import numpy as np

from coven_rush.gfx.ground_map import GroundMap
from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.sprite import Bytes
from coven_rush.view.terrain.chunk_streamer import ChunkRange, ChunkStreamer, chunk_range, coords_in
from coven_rush.view.terrain.generation.scenery_rows import join_scenery
from coven_rush.view.terrain.generation.terrain_grids import CELL_M

MAX_OVERSIZE = 1.5
"""Merged chunks are reused while they cover the view and are at most this many times its size."""


class NearbyChunks:
    def __init__(self, streamer: ChunkStreamer) -> None:
        self._streamer = streamer
        self._covered: ChunkRange = ()
        empty = np.zeros((1, 1, 4), np.uint8)
        self.ground = GroundMap(0, 0, CELL_M, empty, empty)
        self.objects = join_scenery([])

    def update(self, bounds: Bounds) -> None:
        span = chunk_range(bounds)
        if span == self._covered or (self._covered and _can_reuse(self._covered, span)):
            self._streamer.update(bounds)
        else:
            self._covered = span
            self._merge_chunks(span)
            self._streamer.queue_nearby(bounds)

    def _merge_chunks(self, span: ChunkRange) -> None:
        coords = coords_in(span)
        rows = [[self._streamer.chunk(coord) for coord in row] for row in coords]
        west, south = coords[0][0].corner.tolist()
        cells = _stitch([[chunk.cells for chunk in row] for row in rows])
        detail_cells = _stitch([[chunk.detail_cells for chunk in row] for row in rows])
        self.ground = GroundMap(west, south, CELL_M, cells, detail_cells)
        self.objects = join_scenery([chunk.objects for row in rows for chunk in row])


def _can_reuse(covered: ChunkRange, visible: ChunkRange) -> bool:
    west, south, east, north = covered
    contains = (
        west <= visible[0] and south <= visible[1] and east >= visible[2] and north >= visible[3]
    )
    return contains and _chunk_count(covered) <= MAX_OVERSIZE * _chunk_count(visible)


def _chunk_count(span: ChunkRange) -> int:
    west, south, east, north = span
    return (east - west + 1) * (north - south + 1)


def _stitch(grids: list[list[Bytes]]) -> Bytes:
    return np.vstack([np.hstack(row) for row in grids])
