"""Resamples the rendered beats at a speed that can change, and counts the beats played."""

from collections import deque
from collections.abc import Callable

import numpy as np

from coven_rush.audio.dsp.samples import Samples

# Interpolation reads four frames: the one at the read position, one behind it and two ahead.
BEHIND, AHEAD = 1, 2


class Resampler:
    def __init__(self) -> None:
        self._buffer = np.zeros((2, BEHIND), np.float32)
        self._position = float(BEHIND)
        self._beat_lengths: deque[int] = deque()
        self._beats_played = 0
        self._frames_into_beat = 0.0
        self.beat = 0.0

    def read(self, speeds: Samples, next_beat: Callable[[], Samples]) -> Samples:
        """Returns a frame for each speed. It asks for a beat only once playback reaches it."""
        travel = np.cumsum(speeds, dtype=np.float64)
        positions = self._position + travel - speeds
        while self._buffer.shape[-1] <= positions[-1] + AHEAD:
            beat = next_beat()
            self._beat_lengths.append(beat.shape[-1])
            self._buffer = np.concatenate([self._buffer, beat], axis=-1)
        indices = positions.astype(np.intp)
        block = _catmull_rom(self._buffer, indices, (positions - indices).astype(np.float32))
        consumed = int(self._position + travel[-1]) - BEHIND
        self._buffer = self._buffer[:, consumed:]
        self._position += travel[-1] - consumed
        self._count_beats(float(travel[-1]))
        return block

    def skip_to_next_beat(self) -> None:
        """Throws away the rest of what has been rendered, so that a new beat starts at once."""
        self._buffer = np.zeros((2, BEHIND), np.float32)
        self._position = float(BEHIND)
        self._beats_played += len(self._beat_lengths)
        self._beat_lengths.clear()
        self._frames_into_beat = 0.0

    def _count_beats(self, frames: float) -> None:
        self._frames_into_beat += frames
        while len(self._beat_lengths) > 1 and self._frames_into_beat >= self._beat_lengths[0]:
            self._frames_into_beat -= self._beat_lengths.popleft()
            self._beats_played += 1
        self.beat = self._beats_played + self._frames_into_beat / self._beat_lengths[0]


def _catmull_rom(buffer: Samples, indices: np.ndarray, fraction: Samples) -> Samples:
    """Interpolates the buffer at `fraction` of a frame past each index."""
    before, at, after, beyond = (
        buffer.take(indices + shift, axis=-1) for shift in range(-BEHIND, AHEAD + 1)
    )
    cubic = 3 * (at - after) + beyond - before
    square = 2 * before - 5 * at + 4 * after - beyond
    curve: Samples = at + fraction / 2 * (after - before + fraction * (square + fraction * cubic))
    return curve
