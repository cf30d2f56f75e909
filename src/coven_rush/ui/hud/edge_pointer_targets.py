"""Chooses where edge pointers lead: the tutorial's target, the wave, the hat and the alarms."""

from math import ceil

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event
from coven_rush.rules.headliners.audience import facing_a_headliner
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Hat
from coven_rush.ui.hud.alarms import ALARM_REFRESH_STEPS, alarm_pointers
from coven_rush.ui.hud.edge_layout import EdgeTrack
from coven_rush.ui.hud.edge_pointers import EdgePointer, EdgePointers
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.hud.headliner_meter import headliner_pointers
from coven_rush.ui.night_queries import in_a_fight
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import ACCENT, FRIENDLY, HIGHLIGHT
from coven_rush.ui.tutorial.hint_selection import Tutorial
from coven_rush.view.frame_context import FrameContext

WAVE_FADE_S = 0.6
IMMINENT_S = 10.0
ALREADY_POINTED_AT = ("speaker", "hat")


class PlacePointers(HudElement):
    def __init__(self, tutorial: Tutorial) -> None:
        self._tutorial = tutorial
        self._pointers = EdgePointers()
        self._alarms: list[EdgePointer] = []
        self._fighting = False
        self._refreshed_at = NEVER

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        game = frame.game
        if game.steps - self._refreshed_at >= ALARM_REFRESH_STEPS:
            self._refreshed_at, self._alarms = game.steps, alarm_pointers(game, frame.witch)
            self._fighting = in_a_fight(game, frame.witch)
        self._pointers.update(self._current_pointers(frame), frame.seconds)

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        fixed = [*layout.fixed, *layout.corners]
        track = EdgeTrack(layout.size, fixed, layout.transient, near_witch=layout.warning)
        self._pointers.draw(painter, frame.seconds, layout.projection, track)

    def _current_pointers(self, frame: FrameContext) -> list[EdgePointer]:
        game, witch, hint = frame.game, frame.witch, self._tutorial.hint
        pointers = headliner_pointers(game)
        if hint and hint.target and hint.icon not in ALREADY_POINTED_AT:
            pointers.append(
                EdgePointer("way", hint.target, hint.icon, FRIENDLY, marks_on_screen=True)
            )
        # A headliner's meter would push this badge up into the fight, and the clock tells as much.
        if game.booted and not game.party_over and not facing_a_headliner(game, witch):
            pointers.append(wave_pointer(game, fighting=self._fighting))
        if witch.hat is Hat.DROPPED:
            pointers.append(EdgePointer("hat", Point(witch.hat_x, witch.hat_y), "hat", HIGHLIGHT))
        return pointers + self._alarms


def wave_pointer(game: Game, *, fighting: bool = False) -> EdgePointer:
    """Leads to the pulse. Its ring is the countdown, and the last seconds are counted out."""
    left_s = ley_line.seconds_to_wave(game)
    # The countdown rests at zero while dawn waits, and once the route has run out.
    imminent = 0 < left_s < IMMINENT_S
    return EdgePointer(
        "wave",
        ley_line.pulse_position(game),
        "note",
        HIGHLIGHT if imminent else ACCENT,
        1 - ley_line.countdown_fraction(game),
        label=str(ceil(left_s)) if imminent else "",
        urgent=imminent,
        # The pulse sets out from the newest soundsystem, which is where the fight is.
        dial_on_screen=imminent or not fighting,
        fade_s=WAVE_FADE_S,
    )
