"""Measures the memory of the game and all that it starts, through a whole first night."""

import os
import re
from contextlib import suppress
from pathlib import Path

from coven_rush.app.application import Theatre
from coven_rush.gfx.projection import Screen
from coven_rush.input.controls import Controls
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.screens.bedroom_screen import BedroomScreen
from coven_rush.session.fixed_timestep import LONGEST_FRAME_S
from coven_rush.tools.bench.driver import Driver
from coven_rush.tools.bench.game_process import rehearse, scratch_home
from coven_rush.tools.bench.measurement import BYTES_PER_MB, Figures, Report

PROCESSES = Path("/proc")
CAN_WEIGH = (PROCESSES / "self/status").exists()
NO_KNOCKOUTS = ("knockout.spared=true",)
FRAMES_PER_DRAWING = 16
"""The others are made but not drawn, so that half an hour takes a minute or two."""
LEVEL_FROM_WAVE = 10
BYTES_PER_KB = 1024


class MemoryWatcher(Driver):
    def __init__(self, theatre: Theatre, bedroom_screen: BedroomScreen) -> None:
        super().__init__(theatre, bedroom_screen)
        self._by_wave_mb: dict[int, float] = {}
        self._peak_mb = 0.0

    @property
    def loading(self) -> bool:
        """In play the bakers are long gone by wave ten. Weighed then, they would hide a leak."""
        if night := self.night:
            is_due = night.game.waves == LEVEL_FROM_WAVE - 1
            return is_due and (self.theatre.baking or not self.has_all_the_art)
        return super().loading

    def drive(self, elapsed_s: float, controls: Controls, screen: Screen) -> None:
        weights_mb = _resident_mb()
        self._peak_mb = max(self._peak_mb, sum(weights_mb))
        night = self.night
        if night is None or self.loading:
            super().drive(0.0 if night else elapsed_s, controls, screen)
            return
        self._note(night.game, weights_mb)
        for _ in range(FRAMES_PER_DRAWING - 1):
            super().drive(LONGEST_FRAME_S, controls, screen)
            self.screens.top.frame(screen)
        super().drive(LONGEST_FRAME_S, controls, screen)

    def _note(self, game: Game, weights_mb: list[float]) -> None:
        total_mb = sum(weights_mb)
        if game.waves not in self._by_wave_mb:
            self._by_wave_mb[game.waves] = total_mb
            self.tell(done=min(0.99, game.waves / (game.tuning.dawn.last_wave + 1)))
        if game.outcome is not Outcome.RUNNING:
            self.finished = True
            level_mb = self._by_wave_mb[min(LEVEL_FROM_WAVE, game.waves)]
            figures = {
                "total_mb": round(total_mb),
                "growth_mb": round(total_mb - level_mb),
                "game_mb": round(weights_mb[0]),
                "peak_mb": round(self._peak_mb),
                "processes": len(weights_mb),
                "waves": game.waves,
            }
            self.tell(figures=figures, done=1)


def weigh_night(seed: int, report: Report) -> Figures:
    with scratch_home() as home:
        findings = rehearse("memory", seed, home, report, NO_KNOCKOUTS, "rush", "champion")
    figures: Figures = findings["figures"]
    return figures


def _resident_mb() -> list[float]:
    """Of this process, and then of each child. A page that several share counts for each."""
    ours, weights_mb = str(os.getpid()), {}
    for folder in PROCESSES.glob("[0-9]*"):
        # It may have ended meanwhile.
        with suppress(OSError):
            facts = dict(re.findall(r"(PPid|VmRSS):\s*(\d+)", (folder / "status").read_text()))
            if ours in (folder.name, facts["PPid"]) and "VmRSS" in facts:
                weights_mb[folder.name] = int(facts["VmRSS"]) * BYTES_PER_KB / BYTES_PER_MB
    return [weights_mb.pop(ours), *weights_mb.values()]
