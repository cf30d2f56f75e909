"""The card at the foot of the viewport, which shows the tutorial's lesson, tip or advice."""

from coven_rush.input.controls import Controls
from coven_rush.rules.events import Event
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.hud.message_cards import Card, Tone
from coven_rush.ui.map.map_overlay import Chart
from coven_rush.ui.painter import Pen
from coven_rush.ui.tutorial.tutorial import Teacher
from coven_rush.view.frame_context import Moment


class TutorialCard(HudElement):
    def __init__(self, teacher: Teacher, chart: Chart) -> None:
        self._teacher = teacher
        self._chart = chart
        self._card = Card()

    def notice(self, events: list[Event], moment: Moment, controls: Controls) -> None:
        teacher = self._teacher
        tone, taught = teacher.tone, teacher.taught
        teacher.notice(events, moment.game, moment.witch, hidden=self._chart.open)
        if tone is Tone.LESSON and taught != teacher.taught:
            self._card.cheer(moment.seconds)
        if (prompt := teacher.prompt) is None:
            self._card.hide(moment.seconds)
            return
        text = (controls.pointer is None and prompt.unaimed) or prompt.words
        self._card.show(prompt.name, text, controls.names, teacher.tone, moment.seconds)

    def draw(self, pen: Pen, moment: Moment, layout: HudLayout) -> None:
        if box := self._card.draw(pen, moment.seconds, layout.width, layout.floor):
            layout.fixed.append(box)
            layout.floor = box.top
