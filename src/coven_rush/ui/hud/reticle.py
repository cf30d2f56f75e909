"""The reticle that shows where the witch aims, for a player who has no mouse pointer."""

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.events import Event
from coven_rush.rules.intent import Button
from coven_rush.ui.hud.edge_pointers import to_canvas
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import TEXT
from coven_rush.view.easing import smoothstep
from coven_rush.view.effects.projectiles import FLIGHT_HEIGHT_M
from coven_rush.view.frame_context import FrameContext

LINGERS_S = 0.8


class Reticle(HudElement):
    def __init__(self) -> None:
        self._aimed_s = -LINGERS_S

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        if controls.pointer is None and (any(controls.aim) or controls.held & Button.THROW):
            self._aimed_s = frame.seconds

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        witch, idle_s = frame.witch, frame.seconds - self._aimed_s
        if witch.on_ground and idle_s < LINGERS_S:
            x, y = to_canvas(layout.projection, witch.aim_x, witch.aim_y, FLIGHT_HEIGHT_M)
            painter.icon("reticle", 0, x, y, TEXT, smoothstep(idle_s, LINGERS_S, 0.0))
