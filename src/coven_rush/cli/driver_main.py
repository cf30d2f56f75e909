"""Runs the `coven-rush` command with a benchmark's driver at the controls.

The first two arguments are the driver's name and the seed, and the rest are the command's own.
Spawned workers import this module, so it imports little until it runs.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from coven_rush.__main__ import main
from coven_rush.cli.game_start import Automation

if TYPE_CHECKING:
    from coven_rush.app.application import Application
    from coven_rush.screens.bedroom_screen import BedroomScreen

WINDOW_PX = (1280, 720)
DRIVERS = {
    "launch": ("launch_times", "LaunchDriver"),
    "flight": ("flight_frame_times", "FlightDriver"),
    "screens": ("screen_frame_times", "ScreensDriver"),
    "memory": ("memory_use", "MemoryDriver"),
}
"""The module and the class of each. They are not imported here, as a player's launch needs none."""


def drive_game(name: str, seed: int) -> None:
    def run_driver(application: "Application", bedroom_screen: "BedroomScreen") -> None:
        module, class_name = DRIVERS[name]
        driver = getattr(import_module(f"coven_rush.tools.bench.{module}"), class_name)
        driver(application, bedroom_screen).run()

    main(Automation(seed, WINDOW_PX, run_driver))


if __name__ == "__main__":
    drive_game(name=sys.argv.pop(1), seed=int(sys.argv.pop(1)))
