"""Which of the game's own dated files are old enough to be deleted."""

import re
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from coven_rush.storage.atomic_files import DATE_PATTERN

STEM = "night"
FILES_KEPT = 20
CLOCK_SKEW_S = 600.0
"""A file server's clock may be this far ahead of the computer's."""


def newest_first(paths: Iterable[Path]) -> list[Path]:
    """A file dated in the future was written before the clock was set back, so it is older."""
    future_s = time.time() + CLOCK_SKEW_S
    ranks: dict[Path, tuple[bool, float, str]] = {}
    for path in paths:
        # Another copy of the game may have just deleted it.
        with suppress(OSError):
            written_s = path.stat().st_mtime
            ranks[path] = (written_s < future_s, written_s, path.name)
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


def files_to_prune(paths: Iterable[Path]) -> list[Path]:
    """All but the newest files whose names the game chose. A file that a player renamed stays."""
    ours = (path for path in paths if re.fullmatch(f"{STEM}-{DATE_PATTERN}", path.stem))
    return newest_first(ours)[FILES_KEPT:]
