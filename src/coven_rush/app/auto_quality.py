"""Finds out whether this machine can hold its frame rate, and spares one that cannot."""

from statistics import median

from coven_rush.app.frame_timing import USUAL_REFRESH_HZ

TRIAL_S = 4.0
SLOWEST_FRAME_S = 1 / 27
"""A little under 30 a second."""
FAST_FRAME_S = 1 / 54
"""Low quality must run twice as fast as is needed before high quality is worth another try."""
REFRESH_TOLERANCE = 1.1
"""No frame is faster than the display, so one that keeps up with it is always fast."""
FIRST_RETRY_AFTER_S = 20.0
RETRY_BACKOFF = 15
"""Each retry waits this many times longer than the last, or the quality would see-saw."""
RESTS_PER_DRAWING = 2
LONGEST_REST_S = 0.25


def rest_after(drawing_s: float) -> float:
    """While art is awaited. Without a graphics card, drawing would take the bakers' cores."""
    is_slow = drawing_s > SLOWEST_FRAME_S
    return min(RESTS_PER_DRAWING * drawing_s, LONGEST_REST_S) if is_slow else 0.0


class Stamina:
    def __init__(self, *, flagging: bool = False) -> None:
        """A machine that is known to be `flagging` from the start is never tried."""
        self.flagging = flagging
        self._is_always_slow = flagging
        self._frames_s: list[float] = []
        self._tried_s = 0.0
        self._fast_for_s = 0.0
        self._retry_after_s = FIRST_RETRY_AFTER_S

    def gives_out(self, frame_s: float, refresh_hz: float = USUAL_REFRESH_HZ) -> bool:
        """Notes a frame, and says whether it is one that shows the machine to be slow."""
        if self._is_always_slow:
            return False
        self._frames_s.append(frame_s)
        # One long freeze is no sign of a slow machine, so it counts as one slow frame.
        self._tried_s += min(frame_s, TRIAL_S / 10)
        if self._tried_s < TRIAL_S:
            return False
        usual_s, refresh_s = median(self._frames_s), REFRESH_TOLERANCE / refresh_hz
        self._frames_s, self._tried_s = [], 0.0
        if self.flagging:
            self._consider_retry(was_fast=usual_s <= max(FAST_FRAME_S, refresh_s))
            return False
        self.flagging = usual_s > max(SLOWEST_FRAME_S, refresh_s)
        return self.flagging

    def _consider_retry(self, *, was_fast: bool) -> None:
        self._fast_for_s = self._fast_for_s + TRIAL_S if was_fast else 0.0
        if self._fast_for_s >= self._retry_after_s:
            self.flagging, self._fast_for_s = False, 0.0
            self._retry_after_s *= RETRY_BACKOFF
