"""Time in the rules is a whole number of steps, so that nothing drifts."""

from typing import Final

STEPS_PER_SECOND: Final = 60
STEP_S: Final = 1.0 / STEPS_PER_SECOND
# The step of whatever has not happened: long before any night, so it is never recent.
NEVER: Final = -1_000_000_000


def steps_in(seconds: float) -> int:
    return int(seconds * STEPS_PER_SECOND + 0.5)


def seconds_in(steps: int) -> float:
    return steps / STEPS_PER_SECOND
