"""The card that briefly names the favour just taken, by the player, a bot or a recording."""

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.events import Event, EventKind
from coven_rush.ui.favours.held import favour_icon
from coven_rush.ui.hud.card_widget import CardStyle, MessageCard
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.painter import Painter
from coven_rush.view.frame_context import FrameContext

SHOWN_S = 3.5


class FavourTakenCard(HudElement):
    def __init__(self) -> None:
        self._card = MessageCard()
        self._taken_s = 0.0

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        for event in events:
            if event.kind is EventKind.FAVOUR_TAKEN:
                self._taken_s, text = frame.seconds, _text(frame, event.detail)
                self._card.show(text, text, controls.names, CardStyle.OFFER, frame.seconds)
                self._card.celebrate(frame.seconds)
        if frame.seconds - self._taken_s > SHOWN_S:
            self._card.hide(frame.seconds)

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        if rect := self._card.draw(painter, frame.seconds, layout.width, layout.free_bottom):
            layout.stack_at_foot(rect)


def _text(frame: FrameContext, name: str) -> str:
    favour, rank = frame.game.favours[name], frame.witch.favours.get(name, 0)
    title = f"{favour.name}, rank {rank}" if rank > 1 else favour.name
    return f"<{favour_icon(frame.game, name)}> *{title}*: {favour.says}"
