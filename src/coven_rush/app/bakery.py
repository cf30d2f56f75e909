"""Keeps two workers baking whatever the view needs soonest."""

import multiprocessing
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool

from coven_rush.app import oven
from coven_rush.drawing.book import SpriteBook
from coven_rush.drawing.sprite import SheetKey

WORKERS = 2
ORDERS_AT_ONCE = 3 * WORKERS
"""Enough to keep the workers busy between frames, and few enough that a new need waits little."""
MOST_ORDERS = 8 * ORDERS_AT_ONCE
MOST_RESTARTS = 3
"""In a row, with no sheet between them."""


class Bakery:
    def __init__(self, book: SpriteBook) -> None:
        self.warn: Callable[[str], None] = print_warning
        self._book = book
        self._workers = spawn_workers(WORKERS)
        self._orders: dict[SheetKey, Future[oven.Baked]] = {}
        self._at_once = ORDERS_AT_ONCE
        self._restarts = 0
        self._has_warned = False
        self._times_s: list[float] = []

    @property
    def idle(self) -> bool:
        return not self._orders

    def take_times(self) -> list[float]:
        """How long each sheet took that has come since the last call."""
        times_s, self._times_s = self._times_s, []
        return times_s

    def tend(self, wishes: Sequence[SheetKey]) -> None:
        """Collects what is done and orders the first wishes not yet met. It never waits."""
        try:
            was_busy = not self.idle
            self._collect()
            ran_dry = was_busy and self.idle
            # Sheets from the cache come quicker than slow frames can order them.
            self._at_once = min(MOST_ORDERS, 2 * self._at_once) if ran_dry else ORDERS_AT_ONCE
            for key in wishes:
                if len(self._orders) >= self._at_once:
                    break
                if key not in self._book.baked and key not in self._orders:
                    self._orders[key] = self._workers.submit(oven.fetch, key)
        except BrokenProcessPool:
            self._restarts += 1
            if self._restarts > MOST_RESTARTS:
                raise
            self._orders.clear()
            self._workers = spawn_workers(WORKERS)

    def finish(self, wishes: Sequence[SheetKey]) -> None:
        """Waits until every wish is met."""
        while not self._book.baked.issuperset(wishes):
            wait(self._orders.values(), return_when=FIRST_COMPLETED)
            self.tend(wishes)

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)

    def _collect(self) -> None:
        for key in [key for key, order in self._orders.items() if order.done()]:
            baked = self._orders.pop(key).result()
            self._book.receive(key, baked.sheet)
            self._restarts = 0
            self._times_s.append(baked.took_s)
            if baked.unsaved_because and not self._has_warned:
                self._has_warned = True
                self.warn(
                    f"The art cache cannot be saved ({baked.unsaved_because}), "
                    "so the next launch will be slow too."
                )


def print_warning(words: str) -> None:
    print(f"coven-rush: {words}", file=sys.stderr)


def spawn_workers(count: int) -> ProcessPoolExecutor:
    # Never forked: a copy of a process that holds OpenGL and SDL is not safe.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), oven.light)
