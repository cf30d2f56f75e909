"""What every benchmark shares: a stopwatch, and the types of its metrics and progress callback."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median, quantiles
from time import perf_counter

BenchMetrics = dict[str, float | str]
"""Measured values, by names that end in their unit. The names are public JSON keys."""
ReportProgress = Callable[[float], None]
"""Called with the fraction of the work that is done, and never while a stopwatch runs."""

BYTES_PER_MB = 1_000_000
MS_PER_S = 1000
DECIMALS = 3


class Stopwatch:
    def __init__(self) -> None:
        self.laps_s: list[float] = []

    @contextmanager
    def lap(self) -> Iterator[None]:
        start = perf_counter()
        yield
        self.laps_s.append(perf_counter() - start)

    @property
    def total_s(self) -> float:
        return round(sum(self.laps_s), DECIMALS)

    @property
    def median_ms(self) -> float:
        return _in_ms(median(self.laps_s))

    @property
    def p99_ms(self) -> float:
        return _in_ms(quantiles(self.laps_s, n=100, method="inclusive")[-1])

    @property
    def slowest_ms(self) -> float:
        return _in_ms(max(self.laps_s))


@contextmanager
def heap_frozen() -> Iterator[None]:
    """As in play, the garbage collector skips all that already exists, such as imported modules."""
    gc.collect()
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def _in_ms(seconds: float) -> float:
    return round(seconds * MS_PER_S, DECIMALS)
