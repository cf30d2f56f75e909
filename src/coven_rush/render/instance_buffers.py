"""The GPU's copies of a scene's batches. Each is uploaded once, however many passes draw it."""

from weakref import WeakKeyDictionary

import moderngl
import numpy as np

from coven_rush.gfx.draw_list import StaticBatch
from coven_rush.gfx.vertex_layouts import SPRITE, Batch

ChunkBuffers = WeakKeyDictionary[StaticBatch, moderngl.Buffer]


class InstanceBuffer:
    """Rows of one layout, each of which is drawn as a quad."""

    def __init__(self, context: moderngl.Context, layout: np.dtype[np.void]) -> None:
        self.layout = layout
        self.buffer = context.buffer(reserve=layout.itemsize, dynamic=True)
        self.count = 0

    def upload(self, batch: Batch) -> None:
        self.count = len(batch)
        if self.count:
            # Orphaned, so that the driver need not wait for passes that draw the last rows.
            self.buffer.orphan(batch.nbytes)
            self.buffer.write(batch.tobytes())


class SceneryBuffer(InstanceBuffer):
    """Keeps each chunk on the GPU, and joins those in view there, so that one call draws all."""

    def __init__(self, context: moderngl.Context, chunks: ChunkBuffers) -> None:
        """Each viewport has its own, and they share `chunks`."""
        super().__init__(context, SPRITE)
        self._context = context
        self._chunks = chunks
        self._joined: tuple[StaticBatch, ...] = ()

    def join(self, batches: tuple[StaticBatch, ...]) -> None:
        if batches == self._joined:
            return
        self._joined = batches
        chunks = [self._chunk(batch) for batch in batches if len(batch.rows)]
        size = sum(chunk.size for chunk in chunks)
        self.count = size // SPRITE.itemsize
        if chunks:
            self.buffer.orphan(size)
        offset = 0
        for chunk in chunks:
            self._context.copy_buffer(self.buffer, chunk, write_offset=offset)
            offset += chunk.size

    def _chunk(self, batch: StaticBatch) -> moderngl.Buffer:
        if batch not in self._chunks:
            self._chunks[batch] = self._context.buffer(batch.rows.tobytes())
        return self._chunks[batch]
