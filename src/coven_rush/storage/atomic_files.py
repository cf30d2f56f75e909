"""Atomic writes and unused file names, so that no file is left half written or overwritten."""

import errno
import glob
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

DATE_FORMAT = "%Y-%m-%d-%H%M%S"
DATE_PATTERN = r"[0-9]{4}-[0-9]{2}-[0-9]{2}-[0-9]{6}"
RETRY_DELAYS_S = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def write_atomically(path: Path, data: bytes) -> None:
    with atomic_replace(path) as temporary:
        temporary.write_bytes(data)


@contextmanager
def atomic_replace(path: Path) -> Iterator[Path]:
    """Gives a path to write to, which takes the file's place only if the block ends well.

    If the game is killed or the disk fills meanwhile, the old file is left as it was.
    """
    # A link stays a link, and the file that it leads to is replaced.
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    check_not_read_only(path)
    temporary = path.with_name(f"{path.name}.{os.getpid()}.unfinished")
    try:
        yield temporary
        # Not "ab", which would make an empty file if another process had cleared this one away.
        with with_retries(lambda: temporary.open("r+b")) as file:
            os.fsync(file.fileno())
        with_retries(lambda: temporary.replace(path))
    finally:
        with suppress(OSError):
            temporary.unlink()


def check_not_read_only(path: Path) -> None:
    """Needed because a rename replaces a file whatever the file's permissions."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")


def remove_temporary_files(path: Path) -> None:
    """Clears what a kill in `atomic_replace` left. The caller must hold the file's lock."""
    for temporary in path.parent.glob(f"{glob.escape(path.name)}.*.unfinished"):
        temporary.unlink()


def with_retries(action: Callable[[], T]) -> T:
    """Retries on PermissionError. Windows raises it while a virus scanner has the file open."""
    for delay_s in RETRY_DELAYS_S:
        with suppress(PermissionError):
            return action()
        time.sleep(delay_s)
    return action()


def unused_paths(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """Dated names that no file has yet, starting from now.

    Each is a second later than the last. A counter at the end of the name could not be told from a
    number that a player added.
    """
    now = datetime.now()
    for later_s in count():
        path = folder / f"{stem}-{now + timedelta(seconds=later_s):{DATE_FORMAT}}{suffix}"
        if not os.path.lexists(path):
            yield path


def fresh_path(folder: Path, stem: str, suffix: str) -> Path:
    return next(unused_paths(folder, stem, suffix))
