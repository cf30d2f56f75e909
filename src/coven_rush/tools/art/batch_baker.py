"""Bakes art for the tools in worker processes, with a progress bar."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import TypeVar

from rich.progress import Progress

from coven_rush.assets import bake_worker
from coven_rush.assets.asset_loader import spawn_workers
from coven_rush.assets.early_workers import WORKERS
from coven_rush.gfx.sprite import Sheet, SheetKey

Request = TypeVar("Request")
Product = TypeVar("Product")


class BatchBaker:
    def __init__(self, workers: Executor, progress: Progress) -> None:
        self._workers, self._progress = workers, progress

    def map(
        self, function: Callable[[Request], Product], jobs: Iterable[Request], label: str
    ) -> dict[Request, Product]:
        """Runs each distinct job in a worker, so `function` must be defined at module level."""
        distinct = list(dict.fromkeys(jobs))
        results = self._workers.map(function, distinct)
        tracked = self._progress.track(results, len(distinct), description=label)
        return dict(zip(distinct, tracked, strict=True))

    def bake_sheets(self, keys: Iterable[SheetKey]) -> dict[SheetKey, Sheet]:
        """Bakes the sheets, or reads them from the game's art cache."""
        return {
            key: baked.sheet for key, baked in self.map(bake_worker.fetch, keys, "Baking").items()
        }


@contextmanager
def open_batch_baker(progress: Progress) -> Iterator[BatchBaker]:
    workers = spawn_workers(WORKERS)
    try:
        with progress:
            yield BatchBaker(workers, progress)
    finally:
        workers.shutdown(cancel_futures=True)
