"""The tag that shows a friend's name for a moment when it joins her or is left behind."""

from math import inf

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.combat.threats import brawl_near
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.state.creature import Creature
from coven_rush.ui.friends import friend_name
from coven_rush.ui.hud.card_widget import CardStyle, card_height, draw_card, max_text_width
from coven_rush.ui.hud.edge_pointers import HEIGHT_IN_RADII, to_canvas, witch_on_canvas
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.night_queries import is_first_night
from coven_rush.ui.painter import Painter
from coven_rush.ui.rich_text import layout_text
from coven_rush.view.drops.timing import card_opacity
from coven_rush.view.easing import ease_out_back, smoothstep
from coven_rush.view.frame_context import FrameContext

SHOWN_S = 3.0
FADE_S = 0.3
RISE_PX = 8
ABOVE_WITCH_PX = 58
"""She is beside it, so the tag has to clear her hat and the new sigil."""


class NameTag(HudElement):
    """Only the newest friend has one, since the tags of a herd would overlap."""

    def __init__(self) -> None:
        self._friend: Creature | None = None
        self._text = ""
        self._in_a_brawl = False
        self._shown_at_s = -inf

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        for event in events:
            if event.kind is EventKind.LEASHED:
                self._show(frame, event.subject, "<small-heart> *{name}* joins you")
            elif event.kind is EventKind.SIGIL_PLACED and is_first_night(frame.game):
                self._show(frame, event.subject, "*{name}* stays here")

    def _show(self, frame: FrameContext, creature_id: int, words: str) -> None:
        self._in_a_brawl = brawl_near(frame.game, frame.witch)
        self._friend, self._shown_at_s = frame.game.creatures[creature_id], frame.seconds
        self._text = words.format(name=friend_name(frame.game, self._friend))

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        friend, age_s = self._friend, frame.seconds - self._shown_at_s
        if friend is None or age_s >= SHOWN_S:
            return
        height_m = HEIGHT_IN_RADII * friend.radius
        x, y = to_canvas(layout.projection, *frame.position_of(friend), height_m)
        _, witch_y = witch_on_canvas(layout.projection, frame)
        y = min(y, witch_y - ABOVE_WITCH_PX)
        if self._in_a_brawl:
            x, y = layout.width / 2, layout.free_bottom + RISE_PX
        text = layout_text(self._text, max_text_width(layout.width))
        top = y - card_height(text) - RISE_PX * ease_out_back(age_s / FADE_S)
        opacity = smoothstep(min(age_s, SHOWN_S - age_s), 0.0, FADE_S) * card_opacity(frame)
        bounds = draw_card(painter, text, CardStyle.LESSON, round(x), round(top), opacity)
        layout.taken.append(bounds)
