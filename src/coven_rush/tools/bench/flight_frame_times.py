"""Measures frame times in a flight at full speed over new areas, as soon as the scroll opens."""

from math import atan2, cos, hypot, pi, sin
from pathlib import Path

from coven_rush.app.application import Application
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.render.skip_draw_calls import skip_draw_calls
from coven_rush.rules.intent import Button
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase
from coven_rush.screens.bedroom_screen import BedroomScreen
from coven_rush.screens.screen import ScreenStack
from coven_rush.tools.bench.driver import BenchDriver
from coven_rush.tools.bench.game_process import cold_and_warm, run_game_process
from coven_rush.tools.bench.stopwatch import BenchMetrics, ReportProgress, Stopwatch
from coven_rush.view.frame_context import AT_THE_DECKS
from coven_rush.view.terrain.chunk_streamer import chunk_cache_for

FLIGHT_S = 36.0
DISPLAY_HZ = 60
EARLY_WAVE = ("--set=boot.ring_s=10", "--set=waves.interval_s=15")
MAP_AT_S = (10.0, 12.0)
"""When the driver opens the map, and when it closes it."""
ORBIT_FRACTION = 0.6
"""The witch flies this fraction of the way to the coast, and then circles the island."""
TURNING_M = 150.0
PYTHON_PHASES = ("step", "view", "upload")


class FlightDriver(BenchDriver):
    def __init__(self, application: Application, bedroom_screen: BedroomScreen) -> None:
        super().__init__(application, bedroom_screen)
        self._cpu_time, self._wall_time = Stopwatch(), Stopwatch()
        self._late: set[SheetKey] = set()
        self._areas: set[int] = set()
        self._map_at_s = list(MAP_AT_S)
        self._has_flown = False

    def run(self) -> None:
        """Skips draw calls to hold 60 Hz. A software renderer's frame would span a dozen steps."""
        with skip_draw_calls():
            self.application.run(ScreenStack(self), DISPLAY_HZ)

    @property
    def loading(self) -> bool:
        return self._has_flown or super().loading

    def drive(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> None:
        if self._has_flown:
            # Time stands still until the art cache is full, as the second flight needs it to be.
            self.finished, elapsed_s = self.all_art_loaded, 0.0
        elif night := self.night:
            self._record_frame(night.game)
            controls = self._autopilot(night.game)
        elif self.bedroom_screen.bedroom.scroll.is_open:
            # If there is a saved night, BACK moves the focus from continuing it to the scroll.
            controls = Controls(gestures=(Gesture.BACK, Gesture.CONFIRM))
        super().drive(elapsed_s, controls, viewport)

    def _record_frame(self, game: Game) -> None:
        self._late.update(self.missing)
        self._areas.add(game.witches[0].area)
        if game.witches[0].phase not in AT_THE_DECKS:
            phases = [self.application.timing.latest[phase] for phase in PYTHON_PHASES]
            self._cpu_time.laps_s.append(sum(phase.cpu_s for phase in phases))
            self._wall_time.laps_s.append(sum(phase.wall_s for phase in phases))
        if game.seconds >= FLIGHT_S:
            self._has_flown = True
            self.send_results(metrics=self._metrics(game), done=1)

    def _metrics(self, game: Game) -> BenchMetrics:
        scenery = chunk_cache_for(game.island).generator.kinds.objects
        fading = {kind.sheet(scale) for kind in scenery for scale in SCALES}
        return {
            "slowest_ms": self._cpu_time.slowest_ms,
            "p99_ms": self._cpu_time.p99_ms,
            "slowest_wall_ms": self._wall_time.slowest_ms,
            "late_sheets": len(self._late),
            "pops": len(self._late - fading),
            "frames": len(self._cpu_time.laps_s),
            "areas": len(self._areas),
            "waves": game.waves,
        }

    def _autopilot(self, game: Game) -> Controls:
        witch, gestures = game.witches[0], []
        if self._map_at_s and game.seconds >= self._map_at_s[0]:
            del self._map_at_s[0]
            gestures.append(Gesture.MAP)
        orbit_m = ORBIT_FRACTION * game.island.borders.terrain.coast_radius
        turned = max(0.0, 1 + (hypot(witch.x, witch.y) - orbit_m) / TURNING_M)
        heading = atan2(witch.y, witch.x) + turned * pi / 2
        return Controls(
            move=(cos(heading), sin(heading)),
            pressed=Button.RISE if witch.phase is Phase.GROUND else 0,
            gestures=tuple(gestures),
        )


def time_flights(seed: int, report: ReportProgress) -> BenchMetrics:
    return cold_and_warm(_fly, seed, report)


def _fly(seed: int, home: Path, report: ReportProgress) -> BenchMetrics:
    metrics: BenchMetrics = run_game_process("flight", seed, home, report, EARLY_WAVE)["metrics"]
    return metrics
