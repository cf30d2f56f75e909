"""The card that tells a player, once, where the drop is if she uses its usual key otherwise."""

from coven_rush.content.ui.actions import input_actions
from coven_rush.content.ui.free_bindings import holder_of_default
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.events import Event
from coven_rush.ui.hud.card_widget import CardStyle, MessageCard
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.painter import Painter
from coven_rush.ui.tutorial.hint_selection import Tutorial
from coven_rush.view.frame_context import FrameContext

SHOWN_S = 12.0
TEXTS = {
    "keys": "The drop is on [drop], since its usual key is your *{other}*. "
    "You can change it in *Settings*, under *Keys and mouse*.",
    "pad": "The drop is on [drop], since its usual button is your *{other}*. "
    "You can change it in *Settings*, under *Pad*.",
}


class MovedKeyCard(HudElement):
    """It shows when her hype is first full, which is when she first needs the key."""

    def __init__(self, tutorial: Tutorial) -> None:
        self._tutorial = tutorial
        self._card = MessageCard()
        self._lesson = ""
        self._shown_at_s = 0.0

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        if self._lesson and frame.seconds - self._shown_at_s > SHOWN_S:
            self._tutorial.mark_learnt({self._lesson})
            self._card.hide(frame.seconds)
            self._lesson = ""
        if self._lesson or frame.witch.hype < 1:
            return
        device = "pad" if controls.on_pad else "keys"
        lesson = f"drop-{device}"
        if lesson in self._tutorial.taught:
            return
        if other := holder_of_default(frame.settings, device, "drop"):
            self._lesson, self._shown_at_s = lesson, frame.seconds
            text = TEXTS[device].format(other=input_actions()[other].label.lower())
            self._card.show(lesson, text, controls.names, CardStyle.LESSON, frame.seconds)

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        if rect := self._card.draw(painter, frame.seconds, layout.width, layout.free_bottom):
            layout.stack_at_foot(rect)
