"""Who may take the controls in a rehearsal."""

import os

from coven_rush.tools.bench.flight_frames import FlightWatcher
from coven_rush.tools.bench.game_process import WATCHER_VARIABLE, Watcher
from coven_rush.tools.bench.launch_times import LaunchWatcher
from coven_rush.tools.bench.memory_use import MemoryWatcher

WINDOW_PX = (1280, 720)
WATCHERS: dict[str, type[Watcher]] = {
    "launch": LaunchWatcher,
    "flight": FlightWatcher,
    "memory": MemoryWatcher,
}


def watcher_asked_for() -> type[Watcher] | None:
    """None, unless `bench` started this process."""
    return WATCHERS.get(os.environ.get(WATCHER_VARIABLE, ""))
