"""Who may take the controls in a rehearsal."""

import os

from coven_rush.app.bench.of_flight import FlightWatcher
from coven_rush.app.bench.of_launch import LaunchWatcher
from coven_rush.app.bench.of_memory import MemoryWatcher
from coven_rush.app.bench.rehearsal import WATCHER_VARIABLE, Watcher

WINDOW_PX = (1280, 720)
WATCHERS: dict[str, type[Watcher]] = {
    "launch": LaunchWatcher,
    "flight": FlightWatcher,
    "memory": MemoryWatcher,
}


def watcher_asked_for() -> type[Watcher] | None:
    """None, unless `bench` started this process."""
    return WATCHERS.get(os.environ.get(WATCHER_VARIABLE, ""))
