"""How often frames are made, and how long their parts take."""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from coven_rush.ui.performance_overlay import PerformanceOverlay

DEFAULT_REFRESH_HZ = 60
"""For a display that does not tell its own."""
CAP_OVER_REFRESH = 1.25
"""The cap on frames lies a little above the display's rate, so it acts only without vsync."""
CAP_WITHOUT_REFRESH = 250
LOADING_FRAMES_PER_S = 30
"""The workers need the processor."""
MINIMISED_FRAMES_PER_S = 15
"""Often enough that no time is dropped from a night, and that its sounds keep up."""
PYTHON_FRACTION = 0.54
"""Of the time between two refreshes of the display. The rest is for drawing."""
MAX_UPLOAD_FRACTION = 0.36
MIN_UPLOAD_S = 0.0015


def frame_cap(refresh_hz: int | None) -> float:
    """In frames a second."""
    return refresh_hz * CAP_OVER_REFRESH if refresh_hz else CAP_WITHOUT_REFRESH


class ElapsedTime(NamedTuple):
    wall_s: float
    """By the wall clock."""
    cpu_s: float
    """Without the time that the thread was kept waiting for a core, except on Windows."""


class FrameTimer:
    def __init__(self) -> None:
        self.performance = PerformanceOverlay()
        self.latest: dict[str, ElapsedTime] = defaultdict(lambda: ElapsedTime(0.0, 0.0))
        self._opened_s = time.perf_counter()
        # Windows counts a thread's time in steps as long as a whole frame.
        self._cpu_clock = time.perf_counter if sys.platform == "win32" else time.thread_time

    @contextmanager
    def measure(self, name: str) -> Iterator[None]:
        wall_s, cpu_s = time.perf_counter(), self._cpu_clock()
        yield
        duration = ElapsedTime(time.perf_counter() - wall_s, self._cpu_clock() - cpu_s)
        self.latest[name] = duration
        self.performance.record(name, duration.wall_s)

    def upload_budget_s(self, refresh_hz: float) -> float:
        """What this frame's step and view have left for taking in art."""
        spent_s = self.latest["step"].cpu_s + self.latest["view"].cpu_s
        left_s = min(PYTHON_FRACTION / refresh_hz - spent_s, MAX_UPLOAD_FRACTION / refresh_hz)
        return max(left_s, MIN_UPLOAD_S)

    def mark_milestone(self, milestone: str) -> None:
        """Only the first time counts."""
        self.performance.load_s.setdefault(
            milestone, round(time.perf_counter() - self._opened_s, 2)
        )
