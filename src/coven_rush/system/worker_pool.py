"""An executor of `Worker`s.

The standard `ProcessPoolExecutor` waits for ever on a process that is suspended or stuck, or that
dies while it sends its result.
"""

from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from math import inf
from queue import LifoQueue
from typing import ParamSpec, TypeVar

from coven_rush.system.worker_process import Worker

P = ParamSpec("P")
T = TypeVar("T")


class WorkerPool(Executor):
    """A job whose worker is lost raises `WorkerLostError`, and the next job gets a new process."""

    def __init__(self, count: int, time_limit_s: float = inf) -> None:
        self._workers = [Worker(time_limit_s) for _ in range(count)]
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(count)

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._threads.submit(self._run, partial(job, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Always cancels the waiting jobs and breaks off the running ones."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.stop()
        if wait:
            self._threads.shutdown()
            for worker in self._workers:
                worker.release()

    def _run(self, job: Callable[[], T]) -> T:
        # There are as many workers as threads, so one is always idle.
        worker = self._idle.get_nowait()
        try:
            return worker.run(job)
        finally:
            self._idle.put(worker)
