"""The card at the foot of the viewport, which shows the objective, a lesson or a tip."""

from math import atan2

from coven_rush.gfx.pose_names_and_counts import arrow_frame
from coven_rush.gfx.projection import GROUND_SQUASH
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.events import Event
from coven_rush.rules.maths import length
from coven_rush.ui.hud.card_widget import CardStyle, MessageCard
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.hud.headliner_meter import hint_for_meter
from coven_rush.ui.map.map_overlay import MapOverlay
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import BACKDROP, FRIENDLY
from coven_rush.ui.tutorial.directions import THROWING_M
from coven_rush.ui.tutorial.hint import HasPosition
from coven_rush.ui.tutorial.hint_selection import Tutorial
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.view.frame_context import FrameContext

ARROW_BESIDE_PX = 12


class TutorialCard(HudElement):
    def __init__(self, tutorial: Tutorial, map_overlay: MapOverlay) -> None:
        self._tutorial = tutorial
        self._map = map_overlay
        self._card = MessageCard()

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        tutorial = self._tutorial
        style, taught = tutorial.style, tutorial.taught
        tutorial.handle_events(events, frame.game, frame.witch, hidden=self._map.is_open)
        if style is CardStyle.LESSON and taught != tutorial.taught:
            self._card.celebrate(frame.seconds)
        if (hint := tutorial.hint) is None or hint_for_meter(tutorial, frame):
            self._card.hide(frame.seconds)
            return
        text = (controls.pointer is None and hint.no_pointer_text) or hint.text
        self._card.show(hint.name, text, controls.names, tutorial.style, frame.seconds)

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        if rect := self._card.draw(painter, frame.seconds, layout.width, layout.free_bottom):
            layout.stack_at_foot(rect)
            if (hint := self._tutorial.hint) and hint.target and rect.left >= 2 * ARROW_BESIDE_PX:
                _draw_arrow(painter, frame, rect, hint.target)
                layout.taken.append(rect._replace(left=rect.left - 2 * ARROW_BESIDE_PX))


def _draw_arrow(painter: Painter, frame: FrameContext, card: Rect, target: HasPosition) -> None:
    """It has the colour and the heading of the objective's badge, and so ties the two together."""
    east, north = target.x - frame.witch.x, target.y - frame.witch.y
    if length(east, north) > THROWING_M:
        heading = arrow_frame(atan2(north * GROUND_SQUASH, east))
        x, y = card.left - ARROW_BESIDE_PX, card.top + card.height // 2
        painter.icon("dial", 0, x, y, BACKDROP)
        painter.icon("arrow", heading, x, y, FRIENDLY)
