"""Easing curves, and smoothing that is independent of the frame rate."""

from math import exp
from typing import TypeVar

import numpy as np

from coven_rush.gfx.sprite import Floats

ScalarOrArray = TypeVar("ScalarOrArray", float, Floats)

OVERSHOOT = 2.2
PHASE_PER_ID = 0.37
"""Cycles between one creature's id and the next, so that a crowd never moves as one."""


def smoothstep(value: ScalarOrArray, start: float, end: float) -> ScalarOrArray:
    """0 at `start` and 1 at `end`, level beyond both, and smooth between."""
    fraction = (value - start) / (end - start)
    if isinstance(fraction, np.ndarray):
        fraction = np.minimum(np.maximum(fraction, 0.0), 1.0)
    else:
        fraction = min(1.0, max(0.0, fraction))
    return fraction * fraction * (3.0 - (fraction + fraction))


def ease_out_back(fraction: float) -> float:
    """From 0 to 1, overshooting a little before it settles."""
    left = min(1.0, max(0.0, fraction)) - 1
    return 1 + (OVERSHOOT + 1) * left**3 + OVERSHOOT * left**2


def smoothing(elapsed_s: float, lag_s: float) -> float:
    """The fraction of a gap to close in one frame, to the same effect at any frame rate."""
    return 1 - exp(-elapsed_s / lag_s)
