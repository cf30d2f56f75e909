"""Measures the memory of the game and its child processes, through a whole first night."""

import os
import re
from contextlib import suppress
from pathlib import Path

from coven_rush.app.application import Application
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.screens.bedroom_screen import BedroomScreen
from coven_rush.session.fixed_timestep import MAX_FRAME_S
from coven_rush.tools.bench.driver import BenchDriver
from coven_rush.tools.bench.game_process import run_game_process, temporary_home
from coven_rush.tools.bench.stopwatch import BYTES_PER_MB, BenchMetrics, ReportProgress

PROCESSES = Path("/proc")
CAN_MEASURE = (PROCESSES / "self/status").exists()
FLAGS = ("--pace=rush", "--bot=champion", "--set=knockout.spared=true")
FRAMES_PER_DRAWING = 16
"""One frame in this many is rendered, so that half an hour of play takes a minute or two."""
BASELINE_WAVE = 10
BYTES_PER_KB = 1024


class MemoryDriver(BenchDriver):
    def __init__(self, application: Application, bedroom_screen: BedroomScreen) -> None:
        super().__init__(application, bedroom_screen)
        self._by_wave_mb: dict[int, float] = {}
        self._peak_mb = 0.0

    @property
    def loading(self) -> bool:
        """Waits for the bake workers to end, as they would hide a leak if counted at wave ten."""
        if night := self.night:
            is_due = night.game.waves == BASELINE_WAVE - 1
            return is_due and (self.application.baking or not self.all_art_loaded)
        return super().loading

    def drive(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> None:
        sizes_mb = _resident_mb()
        self._peak_mb = max(self._peak_mb, sum(sizes_mb))
        night = self.night
        if night is None or self.loading:
            super().drive(0.0 if night else elapsed_s, controls, viewport)
            return
        self._record_usage(night.game, sizes_mb)
        for _ in range(FRAMES_PER_DRAWING - 1):
            super().drive(MAX_FRAME_S, controls, viewport)
            self.screens.top.draw(viewport)
        super().drive(MAX_FRAME_S, controls, viewport)

    def _record_usage(self, game: Game, sizes_mb: list[float]) -> None:
        total_mb = sum(sizes_mb)
        if game.waves not in self._by_wave_mb:
            self._by_wave_mb[game.waves] = total_mb
            self.send_results(done=min(0.99, game.waves / (game.tuning.dawn.last_wave + 1)))
        if game.outcome is not Outcome.RUNNING:
            self.finished = True
            baseline_mb = self._by_wave_mb[min(BASELINE_WAVE, game.waves)]
            metrics = {
                "total_mb": round(total_mb),
                "growth_mb": round(total_mb - baseline_mb),
                "game_mb": round(sizes_mb[0]),
                "peak_mb": round(self._peak_mb),
                "processes": len(sizes_mb),
                "waves": game.waves,
            }
            self.send_results(metrics=metrics, done=1)


def measure_memory(seed: int, report: ReportProgress) -> BenchMetrics:
    with temporary_home() as home:
        results = run_game_process("memory", seed, home, report, FLAGS)
    metrics: BenchMetrics = results["metrics"]
    return metrics


def _resident_mb() -> list[float]:
    """The resident size of this process, and then each child's. A shared page counts for each."""
    own_pid, sizes_mb = str(os.getpid()), {}
    for folder in PROCESSES.glob("[0-9]*"):
        # The process may have ended meanwhile.
        with suppress(OSError):
            status = dict(re.findall(r"(PPid|VmRSS):\s*(\d+)", (folder / "status").read_text()))
            if own_pid in (folder.name, status["PPid"]) and "VmRSS" in status:
                sizes_mb[folder.name] = int(status["VmRSS"]) * BYTES_PER_KB / BYTES_PER_MB
    return [sizes_mb.pop(own_pid), *sizes_mb.values()]
