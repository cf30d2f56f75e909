"""Her hype, as a mixing desk's level meter beside her, and the key that drops when it is full."""

from math import inf, sin, tau

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.witch.bass_drop import can_drop
from coven_rush.ui.hud.edge_pointers import witch_on_canvas
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.theme import BACKDROP, FLASH, HIGHLIGHT, HYPE_LAMPS, TEXT
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext

LAMP_PX = 3
"""From one lamp to the next."""
HEIGHT_PX = LAMP_PX * len(HYPE_LAMPS)
NARROWEST_PX = 3
BESIDE_PX = 31
BESIDE_M = 2.7
"""When the view is zoomed in, and she is larger."""
LABEL_GAP_PX = 11
UNLIT_OPACITY = 0.45
EMPTY_OPACITY = 0.6
NOTE_AT = (-2, 7)
"""A note under the lamps says what they measure."""
LINGERS_S = 4.0
"""A meter that is not full fades this long after it last rose."""
FADE_S = 0.5
REFUSED_S = 1.2
SHAKE_S = 0.35
SHAKES_PER_S = 9
SHAKE_PX = 2
ON_THE_BEAT = 0.25


class HypeMeter(HudElement):
    def __init__(self) -> None:
        self._names = Controls().names
        self._hype = 0.0
        self._changed_s = self._refused_s = -inf
        self._refusal = ""

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        self._names = controls.names
        if frame.witch.hype != self._hype:
            # An emptied meter goes at once, and leaves the drop to be seen.
            self._changed_s = frame.seconds if frame.witch.hype else -inf
            self._hype = frame.witch.hype
        if any(event.kind is EventKind.DROP_REFUSED for event in events):
            self._changed_s = self._refused_s = frame.seconds
            self._refusal = _why_refused(frame)

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        game, witch = frame.game, frame.witch
        if not game.tuning.drop.enabled or game.party_over or witch.phase is Phase.KNOCKED_OUT:
            return
        ready, refused_s = can_drop(game, witch), frame.seconds - self._refused_s
        idle_s = 0.0 if ready else frame.seconds - self._changed_s
        opacity = smoothstep(idle_s, LINGERS_S + FADE_S, LINGERS_S)
        if not opacity:
            return
        projection = layout.projection
        x, y = witch_on_canvas(projection, frame)
        x -= max(BESIDE_PX, BESIDE_M * projection.scale)
        shake = SHAKE_PX * sin(refused_s * SHAKES_PER_S * tau) if refused_s < SHAKE_S else 0
        lit, peaking = int(witch.hype * len(HYPE_LAMPS)), ready and frame.beat % 1 < ON_THE_BEAT
        painter.draw_cached(_draw_lamps, lit, ready, peaking, at=(x + shake, y), opacity=opacity)

        if ready:
            label = "[drop]" if witch.dropped_at != NEVER else "Drop [drop]"
        elif refused_s < REFUSED_S:
            label = self._refusal
        else:
            return
        text = layout_text(label, layout.width, self._names)
        at = (max(x - LABEL_GAP_PX, text.width), y - HEIGHT_PX + 3)
        painter.draw_cached(draw_rich_text, text, HIGHLIGHT, Align.RIGHT, at=at)


def _why_refused(frame: FrameContext) -> str:
    if frame.witch.hype < 1:
        return "More hype!"
    return "Leave the circle" if frame.witch.on_ground else "Land first"


def _draw_lamps(painter: Painter, lit: int, ready: bool, peaking: bool) -> None:
    """Draws up and to the left of the origin. The lamps widen towards the top."""
    lamps = [
        (NARROWEST_PX + index // 2, -(index + 1) * LAMP_PX) for index in range(len(HYPE_LAMPS))
    ]
    if ready:
        for width, top in lamps:
            painter.rect(
                -width - 2, top - 2, (width + 4, LAMP_PX + 3), FLASH if peaking else HIGHLIGHT
            )
    for width, top in lamps[:lit]:
        painter.rect(-width - 1, top - 1, (width + 2, LAMP_PX + 1), BACKDROP)
    for index, (width, top) in enumerate(lamps):
        opacity = 1.0 if index < lit else UNLIT_OPACITY
        painter.rect(-width, top, (width, LAMP_PX - 1), HYPE_LAMPS[index], opacity)
    painter.icon("note", 0, *NOTE_AT, HIGHLIGHT if ready else TEXT, 1.0 if lit else EMPTY_OPACITY)
