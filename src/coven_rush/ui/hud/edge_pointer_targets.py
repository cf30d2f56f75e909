"""Ranks the edge pointers: home, the objective, headliners, the wave, alarms and her hat."""

from math import ceil

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.combat.threats import brawl_near
from coven_rush.rules.events import Event
from coven_rush.rules.headliners.audience import facing_a_headliner
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.maths import length
from coven_rush.rules.night.endings import dawn_is_breaking
from coven_rush.rules.night.first_night import first_wave_waits
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Hat, Witch
from coven_rush.ui.hud.alarms import ALARM_REFRESH_STEPS, alarm_pointers, home_alarm
from coven_rush.ui.hud.edge_layout import EdgeTrack
from coven_rush.ui.hud.edge_pointers import MAX_POINTERS, EdgePointer, EdgePointers
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.hud.headliner_meter import headliner_pointers
from coven_rush.ui.night_queries import next_wave_areas
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import ACCENT, FRIENDLY, HIGHLIGHT
from coven_rush.ui.tutorial.hint import HasPosition
from coven_rush.ui.tutorial.hint_selection import Tutorial
from coven_rush.view.frame_context import FrameContext

WAVE_FADE_S = 0.6
IMMINENT_S = 10.0
SAME_PLACE_M = 2.0
DISTANCE_STEP_M = 10


class PlacePointers(HudElement):
    def __init__(self, tutorial: Tutorial) -> None:
        self._tutorial = tutorial
        self._pointers = EdgePointers()
        self._alarms: list[EdgePointer] = []
        self._home_alarm: EdgePointer | None = None
        self._fighting = False
        self._refreshed_at = NEVER

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        game = frame.game
        if game.steps - self._refreshed_at >= ALARM_REFRESH_STEPS:
            self._refreshed_at, self._alarms = game.steps, alarm_pointers(game, frame.witch)
            self._home_alarm = home_alarm(game, frame.witch)
            self._fighting = brawl_near(game, frame.witch)
        self._pointers.update(self._current_pointers(frame), frame.seconds)

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        track = EdgeTrack(layout.size, layout.taken)
        self._pointers.draw(painter, frame.seconds, layout.projection, track)

    def _current_pointers(self, frame: FrameContext) -> list[EdgePointer]:
        """The most pressing first, since only the first few are shown."""
        game, witch, hint = frame.game, frame.witch, self._tutorial.hint
        pointers = headliner_pointers(game)
        # Before a headliner, only home is worth a glance away from its marks.
        if not facing_a_headliner(game, witch):
            if game.booted and next_wave_areas(game) and not dawn_is_breaking(game):
                pointers.append(wave_pointer(game, fighting=self._fighting))
            pointers += self._alarms
            if witch.hat is Hat.DROPPED:
                hat = Point(witch.hat_x, witch.hat_y)
                pointers.append(EdgePointer("hat", hat, "hat", HIGHLIGHT, label="hat"))
        home = self._home_alarm
        if hint and hint.target and not (home and hint.target in game.speakers):
            pointers = _with_objective_first(pointers, witch, hint.target, hint.icon)
        return [home, *pointers] if home else pointers


def _with_objective_first(
    pointers: list[EdgePointer], witch: Witch, target: HasPosition, icon: str
) -> list[EdgePointer]:
    """An alarm at the objective lends it its face, and is left out."""
    face, others = EdgePointer("", target, icon, FRIENDLY), []
    for pointer in pointers[:MAX_POINTERS]:
        apart_m = length(pointer.place.x - target.x, pointer.place.y - target.y)
        if apart_m < SAME_PLACE_M and pointer.name != "wave":
            face = pointer
        else:
            others.append(pointer)
    steps = max(1, round(witch.distance_to(target.x, target.y) / DISTANCE_STEP_M))
    objective = face._replace(
        name="objective",
        colour=FRIENDLY,
        label=f"go {steps * DISTANCE_STEP_M} m",
        marks_on_screen=True,
    )
    return [objective, *others]


def wave_pointer(game: Game, *, fighting: bool = False) -> EdgePointer:
    """Leads to the pulse. Its ring is the countdown, and the last seconds are counted out."""
    left_s = ley_line.seconds_to_wave(game)
    imminent = 0 < left_s < IMMINENT_S and not first_wave_waits(game)
    return EdgePointer(
        "wave",
        ley_line.pulse_position(game),
        "note",
        HIGHLIGHT if imminent else ACCENT,
        1 - ley_line.countdown_fraction(game),
        label=f"wave in {ceil(left_s)}" if imminent else "wave",
        urgent=imminent,
        # The pulse sets out from the newest soundsystem, which is where the fight is.
        dial_on_screen=imminent or not fighting,
        fade_s=WAVE_FADE_S,
    )
