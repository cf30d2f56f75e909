"""The card that spells out the alarms' sounds, for a player who has asked for captions."""

from coven_rush.input.controls import Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event
from coven_rush.ui.hud.alarms import LOOK_EVERY_STEPS, captions
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.hud.message_cards import Tone, height_of, put_card, widest_text_px
from coven_rush.ui.painter import Pen
from coven_rush.ui.rich_text import phrase
from coven_rush.view.frame_context import Moment


class Captions(HudElement):
    def __init__(self) -> None:
        self._text = ""
        self._looked_at = NEVER

    def notice(self, events: list[Event], moment: Moment, controls: Controls) -> None:
        game = moment.game
        if game.steps - self._looked_at >= LOOK_EVERY_STEPS:
            wanted, self._looked_at = moment.settings.display.captions, game.steps
            self._text = "\n".join(captions(game, moment.witch)) if wanted else ""

    def draw(self, pen: Pen, moment: Moment, layout: HudLayout) -> None:
        if self._text:
            text = phrase(self._text, widest_text_px(layout.width))
            box = put_card(pen, text, Tone.QUIET, layout.width // 2, layout.floor - height_of(text))
            layout.passing.append(box)
            layout.floor = box.top
