"""Keeps peaks under a ceiling by turning down just before they come, and never by clipping."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from coven_rush.audio.dsp.samples import SAMPLE_RATE, Samples, db_to_gain

CEILING_DB = -1.5
LOOKAHEAD_FRAMES = 96
RELEASE_S = 0.08
MIN_REDUCTION = 1e-5


class Limiter:
    """Takes stereo blocks of any length, and delays them by `LOOKAHEAD_FRAMES`."""

    def __init__(self) -> None:
        self._lookahead = np.zeros((2, LOOKAHEAD_FRAMES), np.float32)
        self._reductions = np.zeros(LOOKAHEAD_FRAMES)

    def __call__(self, block: Samples) -> Samples:
        frames = block.shape[-1]
        buffer = np.concatenate([self._lookahead, block], axis=-1)
        self._lookahead = buffer[:, frames:]
        ceiling = db_to_gain(CEILING_DB)
        if self._reductions.max() < MIN_REDUCTION and np.abs(buffer).max() <= ceiling:
            return buffer[:, :frames]
        # The fraction that must come off each frame, then the most that any in the lookahead needs.
        excess = 1 - ceiling / np.maximum(np.abs(buffer).max(axis=0), ceiling)
        window = LOOKAHEAD_FRAMES + 1
        needed = sliding_window_view(excess, frames).max(axis=0)
        reductions = np.concatenate(
            [self._reductions, _apply_release(needed, self._reductions[-1])]
        )
        self._reductions = reductions[frames:]
        totals = np.cumsum(np.append(0, reductions))
        smooth = (totals[window:] - totals[:-window]) / window
        limited: Samples = buffer[:, :frames] * (1 - smooth).astype(np.float32)
        return limited


def _apply_release(needed: Samples, last: float) -> Samples:
    """Lets each reduction decay until a deeper one comes. In logarithms, a running maximum."""
    fall = np.arange(1, len(needed) + 1) / (RELEASE_S * SAMPLE_RATE)
    tiny = MIN_REDUCTION / 10
    deepest = np.maximum.accumulate(np.log(needed + tiny) + fall)
    reductions: Samples = np.exp(np.maximum(deepest, np.log(last + tiny)) - fall)
    return reductions
