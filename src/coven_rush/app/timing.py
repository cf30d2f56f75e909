"""Times the parts of each frame, for the performance overlay and the benchmarks."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from coven_rush.ui.performance import Performance

FULL_FRAME_S = 0.009
"""Of Python. The rest of a sixtieth of a second is for drawing."""
LEAST_SPARE_S, MOST_SPARE_S = 0.0015, 0.006


class Spent(NamedTuple):
    passed_s: float
    """By the wall clock."""
    running_s: float
    """Without the time that the thread was kept waiting for a core."""


class Timing:
    def __init__(self) -> None:
        self.performance = Performance()
        self.latest: dict[str, Spent] = {}
        self._opened_s = time.perf_counter()

    @contextmanager
    def of(self, what: str) -> Iterator[None]:
        passed_s, running_s = time.perf_counter(), time.thread_time()
        yield
        spent = Spent(time.perf_counter() - passed_s, time.thread_time() - running_s)
        self.latest[what] = spent
        self.performance.note(what, spent.passed_s)

    @property
    def spare_s(self) -> float:
        """What this frame's step and view have left for taking in art."""
        spent_s = self.latest["step"].running_s + self.latest["view"].running_s
        return min(max(FULL_FRAME_S - spent_s, LEAST_SPARE_S), MOST_SPARE_S)

    def reach(self, milestone: str) -> None:
        """Only the first time counts."""
        self.performance.load_s.setdefault(
            milestone, round(time.perf_counter() - self._opened_s, 2)
        )
