"""The prompt that says what *use* would do: under the witch or, in a fight, at the foot."""

from collections.abc import Mapping
from math import cos, inf, sin, tau

from coven_rush.input.controls_snapshot import DEFAULT_CONTROL_NAMES, Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.combat.threats import about_to_be_hit, brawl_near
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.headliners.audience import facing_a_headliner
from coven_rush.rules.state.creature import Creature, Rune
from coven_rush.rules.witch.use_button import Use, what_use_does
from coven_rush.ui.hud.card_widget import (
    PADDING_PX,
    CardStyle,
    card_height,
    draw_card,
    max_text_width,
)
from coven_rush.ui.hud.edge_pointers import to_canvas
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.hud.prompt_text import UsePrompt, use_prompt
from coven_rush.ui.painter import Painter
from coven_rush.ui.rich_text import layout_text
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT
from coven_rush.ui.tutorial.hint_selection import Tutorial
from coven_rush.view.drops.timing import card_opacity
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext

REFRESH_STEPS = 6
REFRESH_EVENTS = (
    EventKind.INVITED,
    EventKind.BLINK,
    EventKind.LEASHED,
    EventKind.SIGIL_PLACED,
    EventKind.CYCLED,
)
"""These events refresh the prompt at once."""
BELOW_PX = 12
PROMPT_PX = 21
MAX_WIDTH_PX = 200
WARNING_PX = 40
FADE_S = 0.12
REMINDER_DELAY_S = 0.6
"""The delay before the reminder that the witch can put something down."""
RING_DOTS = 28
DOT_PX = 3
CALM_AFTER_S = 2.5
"""Longer than a lull in a fight, so that the prompts do not jump to and fro."""


class InteractionPrompt(HudElement):
    def __init__(self, tutorial: Tutorial) -> None:
        self._tutorial = tutorial
        self.prompt = UsePrompt()
        self._use: tuple[Use, Creature | None] = (Use.NOTHING, None)
        self._refreshed_at = NEVER
        self._changed_s = 0.0
        self._key_names: Mapping[str, str] = DEFAULT_CONTROL_NAMES
        self._fought_s = -inf

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        game, self._key_names = frame.game, controls.names
        # A friend can dance out of reach in any step, and a press would then put another down.
        last_use, self._use = self._use, what_use_does(game, frame.witch)
        due = self._use != last_use or game.steps - self._refreshed_at >= REFRESH_STEPS
        if due or any(event.kind in REFRESH_EVENTS for event in events):
            self._refreshed_at = game.steps
            previous, self.prompt = self.prompt, use_prompt(game, frame.witch)
            # As the stack is cycled, each name replaces the last without fading in.
            both_reminders = previous.reminder and self.prompt.reminder
            if previous.text != self.prompt.text and not both_reminders:
                self._changed_s = frame.seconds
            if brawl_near(game, frame.witch) or about_to_be_hit(game, frame.witch):
                self._fought_s = frame.seconds

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        self._draw_reach(painter, frame, layout)
        text, warning, reminder = self.prompt
        if not (text or warning) or facing_a_headliner(frame.game, frame.witch):
            return
        opacity = card_opacity(frame)
        delay_s = REMINDER_DELAY_S * reminder
        text_opacity = opacity * smoothstep(frame.seconds - self._changed_s - delay_s, 0.0, FADE_S)
        style = CardStyle.QUIET if reminder else CardStyle.OFFER
        if frame.seconds - self._fought_s < CALM_AFTER_S:
            # Under her it would cover the brawl and its marks. A mere reminder can wait, and so
            # can a second line about a key that the objective names.
            objective = self._tutorial.hint
            if text and not (reminder or (objective and "[use]" in objective.text)):
                self._draw_at_foot(painter, layout, text, style, text_opacity)
            if warning:
                self._draw_at_foot(painter, layout, warning, CardStyle.WARNING, opacity)
            return
        x, y = to_canvas(layout.projection, *frame.position_of(frame.witch))
        margin = MAX_WIDTH_PX / 2 + PADDING_PX
        centre_x = round(min(max(x, margin), layout.width - margin))
        top = round(min(y + BELOW_PX, layout.free_bottom - PROMPT_PX - WARNING_PX * bool(warning)))
        if text:
            rich_text = layout_text(text, MAX_WIDTH_PX, self._key_names)
            draw_card(painter, rich_text, style, centre_x, top, text_opacity)
        if warning:
            rich_text, top = layout_text(warning, MAX_WIDTH_PX), top + PROMPT_PX
            bounds = draw_card(painter, rich_text, CardStyle.WARNING, centre_x, top, opacity)
            layout.taken.append(bounds)

    def _draw_reach(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        """A ring in which *use* takes back the guard that she is sent for, who hides its rune."""
        hint = self._tutorial.hint
        if hint is None or not isinstance(hint.target, Rune) or not frame.witch.on_ground:
            return
        rune, reach_m = hint.target, frame.game.tuning.leash.reach_m
        for dot in range(RING_DOTS):
            angle = tau * dot / RING_DOTS
            spot = (rune.x + reach_m * cos(angle), rune.y + reach_m * sin(angle))
            x, y = map(round, to_canvas(layout.projection, *spot))
            painter.rect(x - 1, y - 1, (DOT_PX + 2, DOT_PX + 2), BACKDROP)
            painter.rect(x, y, (DOT_PX, DOT_PX), HIGHLIGHT)

    def _draw_at_foot(
        self, painter: Painter, layout: HudLayout, text: str, style: CardStyle, opacity: float
    ) -> None:
        rich_text = layout_text(text, max_text_width(layout.width), self._key_names)
        top = layout.free_bottom - card_height(rich_text)
        layout.stack_at_foot(draw_card(painter, rich_text, style, layout.width // 2, top, opacity))
