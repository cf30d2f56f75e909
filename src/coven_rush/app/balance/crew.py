"""Shares jobs among as many workers as there are cores."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from coven_rush.app import oven
from coven_rush.app.spawning import SPAWNING
from coven_rush.content.errors import Mistake

T = TypeVar("T")

MOST_WORKERS = 61
"""Windows can wait on no more."""


def share_out(jobs: Sequence[Callable[[], T]]) -> Iterator[T]:
    """Their results, in the order that they finish."""
    workers = min(len(jobs), os.cpu_count() or 1, MOST_WORKERS)
    if workers == 1:
        yield from (job() for job in jobs)
        return
    crew = ProcessPoolExecutor(workers, SPAWNING, oven.light)
    try:
        for order in as_completed([crew.submit(job) for job in jobs]):
            yield order.result()
    except BrokenProcessPool as error:
        raise Mistake("A worker was killed, perhaps for want of memory. Run it again.") from error
    finally:
        # Otherwise Ctrl-C would wait for the nights that are under way.
        for worker in multiprocessing.active_children():
            worker.terminate()
        crew.shutdown(cancel_futures=True)
