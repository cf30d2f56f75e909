"""Finds out whether this machine can hold its frame rate, and spares one that cannot."""

from statistics import median

TRIAL_S = 4.0
SLOWEST_FRAME_S = 1 / 27
"""A little under 30 a second, so that a 30 Hz display is not taken for a slow machine."""
RESTS_PER_DRAWING = 2
LONGEST_REST_S = 0.25


def rest_after(drawing_s: float) -> float:
    """While art is awaited. Without a graphics card, drawing would take the bakers' cores."""
    is_slow = drawing_s > SLOWEST_FRAME_S
    return min(RESTS_PER_DRAWING * drawing_s, LONGEST_REST_S) if is_slow else 0.0


class Stamina:
    def __init__(self, *, flagging: bool = False) -> None:
        self.flagging = flagging
        """Once it is true it stays so, or the quality would see-saw."""
        self._frames_s: list[float] = []
        self._tried_s = 0.0

    def gives_out(self, frame_s: float) -> bool:
        """Notes a frame, and says whether it is the one that shows the machine to be slow."""
        if self.flagging:
            return False
        self._frames_s.append(frame_s)
        # One long freeze is no sign of a slow machine, so it counts as one slow frame.
        self._tried_s += min(frame_s, TRIAL_S / 10)
        if self._tried_s >= TRIAL_S:
            self.flagging = median(self._frames_s) > SLOWEST_FRAME_S
            self._frames_s, self._tried_s = [], 0.0
        return self.flagging
