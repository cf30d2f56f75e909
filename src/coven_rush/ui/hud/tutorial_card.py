"""The card at the foot of the viewport, which shows the objective, a lesson or a tip."""

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.events import Event
from coven_rush.ui.hud.card_widget import CardStyle, MessageCard
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.map.map_overlay import MapOverlay
from coven_rush.ui.painter import Painter
from coven_rush.ui.tutorial.hint_selection import Tutorial
from coven_rush.view.frame_context import FrameContext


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
        if (hint := tutorial.hint) is None:
            self._card.hide(frame.seconds)
            return
        text = (controls.pointer is None and hint.no_pointer_text) or hint.text
        self._card.show(hint.name, text, controls.names, tutorial.style, frame.seconds)

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        if rect := self._card.draw(painter, frame.seconds, layout.width, layout.free_bottom):
            layout.stack_at_foot(rect)
