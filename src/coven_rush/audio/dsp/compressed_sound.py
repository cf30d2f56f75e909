"""Keeps a sound as 16-bit samples in about a quarter of their size, and loses none of them."""

import zlib

import numpy as np

from coven_rush.audio.dsp.samples import Samples, from_pcm, to_pcm

DIFFERENCES = 3
"""A wave is smooth, so the differences between its differences are small numbers."""
BIAS = 128
"""Gives small numbers the same high byte, whichever their sign."""


class CompressedSound:
    def __init__(self, sound: Samples) -> None:
        self._shape = sound.shape
        residuals = to_pcm(sound).ravel()
        for _ in range(DIFFERENCES):
            residuals = np.diff(residuals, prepend=np.int16(0))
        byte_planes = (residuals + BIAS).view(np.uint8).reshape(-1, 2).T
        compressor = zlib.compressobj(strategy=zlib.Z_RLE)
        self._data = compressor.compress(byte_planes.tobytes()) + compressor.flush()

    @property
    def nbytes(self) -> int:
        return len(self._data)

    def decompress(self) -> Samples:
        byte_planes = np.frombuffer(zlib.decompress(self._data), np.uint8).reshape(2, -1)
        pcm = np.stack(tuple(byte_planes), axis=-1).view(np.int16).ravel() - BIAS
        for _ in range(DIFFERENCES):
            # A sum that overflows undoes a difference that did.
            pcm = pcm.cumsum(dtype=np.int16)
        return from_pcm(pcm.reshape(self._shape))
