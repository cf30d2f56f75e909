"""Gets one sheet at a time: from the cache if that is quick, or else from a process of its own."""

import time
from contextlib import suppress
from functools import partial

from coven_rush.assets import bake_worker, sheet_cache
from coven_rush.gfx.sprite import SheetKey
from coven_rush.system.worker_process import Worker, WorkerLostError

MAX_ATTEMPTS = 4
BAKE_TIME_LIMIT_S = 180.0
"""For one sheet or picture. Only one that is stuck comes near it."""
NICENESS = 5
"""Behind the picture and the sound, but not so far that a software renderer starves the bakers."""


class WorkerClient(Worker):
    """It waits, so it is for a thread other than the main one. A full cache starts no process."""

    def __init__(self) -> None:
        super().__init__(BAKE_TIME_LIMIT_S, NICENESS)

    def fetch(self, key: SheetKey) -> bake_worker.BakeResult:
        start_s = time.perf_counter()
        if cached := sheet_cache.load_fast(key):
            return bake_worker.BakeResult(cached, time.perf_counter() - start_s)
        job = partial(bake_worker.fetch, key)
        for _ in range(MAX_ATTEMPTS - 1):
            with suppress(WorkerLostError):
                return self.run(job)
        return self.run(job)
