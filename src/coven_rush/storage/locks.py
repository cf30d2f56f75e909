"""File locks, which keep two copies of the game from changing one file.

The locks are the operating system's, which frees them however a process ends, so none goes stale.
"""

import errno
from contextlib import suppress
from os.path import lexists, realpath
from pathlib import Path
from typing import Self

import filelock

from coven_rush.storage.atomic_files import unused_paths
from coven_rush.storage.folders import user_folder


class InUseError(OSError):
    def __init__(self) -> None:
        super().__init__(errno.EBUSY, "another copy of the game is using it")


class PathLock:
    """A lock that is taken when it is made, or raises `InUseError`. Any thread may release it."""

    def __init__(self, path: Path, *, timeout_s: float = 0.0) -> None:
        self.path = path
        # By its real name, so that a link to a file shares that file's lock.
        self._lock_path = user_folder() / "locks" / f"{Path(realpath(path)).name}.lock"
        self._lock = filelock.FileLock(self._lock_path, thread_local=False)
        try:
            self._lock.acquire(timeout=timeout_s)
        except filelock.Timeout as timeout:
            raise InUseError from timeout
        except OSError:
            # Some network drives have no locks. Saving without one is better than never saving.
            pass

    def release(self) -> None:
        if self._lock.is_locked:
            # The lock file is removed before the release, after which another process may hold it.
            # Windows refuses, and there the library removes it.
            with suppress(OSError):
                self._lock_path.unlink()
            self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()


def lock_fresh_path(folder: Path, stem: str, suffix: str) -> PathLock:
    """Locks a dated name that no file has, and that no other copy of the game is about to use."""
    paths = unused_paths(folder, stem, suffix)
    while True:
        with suppress(InUseError):
            lock = PathLock(next(paths))
            if not lexists(lock.path):
                return lock
            lock.release()
