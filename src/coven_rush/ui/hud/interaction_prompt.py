"""What is drawn under the witch herself: the *use* prompt and its warning."""

from collections.abc import Mapping
from math import inf

from coven_rush.gfx.projection import Bounds
from coven_rush.input.controls import USUAL_NAMES, Controls
from coven_rush.rules import view_rows
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event, EventKind
from coven_rush.ui.hud.edge_pointers import on_picture
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.hud.message_cards import PADDING_PX, Tone, put_card
from coven_rush.ui.hud.prompt_text import UsePrompt, use_prompt
from coven_rush.ui.painter import Pen
from coven_rush.ui.rich_text import phrase
from coven_rush.view.easing import ramp
from coven_rush.view.frame_context import Moment
from coven_rush.view.named_columns import named

LOOK_EVERY_STEPS = 6
SUDDEN = (
    EventKind.INVITED,
    EventKind.BLINK,
    EventKind.LEASHED,
    EventKind.SIGIL_PLACED,
    EventKind.CYCLED,
)
"""After these the prompt cannot wait for its next look."""
BELOW_PX = 8
PROMPT_PX = 21
WIDEST_PX = 200
WARNING_PX = 40
FADE_S = 0.12
SETTLING_S = 0.6
"""Before she is reminded that she can put something down."""
COVERED_M = 12.0
"""The prompts lie over the ground this near to her."""
LULL_S = 2.5
"""Longer than the gaps between a fight's blows, so that the prompts do not blink."""
IN_A_FIGHT_OPACITY = 0.45


class AtHand(HudElement):
    def __init__(self) -> None:
        self.prompt = UsePrompt()
        self._looked_at = NEVER
        self._changed_s = 0.0
        self._key_names: Mapping[str, str] = USUAL_NAMES
        self._threatened_s = -inf

    def notice(self, events: list[Event], moment: Moment, controls: Controls) -> None:
        game, self._key_names = moment.game, controls.names
        due = game.steps - self._looked_at >= LOOK_EVERY_STEPS
        if due or any(event.kind in SUDDEN for event in events):
            self._looked_at = game.steps
            was, self.prompt = self.prompt, use_prompt(game, moment.witch)
            # As she cycles the stack, each name takes the place of the last at once.
            if was.words != self.prompt.words and not (was.reminder and self.prompt.reminder):
                self._changed_s = moment.seconds
            if moment.witch.on_ground and _blow_is_coming(moment):
                self._threatened_s = moment.seconds

    def draw(self, pen: Pen, moment: Moment, layout: HudLayout) -> None:
        words, warning, reminder = self.prompt
        if not (words or warning):
            return
        x, y = on_picture(layout.projection, *moment.place_of(moment.witch))
        margin = WIDEST_PX / 2 + PADDING_PX
        x = min(max(x, margin), layout.width - margin)
        y = min(y + BELOW_PX, layout.floor - PROMPT_PX - WARNING_PX * bool(warning))
        opacity = ramp(moment.seconds - self._changed_s - SETTLING_S * reminder, 0.0, FADE_S)
        # She must see where a blow will land, so a reminder goes and the rest let it show through.
        calm = ramp(moment.seconds - self._threatened_s, LULL_S, LULL_S + FADE_S)
        solidity = max(calm, IN_A_FIGHT_OPACITY)
        opacity *= calm if reminder else solidity
        if words:
            said = phrase(words, WIDEST_PX, self._key_names)
            put_card(pen, said, Tone.QUIET if reminder else Tone.OFFER, round(x), round(y), opacity)
        if warning:
            said, top = phrase(warning, WIDEST_PX), round(y) + PROMPT_PX
            layout.warning = put_card(pen, said, Tone.WARNING, round(x), top, solidity)

    def draw_over_map(self, pen: Pen, moment: Moment, layout: HudLayout) -> None:
        if self.prompt.warning:
            self.draw(pen, moment, layout)


def _blow_is_coming(moment: Moment) -> bool:
    x, y = moment.place_of(moment.witch)
    covered = Bounds(x, y, x, y).grown(COVERED_M)
    warnings = named(view_rows.warnings(moment.game, bounds=covered), view_rows.WARNING_COLUMNS)
    return bool(warnings["hostile"].any())
