"""Gathers the time between frames, and pays it out in whole steps."""

from coven_rush.rules.clock import STEP_S

LONGEST_FRAME_S = 0.25
"""Time beyond this is dropped, so that a stall never makes the game leap."""
ROUNDING_S = 1e-9


class Clockwork:
    def __init__(self) -> None:
        self._unstepped_s = 0.0

    def steps_due(self, elapsed_s: float) -> int:
        self._unstepped_s += elapsed_s
        steps = int((self._unstepped_s + ROUNDING_S) // STEP_S)
        self._unstepped_s -= steps * STEP_S
        return steps

    @property
    def between(self) -> float:
        """How far the time shown lies from the step before to the latest one."""
        return max(0.0, self._unstepped_s / STEP_S)
