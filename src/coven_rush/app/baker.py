"""Gets one sheet at a time: from the cache if that is quick, or else from a process of its own."""

import time
from multiprocessing.process import BaseProcess

from coven_rush.app import oven
from coven_rush.app.spawning import SPAWNING
from coven_rush.drawing.sprite import SheetKey
from coven_rush.storage import art_cache

MOST_TRIES = 4


class Baker:
    """It waits, so it is for a thread other than the main one. A full cache starts no process."""

    def __init__(self) -> None:
        self._worker: tuple[BaseProcess, oven.Hatch] | None = None
        self._stopped = False

    @property
    def has_a_process(self) -> bool:
        return self._worker is not None

    def fetch(self, key: SheetKey) -> oven.Baked:
        start_s = time.perf_counter()
        if cached := art_cache.load_sealed(key):
            return oven.Baked(cached, time.perf_counter() - start_s)
        for _ in range(MOST_TRIES):
            if self._stopped:
                break
            try:
                answer = self._order(key)
            except (EOFError, ConnectionError):
                self.rest()
                continue
            if isinstance(answer, Exception):
                raise answer
            return answer
        raise RuntimeError(f"{MOST_TRIES} workers in turn have died over it")

    def rest(self) -> None:
        """Ends the process, which gives its memory back. The next need starts another."""
        if self._worker:
            (process, hatch), self._worker = self._worker, None
            hatch.close()
            process.kill()
            process.join()

    def stop(self) -> None:
        """From any thread. It breaks off a `fetch`."""
        self._stopped = True
        if worker := self._worker:
            worker[0].kill()

    def _order(self, key: SheetKey) -> oven.Baked | Exception:
        if self._worker is None:
            ours, theirs = SPAWNING.Pipe()
            with theirs:
                process = SPAWNING.Process(target=oven.serve, args=(theirs,), daemon=True)
                process.start()
            self._worker = process, ours
        _, hatch = self._worker
        hatch.send(key)
        answer: oven.Baked | Exception = hatch.recv()
        return answer
