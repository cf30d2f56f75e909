"""Measures a flight flat out over unseen areas, from the moment that the scroll opens."""

from math import atan2, cos, hypot, pi, sin
from pathlib import Path

from coven_rush.app.application import Theatre
from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import SheetKey
from coven_rush.input.controls import Controls, Gesture
from coven_rush.render.dry_run import nothing_drawn
from coven_rush.rules.intent import Button
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase
from coven_rush.screens.bedroom_screen import BedroomScreen
from coven_rush.screens.screen import ScreenStack
from coven_rush.tools.bench.driver import Driver
from coven_rush.tools.bench.game_process import cold_and_warm, rehearse
from coven_rush.tools.bench.measurement import Figures, Report, Stopwatch
from coven_rush.view.frame_context import AT_THE_DECKS
from coven_rush.view.terrain.chunk_streamer import nursery_for

FLIGHT_S = 36.0
DISPLAY_HZ = 60
EARLY_WAVE = ("boot.ring_s=10", "waves.interval_s=15")
MAP_AT_S = (10.0, 12.0)
"""When she opens it, and shuts it."""
ORBIT_SHARE = 0.6
"""Of the way to the coast. She flies out this far, and then round."""
TURNING_M = 150.0
PYTHONS_PARTS = ("step", "view", "upload")


class FlightWatcher(Driver):
    def __init__(self, theatre: Theatre, bedroom_screen: BedroomScreen) -> None:
        super().__init__(theatre, bedroom_screen)
        self._python, self._waited = Stopwatch(), Stopwatch()
        self._late: set[SheetKey] = set()
        self._areas: set[int] = set()
        self._map_at_s = list(MAP_AT_S)
        self._has_flown = False

    def run(self) -> None:
        """At a display's pace. A software renderer's frames would each hold a dozen steps."""
        with nothing_drawn():
            self.theatre.run(ScreenStack(self), DISPLAY_HZ)

    @property
    def loading(self) -> bool:
        return self._has_flown or super().loading

    def drive(self, elapsed_s: float, controls: Controls, screen: Screen) -> None:
        if self._has_flown:
            # She waits in the air until the cache is full, for the flight that comes next.
            self.finished, elapsed_s = self.has_all_the_art, 0.0
        elif night := self.night:
            self._note_the_last_frame(night.game)
            controls = self._piloting(night.game)
        elif self.bedroom_screen.bedroom.spell.is_open:
            # With a night to continue, the first takes the focus from it.
            controls = Controls(gestures=(Gesture.BACK, Gesture.CONFIRM))
        super().drive(elapsed_s, controls, screen)

    def _note_the_last_frame(self, game: Game) -> None:
        self._late.update(self.missing)
        self._areas.add(game.witches[0].area)
        if game.witches[0].phase not in AT_THE_DECKS:
            parts = [self.theatre.timing.latest[part] for part in PYTHONS_PARTS]
            self._python.laps_s.append(sum(part.running_s for part in parts))
            self._waited.laps_s.append(sum(part.passed_s for part in parts))
        if game.seconds >= FLIGHT_S:
            self._has_flown = True
            self.tell(figures=self._figures(game), done=1)

    def _figures(self, game: Game) -> Figures:
        scenery = nursery_for(game.island).woodland.kinds.standing
        fading = {kind.sheet(scale) for kind in scenery for scale in SCALES}
        return {
            "slowest_ms": self._python.slowest_ms,
            "p99_ms": self._python.p99_ms,
            "slowest_wall_ms": self._waited.slowest_ms,
            "late_sheets": len(self._late),
            "pops": len(self._late - fading),
            "frames": len(self._python.laps_s),
            "areas": len(self._areas),
            "waves": game.waves,
        }

    def _piloting(self, game: Game) -> Controls:
        witch, gestures = game.witches[0], []
        if self._map_at_s and game.seconds >= self._map_at_s[0]:
            del self._map_at_s[0]
            gestures.append(Gesture.MAP)
        orbit_m = ORBIT_SHARE * game.island.borders.terrain.coast_radius
        turned = max(0.0, 1 + (hypot(witch.x, witch.y) - orbit_m) / TURNING_M)
        heading = atan2(witch.y, witch.x) + turned * pi / 2
        return Controls(
            move=(cos(heading), sin(heading)),
            pressed=Button.RISE if witch.phase is Phase.GROUND else 0,
            gestures=tuple(gestures),
        )


def time_flights(seed: int, report: Report) -> Figures:
    return cold_and_warm(_fly, seed, report)


def _fly(seed: int, home: Path, report: Report) -> Figures:
    figures: Figures = rehearse("flight", seed, home, report, EARLY_WAVE)["figures"]
    return figures
