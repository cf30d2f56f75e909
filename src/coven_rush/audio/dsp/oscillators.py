"""Band-limited waves, read from tables that hold no harmonic high enough to alias."""

from collections.abc import Callable
from functools import cache
from math import floor, log2

import numpy as np
from numpy.typing import NDArray

from coven_rush.audio.dsp.samples import SAMPLE_RATE, Curve, Samples

TABLE_SIZE = 2**14
HIGHEST_HZ = 17_000
MAX_HARMONICS = 256
# Notes this close share a table, which keeps all the tables to 6 MB.
TABLES_PER_OCTAVE = 3
PULSE_WIDTH = 0.25

Harmonics = NDArray[np.float64]

SPECTRA: dict[str, Callable[[Harmonics], Harmonics]] = {
    "sine": lambda number: np.where(number == 1, 1.0, 0.0),
    "triangle": lambda number: np.sin(number * np.pi / 2) / number**2,
    "saw": lambda number: 1 / number,
    "square": lambda number: number % 2 / number,
    "pulse": lambda number: np.sin(number * np.pi * PULSE_WIDTH) / number,
}
"""The strength of each harmonic, by its number."""


def oscillator(
    wave: str, hertz: Curve, frames: int, start: float = 0.0, phase_offset: Curve = 0.0
) -> Samples:
    """A wave as loud as a full sine. `start` and `phase_offset` move its phase, in cycles."""
    cycles: NDArray[np.floating]
    if isinstance(hertz, np.ndarray):
        cycles = np.cumsum(hertz, dtype=np.float64) / SAMPLE_RATE
    else:
        cycles = np.arange(frames) * (hertz / SAMPLE_RATE)
    cycles += start + phase_offset
    cycles *= TABLE_SIZE
    harmonics = 1 if wave == "sine" else _harmonic_count(float(np.max(hertz)))
    samples: Samples = _wavetable(wave, harmonics)[cycles.astype(np.int64) & (TABLE_SIZE - 1)]
    return samples


def noise(frames: int, seed: int = 0) -> Samples:
    """White noise between -1 and 1, which is the same for the same seed."""
    return np.random.default_rng(seed).random(frames, np.float32) * 2 - 1


def _harmonic_count(hertz: float) -> int:
    octaves = log2(min(max(HIGHEST_HZ / hertz, 1), MAX_HARMONICS))
    return int(2 ** (floor(octaves * TABLES_PER_OCTAVE) / TABLES_PER_OCTAVE))


@cache
def _wavetable(wave: str, harmonics: int) -> Samples:
    strengths = SPECTRA[wave](np.arange(1.0, harmonics + 1))
    spectrum = np.zeros(TABLE_SIZE // 2 + 1, complex)
    spectrum[1 : harmonics + 1] = -1j * strengths / np.linalg.norm(strengths)
    return (np.fft.irfft(spectrum) * TABLE_SIZE / 2).astype(np.float32)
