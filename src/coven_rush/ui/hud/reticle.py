"""Shows where she aims, to a player who has no mouse pointer."""

from coven_rush.input.controls import Controls
from coven_rush.rules.events import Event
from coven_rush.rules.intent import Button
from coven_rush.ui.hud.edge_pointers import on_picture
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.painter import Pen
from coven_rush.ui.theme import TEXT
from coven_rush.view.easing import ramp
from coven_rush.view.effects.projectiles import HEIGHT_M
from coven_rush.view.frame_context import Moment

LINGERS_S = 0.8


class Reticle(HudElement):
    def __init__(self) -> None:
        self._aimed_s = -LINGERS_S

    def notice(self, events: list[Event], moment: Moment, controls: Controls) -> None:
        if controls.pointer is None and (any(controls.aim) or controls.held & Button.THROW):
            self._aimed_s = moment.seconds

    def draw(self, pen: Pen, moment: Moment, layout: HudLayout) -> None:
        witch, idle_s = moment.witch, moment.seconds - self._aimed_s
        if witch.on_ground and idle_s < LINGERS_S:
            x, y = on_picture(layout.projection, witch.aim_x, witch.aim_y, HEIGHT_M)
            pen.icon("reticle", 0, x, y, TEXT, ramp(idle_s, LINGERS_S, 0.0))
