"""The entry point of a game that a benchmark drives. Its one argument is the job, as JSON.

Spawned workers import this module, so it imports little until it runs.
"""

import gc
import json
import sys
from importlib import import_module

from coven_rush.content.user_error import UserError

WINDOW_PX = (1280, 720)


def main(name: str, seed: int, settings: list[str], pace: str, bot: str | None) -> None:
    # A real launch pays for loading the command line, and imports with no garbage collection.
    import_module("coven_rush.cli.main")
    gc.disable()
    from coven_rush.app.launch import open_game
    from coven_rush.content.tuning.tuning import load_tuning
    from coven_rush.screens.bedroom_screen import LaunchOptions
    from coven_rush.tools.bench.flight_frame_times import FlightDriver
    from coven_rush.tools.bench.launch_times import LaunchDriver
    from coven_rush.tools.bench.memory_use import MemoryDriver

    gc.freeze()
    gc.enable()
    drivers = {"launch": LaunchDriver, "flight": FlightDriver, "memory": MemoryDriver}
    tunings = {each: load_tuning(each, settings=settings) for each in ("classic", "rush")}
    options = LaunchOptions(seed, tunings, pace, bot)
    with open_game(options, {}, size=WINDOW_PX) as (application, bedroom_screen):
        drivers[name](application, bedroom_screen).run()


if __name__ == "__main__":
    try:
        main(**json.loads(sys.argv[1]))
    except UserError as error:
        sys.exit(str(error))
