"""Keeps peaks under a ceiling by turning down just before they come, and never by clipping."""

import numpy as np
from scipy.ndimage import maximum_filter1d

from coven_rush.audio.dsp.samples import RATE, Samples, gain_of

CEILING_DB = -1.5
LOOKAHEAD_FRAMES = 96
RELEASE_S = 0.08
SLIGHTEST_CUT = 1e-5


class Limiter:
    """Takes stereo blocks of any length, and delays them by `LOOKAHEAD_FRAMES`."""

    def __init__(self) -> None:
        self._waiting = np.zeros((2, LOOKAHEAD_FRAMES), np.float32)
        self._cuts = np.zeros(LOOKAHEAD_FRAMES)

    def __call__(self, block: Samples) -> Samples:
        frames = block.shape[-1]
        line = np.concatenate([self._waiting, block], axis=-1)
        self._waiting = line[:, frames:]
        if self._cuts.max() < SLIGHTEST_CUT and np.abs(line).max() <= gain_of(CEILING_DB):
            return line[:, :frames]
        # The share that must come off each frame, and then the most that any frame in sight needs.
        excess = 1 - gain_of(CEILING_DB) / np.maximum(np.abs(line).max(axis=0), gain_of(CEILING_DB))
        window = LOOKAHEAD_FRAMES + 1
        needed = maximum_filter1d(excess, window, origin=-(window // 2))[:frames]
        cuts = np.concatenate([self._cuts, _released(needed, self._cuts[-1])])
        self._cuts = cuts[frames:]
        totals = np.cumsum(np.append(0, cuts))
        smooth = (totals[window:] - totals[:-window]) / window
        limited: Samples = line[:, :frames] * (1 - smooth).astype(np.float32)
        return limited


def _released(needed: Samples, last: float) -> Samples:
    """Each cut dies away until a deeper one comes. In logarithms that is a running maximum."""
    fall = np.arange(1, len(needed) + 1) / (RELEASE_S * RATE)
    tiny = SLIGHTEST_CUT / 10
    deepest = np.maximum.accumulate(np.log(needed + tiny) + fall)
    cuts: Samples = np.exp(np.maximum(deepest, np.log(last + tiny)) - fall)
    return cuts
