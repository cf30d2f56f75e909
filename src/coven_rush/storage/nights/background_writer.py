"""Packs and writes on a thread of its own, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

Chore = Callable[[], None]


class Scribe:
    """Does its chores in order. What it has to say is said on the thread that owns it."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="scribe")
        self._chores: deque[tuple[str, Future[None]]] = deque()
        self._news: deque[str] = deque()
        self._failed: set[str] = set()
        """What could not be saved, so that it is said only once until it can be again."""

    def write(self, what: str, chore: Chore) -> None:
        self._chores.append((what, self._thread.submit(chore)))

    def pass_on(self, words: str) -> None:
        """From either thread."""
        self._news.append(words)

    def report(self, *, waiting: bool = False) -> None:
        """Says how the finished chores went or, if `waiting`, how all of them do."""
        while self._chores and (waiting or self._chores[0][1].done()):
            what, chore = self._chores.popleft()
            try:
                chore.result()
            except OSError as error:
                if what not in self._failed:
                    self._failed.add(what)
                    self.pass_on(f"The {what} could not be saved ({error.strerror or error}).")
            else:
                self._failed.discard(what)
        while self._news:
            self._warn(self._news.popleft())

    def close(self) -> None:
        self._thread.shutdown()
        self.report()
