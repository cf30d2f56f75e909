"""Draws the prompt under the witch that says what *use* would do, and its warning."""

from collections.abc import Mapping
from math import inf

from coven_rush.gfx.projection import Bounds
from coven_rush.input.controls_snapshot import DEFAULT_CONTROL_NAMES, Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.combat.marks import warnings
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.headliners.audience import facing_a_headliner
from coven_rush.ui.hud.card_widget import PADDING_PX, CardStyle, draw_card
from coven_rush.ui.hud.edge_pointers import to_canvas
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.hud.prompt_text import UsePrompt, use_prompt
from coven_rush.ui.painter import Painter
from coven_rush.ui.rich_text import layout_text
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
BELOW_PX = 8
PROMPT_PX = 21
MAX_WIDTH_PX = 200
WARNING_PX = 40
FADE_S = 0.12
REMINDER_DELAY_S = 0.6
"""The delay before the reminder that the witch can put something down."""
COVERED_M = 12.0
"""The prompts cover the ground within this distance of the witch."""
CALM_AFTER_S = 2.5
"""Longer than the gaps between a fight's blows, so that the prompts do not blink."""
IN_A_FIGHT_OPACITY = 0.45


class InteractionPrompt(HudElement):
    def __init__(self) -> None:
        self.prompt = UsePrompt()
        self._refreshed_at = NEVER
        self._changed_s = 0.0
        self._key_names: Mapping[str, str] = DEFAULT_CONTROL_NAMES
        self._threatened_s = -inf

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        game, self._key_names = frame.game, controls.names
        due = game.steps - self._refreshed_at >= REFRESH_STEPS
        if due or any(event.kind in REFRESH_EVENTS for event in events):
            self._refreshed_at = game.steps
            previous, self.prompt = self.prompt, use_prompt(game, frame.witch)
            # As the stack is cycled, each name replaces the last without fading in.
            both_reminders = previous.reminder and self.prompt.reminder
            if previous.text != self.prompt.text and not both_reminders:
                self._changed_s = frame.seconds
            if frame.witch.on_ground and _attack_incoming(frame):
                self._threatened_s = frame.seconds

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        text, warning, reminder = self.prompt
        if not (text or warning) or facing_a_headliner(frame.game, frame.witch):
            return
        x, y = to_canvas(layout.projection, *frame.position_of(frame.witch))
        margin = MAX_WIDTH_PX / 2 + PADDING_PX
        x = min(max(x, margin), layout.width - margin)
        y = min(y + BELOW_PX, layout.free_bottom - PROMPT_PX - WARNING_PX * bool(warning))
        opacity = smoothstep(
            frame.seconds - self._changed_s - REMINDER_DELAY_S * reminder, 0.0, FADE_S
        )
        # The player must see where a blow will land, so reminders hide and other prompts fade.
        calm = smoothstep(frame.seconds - self._threatened_s, CALM_AFTER_S, CALM_AFTER_S + FADE_S)
        base_opacity = max(calm, IN_A_FIGHT_OPACITY) * card_opacity(frame)
        opacity *= min(calm, base_opacity) if reminder else base_opacity
        if text and opacity > 0:
            rich_text = layout_text(text, MAX_WIDTH_PX, self._key_names)
            draw_card(
                painter,
                rich_text,
                CardStyle.QUIET if reminder else CardStyle.OFFER,
                round(x),
                round(y),
                opacity,
            )
        if warning and base_opacity > 0:
            rich_text, top = layout_text(warning, MAX_WIDTH_PX), round(y) + PROMPT_PX
            layout.warning = draw_card(
                painter, rich_text, CardStyle.WARNING, round(x), top, base_opacity
            )

    def draw_over_map(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        if self.prompt.warning:
            self.draw(painter, frame, layout)


def _attack_incoming(frame: FrameContext) -> bool:
    x, y = frame.position_of(frame.witch)
    covered = Bounds(x, y, x, y).expanded(COVERED_M)
    return any(hostile(mark.attacker) for mark in warnings(frame.game, bounds=covered.edges))
