"""Loads sprite sheets in the background, from the cache or a bake worker, most urgent first."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from threading import Condition, Thread

from coven_rush.assets import bake_worker, sheet_cache
from coven_rush.assets.early_workers import NICENESS, WORKERS
from coven_rush.gfx.sprite import Sheet, SheetKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.system.processes import EXIT_TIMEOUT_S
from coven_rush.system.stderr_messages import print_warning
from coven_rush.system.worker_pool import WorkerPool
from coven_rush.system.worker_process import WatchedProcess, Worker, WorkerLostError

IDLE_TIMEOUT_S = 5.0
MAX_UNCOLLECTED = 64
"""The most fetched sheets that may wait for `update`. A launch needs about 170."""
SHEET_S, SPRITE_S, BYTE_S = 250e-6, 20e-6, 1e-9
"""Roughly what a sheet, a sprite and a byte each cost the main thread to register and upload."""
MAX_ATTEMPTS = 4
BAKE_TIME_LIMIT_S = 180.0
"""For one sheet or picture. Only a bake that is stuck comes near it."""


class WorkerClient(Worker):
    """Fetches sheets, and starts a worker process only for one that is not in the cache.

    It blocks, so it is for a thread other than the main one.
    """

    def __init__(self, process: WatchedProcess | None = None) -> None:
        super().__init__(BAKE_TIME_LIMIT_S, NICENESS, process)

    def fetch(self, key: SheetKey) -> bake_worker.BakeResult:
        if cached := _read_cached(key):
            return cached
        job = partial(bake_worker.fetch, key)
        for _ in range(MAX_ATTEMPTS - 1):
            with suppress(WorkerLostError):
                return self.run(job)
        return self.run(job)

    def fetch_together(self, keys: Sequence[SheetKey]) -> dict[SheetKey, bake_worker.BakeResult]:
        """Fetches sheets in a single job. If that fails it returns none of them."""
        if keys:
            # They are then fetched one by one, which tries again and finds the sheet at fault.
            with suppress(Exception):
                return self.run(partial(bake_worker.fetch_all, keys))
        return {}


class AssetLoader:
    """Fills a SpriteRegistry. Its threads keep fetching however slow the game's frames are."""

    def __init__(
        self,
        sprites: SpriteRegistry,
        warn: Callable[[str], None] = print_warning,
        first_sheets: Sequence[SheetKey] = (),
        early_workers: Sequence[WatchedProcess] = (),
    ) -> None:
        """Registers those of `first_sheets` that the cache holds, and deals out the rest at once.

        No other thread runs while the first frames compile their shaders, so a worker that came
        back for its next sheet would stand idle.
        """
        self._warn = warn
        self._sprites = sprites
        self._warned_of: set[str] = set()
        self._times_s: list[float] = []
        for key in first_sheets:
            if cached := _read_cached(key):
                self._receive(key, cached)
        missing = [key for key in first_sheets if key not in sprites.baked]

        self._condition = Condition()
        """Guards the four attributes that follow, and is notified of any change to them."""
        self._wanted = list(first_sheets)
        self._in_progress = set(missing)
        self._fetched: dict[SheetKey, bake_worker.BakeResult | Exception] = {}
        self._closed = False
        self._clients = [WorkerClient(process) for process in early_workers]
        self._clients += [WorkerClient() for _ in range(WORKERS - len(early_workers))]
        self._threads = [
            Thread(target=self._worker_loop, args=(client, missing[n::WORKERS]), daemon=True)
            for n, client in enumerate(self._clients)
        ]
        for thread in self._threads:
            thread.start()

    @property
    def idle(self) -> bool:
        return not (self._in_progress or self._fetched)

    @property
    def baking(self) -> bool:
        """Whether a worker process is running, as against sheets only being read from the cache."""
        return any(client.has_process for client in self._clients)

    def sleep_while_baking(self, timeout_s: float) -> None:
        """Leaves the processor to the workers, for as long as they have a use for it."""
        with self._condition:
            self._condition.wait_for(lambda: not (self.baking and self._has_work), timeout_s)

    def take_load_times(self) -> list[float]:
        """How long each sheet took to load, for those that have arrived since the last call."""
        times_s, self._times_s = self._times_s, []
        return times_s

    def update(self, wanted_sheets: Sequence[SheetKey], budget_s: float = inf) -> None:
        """Sets what is wanted, and registers fetched sheets within a budget. It never waits."""
        with self._condition:
            if self._fetched or wanted_sheets != self._wanted:
                self._wanted = list(wanted_sheets)
                self._collect(budget_s)
                self._condition.notify_all()

    def load_blocking(self, wanted_sheets: Sequence[SheetKey]) -> None:
        """Waits until every wanted sheet is loaded. Raises the error of any that fails to bake."""
        with self._condition:
            while True:
                for key in wanted_sheets:
                    if isinstance(failure := self._fetched.get(key), Exception):
                        raise failure
                self.update(wanted_sheets)
                if self._sprites.baked.issuperset(wanted_sheets):
                    return
                self._condition.notify_all()
                self._condition.wait()

    def close(self) -> None:
        with self._condition:
            self._closed = True
            self._condition.notify_all()
        for client in self._clients:
            client.stop()
        for thread in self._threads:
            thread.join(EXIT_TIMEOUT_S)

    def _collect(self, budget_s: float) -> None:
        """Registers fetched sheets, most urgent first, and drops those no longer wanted."""
        fetched = self._fetched
        self._fetched = {key: fetched[key] for key in self._wanted if key in fetched}
        for index, (key, baked) in enumerate(list(self._fetched.items())):
            if isinstance(baked, Exception):
                self._mark_failed(key, baked)
            else:
                budget_s -= _upload_cost_s(baked.sheet)
                if budget_s < 0 and index > 0:
                    return
                self._receive(key, baked)
            del self._fetched[key]

    def _receive(self, key: SheetKey, baked: bake_worker.BakeResult) -> None:
        self._sprites.add_sheet(key, baked.sheet)
        self._times_s.append(baked.duration_s)
        if reason := baked.cache_error:
            message = (
                f"The art cache cannot be saved ({reason}), so the next launch will be slow too."
            )
            self._warn_once("cache", message)

    def _mark_failed(self, key: SheetKey, failure: Exception) -> None:
        """Marks a failed sheet as baked, so that it draws nothing and nothing waits for it."""
        self._sprites.baked.add(key)
        reason = str(failure).rstrip(".") or type(failure).__name__
        self._warn_once("bake", f"Some art is missing: a {key.kind} could not be baked ({reason}).")

    def _warn_once(self, subject: str, message: str) -> None:
        if subject not in self._warned_of:
            self._warned_of.add(subject)
            self._warn(message)

    def _worker_loop(self, client: WorkerClient, first_sheets: Sequence[SheetKey]) -> None:
        fetched = client.fetch_together(first_sheets)
        with self._condition:
            self._fetched |= fetched
            self._in_progress.difference_update(first_sheets)
            self._condition.notify_all()
        while not self._closed:
            with self._condition:
                self._condition.wait_for(lambda: self._closed or self._next_key(), IDLE_TIMEOUT_S)
                if key := self._next_key():
                    self._in_progress.add(key)
            if key is None:
                client.release()
                continue
            try:
                baked: bake_worker.BakeResult | Exception = client.fetch(key)
            except Exception as error:  # Handed on, or the main thread would wait for ever.
                baked = error
            with self._condition:
                self._fetched[key] = baked
                self._in_progress.remove(key)
                self._condition.notify_all()
        client.release()

    @property
    def _has_work(self) -> bool:
        return bool(self._in_progress or self._next_key())

    def _next_key(self) -> SheetKey | None:
        if self._closed or len(self._fetched) >= MAX_UNCOLLECTED:
            return None
        handled = self._sprites.baked.union(self._in_progress, self._fetched)
        return next((key for key in self._wanted if key not in handled), None)


def _read_cached(key: SheetKey) -> bake_worker.BakeResult | None:
    start_s = time.perf_counter()
    sheet = sheet_cache.load_fast(key)
    return bake_worker.BakeResult(sheet, time.perf_counter() - start_s) if sheet else None


def _upload_cost_s(sheet: Sheet) -> float:
    return SHEET_S + sum(SPRITE_S + BYTE_S * sprite.texels.nbytes for sprite in sheet.values())


def spawn_workers(count: int) -> WorkerPool:
    return WorkerPool(count, BAKE_TIME_LIMIT_S)
