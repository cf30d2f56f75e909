"""Lowers the quality on a machine that cannot hold its frame rate, and later retries it."""

from statistics import median

from coven_rush.app.frame_timing import DEFAULT_REFRESH_HZ

SAMPLE_S = 4.0
SLOW_FRAME_S = 1 / 27
"""A little under 30 frames a second."""
FAST_FRAME_S = 1 / 54
"""Low quality must run twice as fast as is needed before high quality is worth another try."""
REFRESH_TOLERANCE = 1.1
"""No frame is faster than the display, so one that keeps up with it is always fast."""
FIRST_RETRY_AFTER_S = 20.0
RETRY_BACKOFF = 15
"""Each retry waits this many times longer than the last, or the quality would see-saw."""
SLEEP_PER_DRAW = 2
MAX_SLEEP_S = 0.25


def loading_sleep_s(drawing_s: float) -> float:
    """How long to sleep while loading, so that software drawing leaves cores for the baking."""
    is_slow = drawing_s > SLOW_FRAME_S
    return min(SLEEP_PER_DRAW * drawing_s, MAX_SLEEP_S) if is_slow else 0.0


class AutoQuality:
    def __init__(self, *, is_slow: bool = False) -> None:
        """A machine that is known to be slow from the start never tries high quality."""
        self.is_slow = is_slow
        self._is_always_slow = is_slow
        self._frames_s: list[float] = []
        self._sampled_s = 0.0
        self._fast_for_s = 0.0
        self._retry_after_s = FIRST_RETRY_AFTER_S

    def record_frame(self, frame_s: float, refresh_hz: float = DEFAULT_REFRESH_HZ) -> bool:
        """Returns True for the frame at which the quality is lowered."""
        if self._is_always_slow:
            return False
        self._frames_s.append(frame_s)
        # One long freeze is no sign of a slow machine, so it counts as one slow frame.
        self._sampled_s += min(frame_s, SAMPLE_S / 10)
        if self._sampled_s < SAMPLE_S:
            return False
        median_s, refresh_s = median(self._frames_s), REFRESH_TOLERANCE / refresh_hz
        self._frames_s, self._sampled_s = [], 0.0
        if self.is_slow:
            self._consider_retry(was_fast=median_s <= max(FAST_FRAME_S, refresh_s))
            return False
        self.is_slow = median_s > max(SLOW_FRAME_S, refresh_s)
        return self.is_slow

    def _consider_retry(self, *, was_fast: bool) -> None:
        self._fast_for_s = self._fast_for_s + SAMPLE_S if was_fast else 0.0
        if self._fast_for_s >= self._retry_after_s:
            self.is_slow, self._fast_for_s = False, 0.0
            self._retry_after_s *= RETRY_BACKOFF
