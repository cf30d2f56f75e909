"""The sample rate, and conversions of time, gain, pan and sample format."""

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 44_100
PCM_MAX = 2**15 - 1

Samples = NDArray[np.float32]
"""Mono as (frames,), or stereo as (2, frames)."""
Curve = float | NDArray[np.floating]
"""A value that is steady, or is given for every frame."""


def frames_in(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def sample_times(frames: int) -> Samples:
    """The second at which each frame falls."""
    return np.arange(frames, dtype=np.float32) / np.float32(SAMPLE_RATE)


def db_to_gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def pan_gains(pan: float) -> Samples:
    """Gains of equal power, shaped (2, 1), from -1 at the left to 1. Both are 1 in the middle."""
    angle = (pan + 1) * np.pi / 4
    return np.array([[np.cos(angle)], [np.sin(angle)]], np.float32) * np.float32(2**0.5)


def to_mono(sound: Samples) -> Samples:
    """Shaped (1, frames), and as loud. The mean alone is softer wherever the two sides differ."""
    mean = sound.mean(axis=0, keepdims=True)
    mono: Samples = mean * np.sqrt(np.square(sound).mean() / np.square(mean).mean())
    return mono


def to_pcm(samples: Samples) -> NDArray[np.int16]:
    """Sixteen bits in C order, as a sound device or a WAV file takes them."""
    return np.rint(np.clip(samples, -1, 1) * PCM_MAX).astype(np.int16, order="C")


def from_pcm(pcm: NDArray[np.int16]) -> Samples:
    samples: Samples = np.divide(pcm, PCM_MAX, dtype=np.float32)
    return samples
