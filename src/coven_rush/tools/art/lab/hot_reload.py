"""Keeps a tableau up to date with what is asked for and with the files, and never waits."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from contextlib import suppress
from pathlib import Path

from coven_rush.assets.asset_loader import spawn_workers
from coven_rush.content.errors import Mistake
from coven_rush.tools.art.lab.preview_request import Sitting, Tableau, prepare, warm_up

LOOK_EVERY_S = 0.3


def fresh_worker() -> Executor:
    worker = spawn_workers(1)
    worker.submit(warm_up)
    return worker


class Kiln:
    """A process reads each record only once, so a save is met by a worker that has read none."""

    def __init__(
        self, folders: Sequence[Path], hire: Callable[[], Executor] = fresh_worker
    ) -> None:
        self.complaint = ""
        """Why the last drawing failed, if it did."""
        self._folders, self._hire = folders, hire
        self._worker, self._spare = hire(), hire()
        self._saved = self._times_saved()
        self._until_look_s = LOOK_EVERY_S
        self._ordered: Sitting | None = None
        self._order: Future[Tableau] | None = None

    @property
    def busy(self) -> bool:
        return self._order is not None

    def tend(self, sitting: Sitting, elapsed_s: float) -> Tableau | None:
        """Returns a tableau of this sitting when a new one is ready."""
        self._watch(elapsed_s)
        tableau = self._collect() if self._order and self._order.done() else None
        if sitting == self._ordered:
            self._ordered = tableau.sitting if tableau else sitting
            return tableau
        if not self._order:
            self._ordered, self._order = sitting, self._worker.submit(prepare, sitting)
        return None

    def close(self) -> None:
        for worker in (self._worker, self._spare):
            worker.shutdown(cancel_futures=True)

    def _watch(self, elapsed_s: float) -> None:
        self._until_look_s -= elapsed_s
        if self._until_look_s > 0:
            return
        self._until_look_s = LOOK_EVERY_S
        if (saved := self._times_saved()) != self._saved:
            self._saved, self._ordered, self._order = saved, None, None
            self._worker.shutdown(wait=False, cancel_futures=True)
            self._worker, self._spare = self._spare, self._hire()

    def _collect(self) -> Tableau | None:
        assert self._order is not None
        order, self._order = self._order, None
        match order.exception():
            case None:
                self.complaint = ""
                return order.result()
            case Mistake() as mistake:
                self.complaint = str(mistake)
            case error:
                self.complaint = f"The records are in range, but cannot be drawn: {error!r}"
        return None

    def _times_saved(self) -> dict[Path, int]:
        times = {}
        for path in (path for folder in self._folders for path in folder.rglob("*.toml")):
            # Many editors save by deleting a file and putting another in its place.
            with suppress(FileNotFoundError):
                times[path] = path.stat().st_mtime_ns
        return times
