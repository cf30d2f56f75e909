"""Chooses where the edge pointers lead: her task, the wave, her hat and the alarms."""

from coven_rush.input.controls import Controls
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.witch import Hat
from coven_rush.ui.hud.alarms import LOOK_EVERY_STEPS, alarms
from coven_rush.ui.hud.edge_layout import Rim
from coven_rush.ui.hud.edge_pointers import Pointer, Pointers
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.painter import Pen
from coven_rush.ui.theme import ACCENT, FRIENDLY, HIGHLIGHT
from coven_rush.ui.tutorial.tutorial import Teacher
from coven_rush.view.frame_context import Moment

WAVE_FADE_S = 0.6
POINTED_AT_ANYWAY = ("speaker", "hat")


class PlacePointers(HudElement):
    def __init__(self, teacher: Teacher) -> None:
        self._teacher = teacher
        self._pointers = Pointers()
        self._alarms: list[Pointer] = []
        self._looked_at = NEVER

    def notice(self, events: list[Event], moment: Moment, controls: Controls) -> None:
        game = moment.game
        if game.steps - self._looked_at >= LOOK_EVERY_STEPS:
            self._looked_at, self._alarms = game.steps, alarms(game, moment.witch)
        self._pointers.follow(self._things_to_point_at(moment), moment.seconds)

    def draw(self, pen: Pen, moment: Moment, layout: HudLayout) -> None:
        fixed = [*layout.fixed, *layout.corners]
        rim = Rim(layout.size, fixed, layout.passing, beside_her=layout.warning)
        self._pointers.draw(pen, moment.seconds, layout.projection, rim)

    def _things_to_point_at(self, moment: Moment) -> list[Pointer]:
        game, witch, prompt = moment.game, moment.witch, self._teacher.prompt
        pointers = []
        if prompt and prompt.toward and prompt.icon not in POINTED_AT_ANYWAY:
            pointers.append(Pointer("way", prompt.toward, prompt.icon, FRIENDLY, marks=True))
        if game.booted and not game.party_over:
            pulse, left = ley_line.pulse_position(game), 1 - ley_line.countdown_share(game)
            pointers.append(Pointer("wave", pulse, "note", ACCENT, left, fade_s=WAVE_FADE_S))
        if witch.hat is Hat.DROPPED:
            pointers.append(Pointer("hat", Point(witch.hat_x, witch.hat_y), "hat", HIGHLIGHT))
        return pointers + self._alarms
