"""Measures a first launch, with an empty cache, and then a second."""

import time
from pathlib import Path

from coven_rush.gfx.projection import Screen
from coven_rush.input.controls import Controls
from coven_rush.tools.bench.driver import Driver
from coven_rush.tools.bench.game_process import cold_and_warm, rehearse
from coven_rush.tools.bench.measurement import Figures, Report

MILESTONES = ("bedroom", "scroll")


class LaunchWatcher(Driver):
    """Each frame judges the one before, which has by then been drawn and shown."""

    _has_seen_the_room = False

    def drive(self, elapsed_s: float, controls: Controls, screen: Screen) -> None:
        if self.is_whole and not self._has_seen_the_room:
            self._has_seen_the_room = True
            self.tell(bedroom=time.time())
        if self._has_seen_the_room and self.bedroom_screen.bedroom.spell.is_open:
            self.finished = True
            self.tell(scroll=time.time(), done=1)
        super().drive(elapsed_s, controls, screen)


def time_launches(seed: int, report: Report) -> Figures:
    return cold_and_warm(_launch, seed, report)


def _launch(seed: int, home: Path, report: Report) -> Figures:
    started = time.time()
    reached = rehearse("launch", seed, home, report)
    return {f"{name}_s": round(reached[name] - started, 2) for name in MILESTONES}
