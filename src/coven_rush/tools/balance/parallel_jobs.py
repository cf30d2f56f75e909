"""Runs jobs in as many worker processes as there are cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import as_completed
from typing import TypeVar

from coven_rush.system.worker_pool import WorkerPool

T = TypeVar("T")


def run_in_parallel(jobs: Sequence[Callable[[], T]]) -> Iterator[T]:
    """Yields the jobs' results in the order that they finish."""
    workers = min(len(jobs), os.cpu_count() or 1)
    if workers == 1:
        yield from (job() for job in jobs)
        return
    # With no time limit, since a tuning can make a night as long as it likes.
    with WorkerPool(workers) as pool:
        for future in as_completed([pool.submit(job) for job in jobs]):
            yield future.result()
