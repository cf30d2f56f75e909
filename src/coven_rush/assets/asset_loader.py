"""Keeps two bakers fetching whatever the view needs soonest, however slow its frames are."""

from collections.abc import Callable, Sequence
from math import inf
from threading import Condition, Thread

from coven_rush.assets import bake_worker
from coven_rush.assets.worker_client import BAKE_TIME_LIMIT_S, Baker
from coven_rush.gfx.sprite import Sheet, SheetKey
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.system.processes import EXIT_TIMEOUT_S
from coven_rush.system.stderr_messages import print_warning
from coven_rush.system.worker_pool import WorkerPool

WORKERS = 2
REST_AFTER_S = 5.0
MOST_WAITING = 64
"""Sheets that are fetched and not yet collected. A launch needs about 170."""
SHEET_S, SPRITE_S, BYTE_S = 250e-6, 20e-6, 1e-9
"""About what each costs the main thread to take in and upload."""


class Bakery:
    def __init__(self, book: SpriteBook, warn: Callable[[str], None] = print_warning) -> None:
        self._warn = warn
        self._book = book
        self._warned_of: set[str] = set()
        self._times_s: list[float] = []

        self._news = Condition()
        """Guards the four that follow, and tells of any change to them."""
        self._wishes: list[SheetKey] = []
        self._under_way: set[SheetKey] = set()
        self._fetched: dict[SheetKey, bake_worker.Baked | Exception] = {}
        self._closed = False
        self._bakers = [Baker() for _ in range(WORKERS)]
        self._threads = [Thread(target=self._work, args=(b,), daemon=True) for b in self._bakers]
        for thread in self._threads:
            thread.start()

    @property
    def idle(self) -> bool:
        return not (self._under_way or self._fetched)

    @property
    def baking(self) -> bool:
        """As against only reading the cache."""
        return any(baker.has_a_process for baker in self._bakers)

    def take_times(self) -> list[float]:
        """How long each sheet took that has come since the last call."""
        times_s, self._times_s = self._times_s, []
        return times_s

    def tend(self, wishes: Sequence[SheetKey], within_s: float = inf) -> None:
        """Collects what is done, or as much as there is time for. It never waits or fails."""
        with self._news:
            if self._fetched or wishes != self._wishes:
                self._wishes = list(wishes)
                self._collect(within_s)
                self._news.notify_all()

    def finish(self, wishes: Sequence[SheetKey]) -> None:
        """Waits until every wish is met, and raises what kept any from being baked."""
        with self._news:
            while True:
                for key in wishes:
                    if isinstance(failure := self._fetched.get(key), Exception):
                        raise failure
                self.tend(wishes)
                if self._book.baked.issuperset(wishes):
                    return
                self._news.notify_all()
                self._news.wait()

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._news.notify_all()
        for baker in self._bakers:
            baker.stop()
        for thread in self._threads:
            thread.join(EXIT_TIMEOUT_S)

    def _collect(self, spare_s: float) -> None:
        """The soonest wished first. What is no longer wished is let go."""
        fetched = self._fetched
        self._fetched = {key: fetched[key] for key in self._wishes if key in fetched}
        for number, (key, baked) in enumerate(list(self._fetched.items())):
            if isinstance(baked, Exception):
                self._do_without(key, baked)
            else:
                spare_s -= _cost_s(baked.sheet)
                if spare_s < 0 and number > 0:
                    return
                self._receive(key, baked)
            del self._fetched[key]

    def _receive(self, key: SheetKey, baked: bake_worker.Baked) -> None:
        self._book.receive(key, baked.sheet)
        self._times_s.append(baked.took_s)
        if why := baked.unsaved_because:
            words = f"The art cache cannot be saved ({why}), so the next launch will be slow too."
            self._warn_once("cache", words)

    def _do_without(self, key: SheetKey, failure: Exception) -> None:
        """Its sprites draw nothing, and nothing waits for them."""
        self._book.baked.add(key)
        why = str(failure).rstrip(".") or type(failure).__name__
        self._warn_once("bake", f"Some art is missing: a {key.kind} could not be baked ({why}).")

    def _warn_once(self, subject: str, words: str) -> None:
        if subject not in self._warned_of:
            self._warned_of.add(subject)
            self._warn(words)

    def _work(self, baker: Baker) -> None:
        while not self._closed:
            with self._news:
                self._news.wait_for(lambda: self._closed or self._next(), REST_AFTER_S)
                if key := self._next():
                    self._under_way.add(key)
            if key is None:
                baker.release()
                continue
            try:
                baked: bake_worker.Baked | Exception = baker.fetch(key)
            except Exception as error:  # Handed on, or the main thread would wait for ever.
                baked = error
            with self._news:
                self._fetched[key] = baked
                self._under_way.remove(key)
                self._news.notify_all()
        baker.release()

    def _next(self) -> SheetKey | None:
        if self._closed or len(self._fetched) >= MOST_WAITING:
            return None
        met = self._book.baked.union(self._under_way, self._fetched)
        return next((key for key in self._wishes if key not in met), None)


def _cost_s(sheet: Sheet) -> float:
    return SHEET_S + sum(SPRITE_S + BYTE_S * sprite.texels.nbytes for sprite in sheet.values())


def spawn_workers(count: int) -> WorkerPool:
    return WorkerPool(count, BAKE_TIME_LIMIT_S)
