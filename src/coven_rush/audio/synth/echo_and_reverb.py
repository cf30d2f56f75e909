"""The echo and the reverb. Each takes a mono send, a beat at a time, and returns stereo."""

import numpy as np
from scipy import fft

from coven_rush.audio.dsp.envelopes import decay, envelope, swell
from coven_rush.audio.dsp.filters import Filter, filtered
from coven_rush.audio.dsp.oscillators import noise
from coven_rush.audio.dsp.samples import Samples, frames_in, sides

REPEATS = 5
LONGEST_ECHO_S = 2.0
ECHO_PAN = 0.7
# Lows in a tail are mud, and highs are hiss.
TAIL_LOW_HZ, ECHO_HIGH_HZ = 260, 3600
# The wait before the reverb keeps each note's front edge dry and clear.
PRE_DELAY_S = 0.024
DECAYS_TO_SILENCE = 6.9
"""Sixty decibels."""
BRIGHT_HZ, DULL_HZ = 8000, 1800


class Echo:
    """Repeats that bounce from side to side."""

    def __init__(self, feedback: float) -> None:
        self._gains = [
            sides(ECHO_PAN * (-1) ** repeat) * np.float32(feedback**repeat)
            for repeat in range(REPEATS)
        ]
        self._filters = Filter("high"), Filter("low")
        self._past = np.zeros(frames_in(LONGEST_ECHO_S) * REPEATS, np.float32)
        self._gap = 0

    def __call__(self, send: Samples, gap: int) -> Samples:
        high, low = self._filters
        frames = len(send)
        self._past[:-frames] = self._past[frames:]
        self._past[-frames:] = low(high(send, TAIL_LOW_HZ), ECHO_HIGH_HZ)
        wet = self._repeats(frames, gap)
        if self._gap not in (0, gap):
            wet += (self._repeats(frames, self._gap) - wet) * swell(frames)[::-1]
        self._gap = gap
        return wet

    def _repeats(self, frames: int, gap: int) -> Samples:
        wet = np.zeros((2, frames), np.float32)
        for repeat, gains in enumerate(self._gains, start=1):
            wet += self._past[-repeat * gap - frames : -repeat * gap] * gains
        return wet


def room_of(seconds: float) -> Samples:
    """A burst of noise that darkens as it dies, a different one for each ear."""
    frames = frames_in(seconds)
    hiss = filtered(noise(2 * frames).reshape(2, frames), "high", TAIL_LOW_HZ)
    darkening = DULL_HZ + (BRIGHT_HZ - DULL_HZ) * decay(frames, seconds / 4)
    dying = envelope(frames, PRE_DELAY_S, seconds / DECAYS_TO_SILENCE, release_s=seconds / 4)
    room = np.pad(filtered(hiss, "low", darkening) * dying, ((0, 0), (frames_in(PRE_DELAY_S), 0)))
    room /= np.linalg.norm(room, axis=-1, keepdims=True)
    return room


class Reverb:
    """Convolves with a room, and carries the tail from block to block."""

    def __init__(self, room: Samples, longest_block: int) -> None:
        self._size = fft.next_fast_len(room.shape[-1] + longest_block, real=True)
        self._room = fft.rfft(room, self._size)
        self._tail = np.zeros((2, self._size), np.float32)

    def __call__(self, send: Samples) -> Samples:
        frames, wet = len(send), self.whole(send) + self._tail
        self._tail[:, :-frames] = wet[:, frames:]
        self._tail[:, -frames:] = 0
        return wet[:, :frames]

    def whole(self, send: Samples) -> Samples:
        """One block on its own, with all of its tail."""
        wet: Samples = fft.irfft(fft.rfft(send, self._size) * self._room, self._size)
        return wet
