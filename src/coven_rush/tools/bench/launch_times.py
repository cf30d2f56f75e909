"""Measures a first launch, with an empty cache, and then a second."""

import time
from pathlib import Path

from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.tools.bench.driver import BenchDriver
from coven_rush.tools.bench.game_process import cold_and_warm, run_game_process
from coven_rush.tools.bench.stopwatch import BenchMetrics, ReportProgress

MILESTONES = ("bedroom", "scroll")


class LaunchDriver(BenchDriver):
    """Reports when the bedroom and the scroll appear, a frame later so that each has been shown."""

    _bedroom_shown = False

    def drive(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> None:
        if self.frame_complete and not self._bedroom_shown:
            self._bedroom_shown = True
            self.send_results(bedroom=time.time())
        if self._bedroom_shown and self.bedroom_screen.bedroom.scroll.is_open:
            self.finished = True
            self.send_results(scroll=time.time(), done=1)
        super().drive(elapsed_s, controls, viewport)


def time_launches(seed: int, report: ReportProgress) -> BenchMetrics:
    return cold_and_warm(_launch, seed, report)


def _launch(seed: int, home: Path, report: ReportProgress) -> BenchMetrics:
    started = time.time()
    reached = run_game_process("launch", seed, home, report)
    return {f"{name}_s": round(reached[name] - started, 2) for name in MILESTONES}
