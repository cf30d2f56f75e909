"""How often frames are made, and how long their parts take."""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from coven_rush.ui.performance_overlay import Performance

USUAL_REFRESH_HZ = 60
"""For a display that does not tell its own."""
CAP_OVER_REFRESH = 1.25
"""The cap on frames lies a little above the display's rate, so it acts only without vsync."""
CAP_WITHOUT_REFRESH = 250
LOADING_FRAMES_PER_S = 30
"""The workers need the processor."""
MINIMISED_FRAMES_PER_S = 15
"""Often enough that no time is dropped from a night, and that its sounds keep up."""
PYTHON_SHARE = 0.54
"""Of the time between two refreshes of the display. The rest is for drawing."""
MOST_SPARE_SHARE = 0.36
LEAST_SPARE_S = 0.0015


def frame_cap(refresh_hz: int | None) -> float:
    """In frames a second."""
    return refresh_hz * CAP_OVER_REFRESH if refresh_hz else CAP_WITHOUT_REFRESH


class Spent(NamedTuple):
    passed_s: float
    """By the wall clock."""
    running_s: float
    """Without the time that the thread was kept waiting for a core, except on Windows."""


class Timing:
    def __init__(self) -> None:
        self.performance = Performance()
        self.latest: dict[str, Spent] = defaultdict(lambda: Spent(0.0, 0.0))
        self._opened_s = time.perf_counter()
        # Windows counts a thread's time in steps as long as a whole frame.
        self._running_clock = time.perf_counter if sys.platform == "win32" else time.thread_time

    @contextmanager
    def of(self, what: str) -> Iterator[None]:
        passed_s, running_s = time.perf_counter(), self._running_clock()
        yield
        spent = Spent(time.perf_counter() - passed_s, self._running_clock() - running_s)
        self.latest[what] = spent
        self.performance.note(what, spent.passed_s)

    def spare_s(self, refresh_hz: float) -> float:
        """What this frame's step and view have left for taking in art."""
        spent_s = self.latest["step"].running_s + self.latest["view"].running_s
        left_s = min(PYTHON_SHARE / refresh_hz - spent_s, MOST_SPARE_SHARE / refresh_hz)
        return max(left_s, LEAST_SPARE_S)

    def reach(self, milestone: str) -> None:
        """Only the first time counts."""
        self.performance.load_s.setdefault(
            milestone, round(time.perf_counter() - self._opened_s, 2)
        )
