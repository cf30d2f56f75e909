"""The sample rate, and the small sums that every sound needs."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
LOUDEST_PCM = 2**15 - 1

Samples = NDArray[np.float32]
"""Mono as (frames,), or stereo as (2, frames)."""
Curve = float | NDArray[np.floating]
"""A value that is steady, or is given for every frame."""


def frames_in(seconds: float) -> int:
    return round(seconds * RATE)


def times(frames: int) -> Samples:
    """The second at which each frame falls."""
    return np.arange(frames, dtype=np.float32) / np.float32(RATE)


def gain_of(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def sides(pan: float) -> Samples:
    """Gains of equal power, shaped (2, 1), from -1 at the left to 1. Both are 1 in the middle."""
    angle = (pan + 1) * np.pi / 4
    return np.array([[np.cos(angle)], [np.sin(angle)]], np.float32) * np.float32(2**0.5)


def as_pcm(samples: Samples) -> NDArray[np.int16]:
    """Sixteen bits in C order, as a sound device or a WAV file takes them."""
    return np.rint(np.clip(samples, -1, 1) * LOUDEST_PCM).astype(np.int16, order="C")


def from_pcm(pcm: NDArray[np.int16]) -> Samples:
    samples: Samples = np.divide(pcm, LOUDEST_PCM, dtype=np.float32)
    return samples
