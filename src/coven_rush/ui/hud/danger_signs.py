"""The sign beside a witch who is about to be hit, and arrows toward hunters off the screen."""

from math import atan2, cos, sin

from coven_rush.gfx.pose_names_and_counts import arrow_frame
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.combat.threats import about_to_be_hit, hunters_of
from coven_rush.rules.events import Event
from coven_rush.rules.state.creature import Creature
from coven_rush.ui.hud.edge_layout import EdgeTrack
from coven_rush.ui.hud.edge_pointers import to_canvas, witch_on_canvas
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import ALARM
from coven_rush.view.frame_context import FrameContext

SIGN_REFRESH_STEPS = 3
ARROWS_REFRESH_STEPS = 6
SIGN_AT_M = (2.9, 4.2)
"""Right of and above her feet, since her stack is over her and her hype on her left."""
MAX_ARROWS = 4
INSET_PX = 6
SIGN_BEHIND_PX = 11


class DangerSigns(HudElement):
    def __init__(self) -> None:
        self._hunters: list[Creature] = []
        self._about_to_be_hit = False
        self._sign_refreshed_at = self._arrows_refreshed_at = NEVER

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        game, witch = frame.game, frame.witch
        if game.steps - self._arrows_refreshed_at >= ARROWS_REFRESH_STEPS:
            self._arrows_refreshed_at, self._hunters = game.steps, hunters_of(game, witch)
        if game.steps - self._sign_refreshed_at >= SIGN_REFRESH_STEPS:
            self._sign_refreshed_at = game.steps
            self._about_to_be_hit = about_to_be_hit(game, witch)

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        if self._about_to_be_hit:
            x, y = witch_on_canvas(layout.projection, frame)
            right, up = (metres * layout.projection.scale for metres in SIGN_AT_M)
            painter.icon("warning", 0, x + right, y - up)
        arrows = 0
        for hunter in self._hunters:
            x, y = to_canvas(layout.projection, *frame.position_of(hunter))
            if arrows < MAX_ARROWS and not (0 < x < layout.width and 0 < y < layout.height):
                arrows += 1
                witch_at = witch_on_canvas(layout.projection, frame)
                _draw_arrow(painter, layout, witch_at, (x, y))


def _draw_arrow(
    painter: Painter,
    layout: HudLayout,
    witch_at: tuple[float, float],
    hunter_at: tuple[float, float],
) -> None:
    """It stands where the line from her to the hunter leaves the canvas, as its blow will enter."""
    (x, y), right, down = witch_at, hunter_at[0] - witch_at[0], hunter_at[1] - witch_at[1]
    along = min(_fraction_inside(x, right, layout.width), _fraction_inside(y, down, layout.height))
    bearing = atan2(-down, right)
    ahead_x, ahead_y = SIGN_BEHIND_PX * cos(bearing), -SIGN_BEHIND_PX * sin(bearing)
    sign_x = x + right * along - ahead_x
    sign_y = EdgeTrack(layout.size, layout.taken).clear_y(sign_x, y + down * along - ahead_y)
    painter.icon("arrow", arrow_frame(bearing), sign_x + ahead_x, sign_y + ahead_y, ALARM)
    painter.icon("alert", 0, sign_x, sign_y)


def _fraction_inside(start: float, span: float, size: int) -> float:
    """How much of a move along one axis stays on the canvas."""
    edge = size - INSET_PX if span > 0 else INSET_PX
    return min(1.0, (edge - start) / span) if span else 1.0
