"""Starts a first launch's bake workers before the game imports NumPy, so it imports little."""

from contextlib import suppress

from coven_rush.storage.folders import art_cache_folder
from coven_rush.system.worker_process import WatchedProcess

WORKERS = 2
NICENESS = 5
"""Workers yield to rendering and sound, but not so far that a software renderer starves them."""
FIRST_MODULES = ("coven_rush.assets.bake_worker",)


def start_early_workers() -> list[WatchedProcess]:
    """They load their code on the cores that the game leaves idle until its window is open."""
    # The asset loader tries again, and tells the player if it fails too.
    with suppress(OSError):
        if not art_cache_folder().exists():
            return [WatchedProcess(NICENESS, FIRST_MODULES) for _ in range(WORKERS)]
    return []
