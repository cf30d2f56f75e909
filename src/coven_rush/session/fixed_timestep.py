"""Turns the varying time between frames into a whole number of fixed steps."""

from coven_rush.rules.clock import STEP_S

MAX_FRAME_S = 0.25
"""Time beyond this is dropped, so that a stall never makes the game leap."""
EPSILON_S = 1e-9


class FixedTimestep:
    def __init__(self) -> None:
        self._accumulated_s = 0.0

    def steps_due(self, elapsed_s: float) -> int:
        self._accumulated_s += elapsed_s
        steps = int((self._accumulated_s + EPSILON_S) // STEP_S)
        self._accumulated_s -= steps * STEP_S
        return steps

    def hold(self) -> None:
        """Call it when a step that was due cannot be taken. The time shown rests at the latest."""
        self._accumulated_s = STEP_S - 2 * EPSILON_S

    @property
    def interpolation(self) -> float:
        """How far the time shown lies from the step before to the latest one, from 0 to 1."""
        return max(0.0, self._accumulated_s / STEP_S)
