"""Finds out whether this machine can hold its frame rate in high quality."""

from statistics import median

TRIAL_S = 4.0
SLOWEST_FRAME_S = 1 / 27
"""A little under 30 a second, so that a 30 Hz display is not taken for a slow machine."""


class Stamina:
    def __init__(self) -> None:
        self.flagging = False
        """Once it is true it stays so, or the quality would see-saw."""
        self._frames_s: list[float] = []
        self._tried_s = 0.0

    def note(self, frame_s: float) -> None:
        self._frames_s.append(frame_s)
        # One long freeze is no sign of a slow machine, so it counts as one slow frame.
        self._tried_s += min(frame_s, TRIAL_S / 10)
        if self._tried_s >= TRIAL_S:
            self.flagging |= median(self._frames_s) > SLOWEST_FRAME_S
            self._frames_s, self._tried_s = [], 0.0
