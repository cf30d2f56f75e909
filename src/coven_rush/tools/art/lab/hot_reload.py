"""Redraws the lab's preview in a worker whenever the request or a record's file changes."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from contextlib import suppress
from pathlib import Path

from coven_rush.assets.asset_loader import spawn_workers
from coven_rush.content.user_error import UserError
from coven_rush.tools.art.lab.preview_sprites import (
    LabPreview,
    PreviewRequest,
    render_preview,
    warm_up,
)

POLL_S = 0.3


def start_worker() -> Executor:
    worker = spawn_workers(1)
    worker.submit(warm_up)
    return worker


class HotReloader:
    """A process reads each record only once, so a saved file makes it swap in a spare worker."""

    def __init__(
        self, folders: Sequence[Path], make_worker: Callable[[], Executor] = start_worker
    ) -> None:
        self.error = ""
        """Why the last drawing failed, if it did."""
        self._folders, self._start_worker = folders, make_worker
        self._worker, self._spare = make_worker(), make_worker()
        self._mtimes = self._read_mtimes()
        self._until_poll_s = POLL_S
        self._requested: PreviewRequest | None = None
        self._future: Future[LabPreview] | None = None

    @property
    def busy(self) -> bool:
        return self._future is not None

    def update(self, request: PreviewRequest, elapsed_s: float) -> LabPreview | None:
        """Returns a preview of this request when a new one is ready. Never waits."""
        self._poll_files(elapsed_s)
        preview = self._collect() if self._future and self._future.done() else None
        if request == self._requested:
            self._requested = preview.request if preview else request
            return preview
        if not self._future:
            self._requested, self._future = request, self._worker.submit(render_preview, request)
        return None

    def close(self) -> None:
        for worker in (self._worker, self._spare):
            worker.shutdown(cancel_futures=True)

    def _poll_files(self, elapsed_s: float) -> None:
        self._until_poll_s -= elapsed_s
        if self._until_poll_s > 0:
            return
        self._until_poll_s = POLL_S
        if (mtimes := self._read_mtimes()) != self._mtimes:
            self._mtimes, self._requested, self._future = mtimes, None, None
            self._worker.shutdown(wait=False, cancel_futures=True)
            self._worker, self._spare = self._spare, self._start_worker()

    def _collect(self) -> LabPreview | None:
        assert self._future is not None
        future, self._future = self._future, None
        match future.exception():
            case None:
                self.error = ""
                return future.result()
            case UserError() as error:
                self.error = str(error)
            case error:
                self.error = f"The records are in range, but cannot be drawn: {error!r}"
        return None

    def _read_mtimes(self) -> dict[Path, int]:
        times = {}
        for path in (path for folder in self._folders for path in folder.rglob("*.toml")):
            # Many editors save by deleting a file and putting another in its place.
            with suppress(FileNotFoundError):
                times[path] = path.stat().st_mtime_ns
        return times
