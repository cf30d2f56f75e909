"""Plays the rendered beats at a speed that can change, and knows which beat is under the needle."""

from collections import deque
from collections.abc import Callable

import numpy as np

from coven_rush.audio.dsp.samples import Samples

# The needle reads a curve through four frames: one behind it, and two ahead.
BEHIND, AHEAD = 1, 2


class Turntable:
    def __init__(self) -> None:
        self._groove = np.zeros((2, BEHIND), np.float32)
        self._needle = float(BEHIND)
        self._beat_lengths: deque[int] = deque()
        self._beats_past = 0
        self._into_beat = 0.0
        self.beat = 0.0

    def turn(self, speeds: Samples, next_beat: Callable[[], Samples]) -> Samples:
        """One frame for each speed. It asks for a beat only once the needle has reached it."""
        travel = np.cumsum(speeds, dtype=np.float64)
        places = self._needle + travel - speeds
        while self._groove.shape[-1] <= places[-1] + AHEAD:
            beat = next_beat()
            self._beat_lengths.append(beat.shape[-1])
            self._groove = np.concatenate([self._groove, beat], axis=-1)
        whole = places.astype(np.intp)
        block = _curve_through(self._groove, whole, (places - whole).astype(np.float32))
        spent = int(self._needle + travel[-1]) - BEHIND
        self._groove = self._groove[:, spent:]
        self._needle += travel[-1] - spent
        self._count(float(travel[-1]))
        return block

    def _count(self, frames: float) -> None:
        self._into_beat += frames
        while len(self._beat_lengths) > 1 and self._into_beat >= self._beat_lengths[0]:
            self._into_beat -= self._beat_lengths.popleft()
            self._beats_past += 1
        self.beat = self._beats_past + self._into_beat / self._beat_lengths[0]


def _curve_through(groove: Samples, whole: np.ndarray, part: Samples) -> Samples:
    """A Catmull-Rom spline."""
    before, at, after, beyond = (
        groove.take(whole + shift, axis=-1) for shift in range(-BEHIND, AHEAD + 1)
    )
    cubic = 3 * (at - after) + beyond - before
    square = 2 * before - 5 * at + 4 * after - beyond
    curve: Samples = at + part / 2 * (after - before + part * (square + part * cubic))
    return curve
