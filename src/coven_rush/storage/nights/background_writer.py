"""Packs and writes on a thread of its own, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

WriteJob = Callable[[], None]


class BackgroundWriter:
    """Does its chores in order. What it has to say is said on the thread that owns it."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="background-writer")
        self._jobs: deque[tuple[str, Future[None]]] = deque()
        self._warnings: deque[str] = deque()
        self._failed: set[str] = set()
        """What could not be saved, so that it is said only once until it can be again."""

    def write(self, what: str, job: WriteJob) -> None:
        self._jobs.append((what, self._executor.submit(job)))

    def queue_warning(self, message: str) -> None:
        """From either thread."""
        self._warnings.append(message)

    def report_errors(self, *, wait: bool = False) -> None:
        """Says how the finished chores went or, if `wait`, how all of them do."""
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
