"""The card at the foot of the viewport, which shows the tutorial's lesson, tip or advice."""

from coven_rush.input.controls import Controls
from coven_rush.rules.events import Event
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.hud.message_cards import CardStyle, MessageCard
from coven_rush.ui.map.map_overlay import MapOverlay
from coven_rush.ui.painter import Painter
from coven_rush.ui.tutorial.hint_selection import Tutorial
from coven_rush.view.frame_context import FrameContext


class TutorialCard(HudElement):
    def __init__(self, teacher: Tutorial, chart: MapOverlay) -> None:
        self._teacher = teacher
        self._chart = chart
        self._card = MessageCard()

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        teacher = self._teacher
        tone, taught = teacher.style, teacher.taught
        teacher.handle_events(events, frame.game, frame.witch, hidden=self._chart.is_open)
        if tone is CardStyle.LESSON and taught != teacher.taught:
            self._card.celebrate(frame.seconds)
        if (prompt := teacher.hint) is None:
            self._card.hide(frame.seconds)
            return
        text = (controls.pointer is None and prompt.no_pointer_text) or prompt.text
        self._card.show(prompt.name, text, controls.names, teacher.style, frame.seconds)

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        if rect := self._card.draw(painter, frame.seconds, layout.width, layout.floor):
            layout.fixed.append(rect)
            layout.floor = rect.top
