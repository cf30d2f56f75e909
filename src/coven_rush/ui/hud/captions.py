"""The card that spells out the alarms' sounds, for a player who has asked for captions."""

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event
from coven_rush.ui.hud.alarms import ALARM_REFRESH_STEPS, alarm_captions
from coven_rush.ui.hud.card_widget import CardStyle, card_height, draw_card, max_text_width
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.painter import Painter
from coven_rush.ui.rich_text import layout_text
from coven_rush.view.frame_context import FrameContext


class Captions(HudElement):
    def __init__(self) -> None:
        self._text = ""
        self._refreshed_at = NEVER

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        game = frame.game
        if game.steps - self._refreshed_at >= ALARM_REFRESH_STEPS:
            wanted, self._refreshed_at = frame.settings.display.captions, game.steps
            self._text = "\n".join(alarm_captions(game, frame.witch)) if wanted else ""

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        if self._text:
            text = layout_text(self._text, max_text_width(layout.width))
            rect = draw_card(
                painter,
                text,
                CardStyle.QUIET,
                layout.width // 2,
                layout.free_bottom - card_height(text),
            )
            layout.stack_at_foot(rect)
