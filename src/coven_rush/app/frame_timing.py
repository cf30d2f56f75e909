"""The caps on the frame rate, and a timer for the parts of each frame."""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from coven_rush.ui.performance_overlay import PerformanceOverlay

DEFAULT_REFRESH_HZ = 60
"""For a display that does not report its refresh rate."""
CAP_OVER_REFRESH = 1.25
"""The cap on frames lies a little above the display's rate, so it acts only without vsync."""
CAP_WITHOUT_REFRESH = 250
LOADING_FRAMES_PER_S = 30
"""Kept low, since the bake workers need the processor."""
MINIMISED_FRAMES_PER_S = 15
"""Often enough that no time is dropped from a night, and that its sounds keep up."""
PYTHON_FRACTION = 0.54
"""The part of a refresh interval that is for stepping, the view and uploads. The rest draws."""
MAX_UPLOAD_FRACTION = 0.36
MIN_UPLOAD_S = 0.0015


def frame_cap(refresh_hz: int | None) -> float:
    """In frames a second."""
    return refresh_hz * CAP_OVER_REFRESH if refresh_hz else CAP_WITHOUT_REFRESH


class ElapsedTime(NamedTuple):
    wall_s: float
    cpu_s: float
    """Without the time that the thread was kept waiting for a core, except on Windows."""


class FrameTimer:
    def __init__(self) -> None:
        self.performance = PerformanceOverlay()
        self.latest: dict[str, ElapsedTime] = defaultdict(lambda: ElapsedTime(0.0, 0.0))
        self._opened_s = time.perf_counter()
        # Windows counts a thread's time in ticks as long as a whole frame.
        self._cpu_clock = time.perf_counter if sys.platform == "win32" else time.thread_time

    @contextmanager
    def measure(self, name: str) -> Iterator[None]:
        wall_s, cpu_s = time.perf_counter(), self._cpu_clock()
        yield
        duration = ElapsedTime(time.perf_counter() - wall_s, self._cpu_clock() - cpu_s)
        self.latest[name] = duration
        self.performance.record(name, duration.wall_s)

    def upload_budget_s(self, refresh_hz: float) -> float:
        """The time that this frame's step and view have left for loading and uploading art."""
        spent_s = self.latest["step"].cpu_s + self.latest["view"].cpu_s
        left_s = min(PYTHON_FRACTION / refresh_hz - spent_s, MAX_UPLOAD_FRACTION / refresh_hz)
        return max(left_s, MIN_UPLOAD_S)

    def mark_milestone(self, milestone: str) -> None:
        """Records the time since launch at which a milestone was first reached."""
        self.performance.load_s.setdefault(
            milestone, round(time.perf_counter() - self._opened_s, 2)
        )
