"""The echo and the reverb. Each takes a mono send, a beat at a time, and returns stereo."""

from itertools import product
from math import ceil, log

import numpy as np
from numpy import fft

from coven_rush.audio.dsp.envelopes import decay, envelope, fade_in
from coven_rush.audio.dsp.filters import Filter, filtered
from coven_rush.audio.dsp.oscillators import noise
from coven_rush.audio.dsp.samples import Samples, frames_in, pan_gains

FAINT_ECHO = 0.04
"""The repeats stop where they would be softer than this."""
ECHO_PAN = 0.7
# Lows in a tail are mud, and highs are hiss.
TAIL_LOW_HZ, ECHO_HIGH_HZ = 260, 3600
# The wait before the reverb keeps each note's front edge dry and clear.
PRE_DELAY_S = 0.024
DECAYS_TO_SILENCE = 6.9
"""Sixty decibels."""
BRIGHT_HZ, DULL_HZ = 8000, 1800
MAX_POWER = 12
"""Of the three or the five in the size of a Fourier transform."""


class Echo:
    """Repeats that bounce from side to side."""

    def __init__(self, feedback: float, longest_delay: int, longest_block: int) -> None:
        repeats = ceil(log(FAINT_ECHO, feedback))
        self._gains = [
            pan_gains(ECHO_PAN * (-1) ** repeat) * np.float32(feedback**repeat)
            for repeat in range(repeats)
        ]
        self._filters = Filter("high"), Filter("low")
        self._delay_line = np.zeros(longest_delay * repeats + longest_block, np.float32)
        self._delay_frames = 0

    def __call__(self, send: Samples, delay_frames: int) -> Samples:
        high, low = self._filters
        frames = len(send)
        self._delay_line[:-frames] = self._delay_line[frames:]
        self._delay_line[-frames:] = low(high(send, TAIL_LOW_HZ), ECHO_HIGH_HZ)
        wet = self._repeats(frames, delay_frames)
        if self._delay_frames not in (0, delay_frames):
            wet += (self._repeats(frames, self._delay_frames) - wet) * fade_in(frames)[::-1]
        self._delay_frames = delay_frames
        return wet

    def _repeats(self, frames: int, delay_frames: int) -> Samples:
        wet = np.zeros((2, frames), np.float32)
        for repeat, gains in enumerate(self._gains, start=1):
            wet += (
                self._delay_line[-repeat * delay_frames - frames : -repeat * delay_frames] * gains
            )
        return wet


def impulse_response(seconds: float) -> Samples:
    """A burst of noise that darkens as it dies, a different one for each ear."""
    frames = frames_in(seconds)
    hiss = filtered(noise(2 * frames).reshape(2, frames), "high", TAIL_LOW_HZ)
    darkening = DULL_HZ + (BRIGHT_HZ - DULL_HZ) * decay(frames, seconds / 4)
    fade = envelope(frames, PRE_DELAY_S, seconds / DECAYS_TO_SILENCE, release_s=seconds / 4)
    impulse = np.pad(filtered(hiss, "low", darkening) * fade, ((0, 0), (frames_in(PRE_DELAY_S), 0)))
    impulse /= np.linalg.norm(impulse, axis=-1, keepdims=True)
    return impulse


class Reverb:
    """Convolves with an impulse response, and carries the tail from block to block."""

    def __init__(self, impulse: Samples, longest_block: int) -> None:
        self._size = _fast_fft_size(impulse.shape[-1] + longest_block)
        self._spectrum = fft.rfft(impulse, self._size)
        self._tail = np.zeros((2, self._size), np.float32)

    def __call__(self, send: Samples) -> Samples:
        frames, wet = len(send), self.convolve(send) + self._tail
        self._tail[:, :-frames] = wet[:, frames:]
        self._tail[:, -frames:] = 0
        return wet[:, :frames]

    def convolve(self, send: Samples) -> Samples:
        """One block on its own, with all of its tail."""
        wet = fft.irfft(fft.rfft(send, self._size) * self._spectrum, self._size)
        return wet.astype(np.float32, copy=False)


def _fast_fft_size(at_least: int) -> int:
    """The next size with no factor over five. SciPy can find it, but is too large to import."""
    powers = product(range(MAX_POWER), repeat=2)
    odd_sizes: list[int] = [3**threes * 5**fives for threes, fives in powers]
    sizes = []
    for odd_size in odd_sizes:
        doublings = ((at_least - 1) // odd_size).bit_length()
        sizes.append(odd_size << doublings)
    return min(sizes)
