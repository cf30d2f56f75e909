"""Easing curves, and smoothing that is independent of the frame rate."""

from math import exp
from typing import Final

OVERSHOOT: Final = 2.2
PHASE_PER_ID: Final = 0.37
"""Cycles between one creature's id and the next, so that a crowd never moves as one."""


def smoothstep(value: float, start: float, end: float) -> float:
    """0 at `start` and 1 at `end`, level beyond both, and smooth between."""
    fraction = (value - start) / (end - start)
    if fraction <= 0.0:
        return 0.0
    return 1.0 if fraction >= 1.0 else fraction * fraction * (3.0 - 2.0 * fraction)


def ease_out_back(fraction: float) -> float:
    """From 0 to 1, overshooting a little before it settles."""
    left = min(1.0, max(0.0, fraction)) - 1
    return 1 + ((OVERSHOOT + 1) * left + OVERSHOOT) * left * left


def ease_out_cubic(fraction: float) -> float:
    """From 0 to 1, quickly at first."""
    left = 1.0 - fraction
    return 1.0 - left * left * left


def smoothing(elapsed_s: float, lag_s: float) -> float:
    """The fraction of a gap to close in one frame, to the same effect at any frame rate."""
    return 1 - exp(-elapsed_s / lag_s)
