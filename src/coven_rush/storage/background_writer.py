"""Runs jobs that encode and write files on another thread, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

WriteJob = Callable[[], None]


class BackgroundWriter:
    """Runs write jobs in order. Warnings are given on the owner's thread, by `report_errors`."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="background-writer")
        self._jobs: deque[tuple[str, Future[None]]] = deque()
        self._warnings: deque[str] = deque()
        self._failed: set[str] = set()
        """The things whose last write failed. Each is reported once, until it is saved again."""

    def write(self, what: str, job: WriteJob) -> None:
        self._jobs.append((what, self._executor.submit(job)))

    def queue_warning(self, message: str) -> None:
        """May be called from the owner's thread or from a job."""
        self._warnings.append(message)

    def report_errors(self, *, wait: bool = False) -> None:
        """Warns of the finished jobs that failed. With `wait`, it first waits for every job."""
        while self._jobs and (wait or self._jobs[0][1].done()):
            what, job = self._jobs.popleft()
            try:
                job.result()
            except OSError as error:
                if what not in self._failed:
                    self._failed.add(what)
                    self.queue_warning(
                        f"The {what} could not be saved ({error.strerror or error})."
                    )
            else:
                self._failed.discard(what)
        while self._warnings:
            self._warn(self._warnings.popleft())

    def close(self) -> None:
        self._executor.shutdown()
        self.report_errors()
