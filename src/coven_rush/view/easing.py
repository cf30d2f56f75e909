"""Curves for things that start, stop and spring."""

from math import exp
from typing import TypeVar

import numpy as np

from coven_rush.gfx.sprite import Floats

Number = TypeVar("Number", float, Floats)

OVERSHOOT = 2.2
OUT_OF_STEP = 0.37
"""Cycles between one creature's id and the next, so that a crowd never moves as one."""


def ramp(value: Number, start: float, end: float) -> Number:
    """0 at `start` and 1 at `end`, level beyond both, and smooth between."""
    share = (value - start) / (end - start)
    if isinstance(share, np.ndarray):
        share = np.minimum(np.maximum(share, 0.0), 1.0)
    else:
        share = min(1.0, max(0.0, share))
    return share * share * (3.0 - (share + share))


def spring(share: float) -> float:
    """From 0 to 1, going a little too far on the way."""
    left = min(1.0, max(0.0, share)) - 1
    return 1 + (OVERSHOOT + 1) * left**3 + OVERSHOOT * left**2


def catch_up(elapsed_s: float, lag_s: float) -> float:
    """The share of a gap to close in one frame, to the same effect at any frame rate."""
    return 1 - exp(-elapsed_s / lag_s)
