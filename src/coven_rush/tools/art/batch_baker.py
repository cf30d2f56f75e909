"""Bakes for the tools on two workers, and shows how far it has come."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import TypeVar

from rich.progress import Progress

from coven_rush.assets import bake_worker
from coven_rush.assets.asset_loader import WORKERS, spawn_workers
from coven_rush.gfx.sprite import Sheet, SheetKey

Order = TypeVar("Order")
Made = TypeVar("Made")


class Workshop:
    def __init__(self, workers: Executor, progress: Progress) -> None:
        self._workers, self._progress = workers, progress

    def each(
        self, job: Callable[[Order], Made], orders: Iterable[Order], doing: str
    ) -> dict[Order, Made]:
        """`job` runs in another process, and so must be a function that a module names."""
        distinct = list(dict.fromkeys(orders))
        made = self._workers.map(job, distinct)
        tracked = self._progress.track(made, len(distinct), description=doing)
        return dict(zip(distinct, tracked, strict=True))

    def sheets(self, keys: Iterable[SheetKey]) -> dict[SheetKey, Sheet]:
        """Through the game's own art cache."""
        return {
            key: baked.sheet for key, baked in self.each(bake_worker.fetch, keys, "Baking").items()
        }


@contextmanager
def open_workshop(progress: Progress) -> Iterator[Workshop]:
    workers = spawn_workers(WORKERS)
    try:
        with progress:
            yield Workshop(workers, progress)
    finally:
        workers.shutdown(cancel_futures=True)
