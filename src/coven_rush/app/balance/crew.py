"""Shares jobs among as many workers as there are cores."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from coven_rush.app import oven
from coven_rush.content.errors import Mistake

T = TypeVar("T")


def share_out(jobs: Sequence[Callable[[], T]]) -> Iterator[T]:
    """Their results, in the order that they finish."""
    workers = min(len(jobs), os.cpu_count() or 1)
    if workers == 1:
        yield from (job() for job in jobs)
        return
    crew = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), oven.light)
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
