"""The headliner at the foot of the screen: its name a wave ahead, its title card and its meter."""

from typing import NamedTuple

from coven_rush.content.world.headliners import PHASES
from coven_rush.gfx.colour import Rgb
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.events import Event
from coven_rush.rules.headliners.audience import facing_a_headliner
from coven_rush.rules.headliners.line_up import headliner_of_wave
from coven_rush.rules.headliners.winning_over import answers_headliner
from coven_rush.rules.night.schedule import dawn_waits
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import Headliner, HeadlinerStage
from coven_rush.ui.hud.card_widget import EDGE_PX, CardStyle, card_height, draw_card, max_text_width
from coven_rush.ui.hud.edge_pointers import EdgePointer
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.night_queries import place_name, species_of
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.rich_text import RichText, display_name, draw_rich_text, layout_text
from coven_rush.ui.theme import (
    ACCENT,
    ALARM,
    BACKDROP,
    FLASH,
    FRIENDLY,
    HIGHLIGHT,
    MUTED,
    PANEL_EDGE,
    TEXT,
    TRACK,
)
from coven_rush.ui.tutorial.hint import Hint
from coven_rush.ui.tutorial.hint_selection import Tutorial
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.view.easing import ease_out_back, smoothstep
from coven_rush.view.frame_context import FrameContext

METER_PX = 420
METER_HEIGHT_PX = 25
LINE_TOP_PX = 4
ADVICE_LIFT_PX = 2
"""The caps of keys are taller than letters."""
BAR_TOP_PX = 15
BAR_PX = 6
SIGIL_PX = 22
PHASE_GAP_PX = 4
PADDING_PX = 6
GAP_PX = 3
GLEAM_S = 0.2
WON_S = 6.0
NOTICE_S = 12.0
FADE_S = 0.4
SLIDE_PX = 40
TITLE_TOP_PX = 17
SAYS_TOP_PX = 41
NEAR_M = 70.0
"""From farther off, the meter says where it is and not how to answer it."""


class MeterFace(NamedTuple):
    """All that decides how the meter is drawn, and so the key by which it is cached."""

    species: str
    title: str
    status: str
    status_colour: Rgb
    advice: RichText | None
    """It names the buttons, and takes the place of the status."""
    width: int
    filled_px: int
    is_open: bool
    gleaming: bool


class HeadlinerMeter(HudElement):
    def __init__(self, tutorial: Tutorial) -> None:
        self._tutorial = tutorial
        self._advice = ""
        self._names = Controls().names
        self._named_for_wave = -1
        self._coming: str | None = None

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        self._advice, self._names = "", controls.names
        if hint := hint_for_meter(self._tutorial, frame):
            self._advice = (controls.pointer is None and hint.no_pointer_text) or hint.text

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        game = frame.game
        if game.party_over or not (game.headliners or game.tuning.headliners.waves):
            return
        up = [one for one in game.headliners if not one.won]
        if up:
            nearest = min(up, key=lambda one: frame.witch.gap_to(one.creature))
            line_px = _meter_width(layout) - SIGIL_PX - PADDING_PX
            advice = layout_text(self._advice, line_px, self._names) if self._advice else None
            _draw_headliner(painter, frame, layout, nearest, advice)
        for headliner in game.headliners:
            if headliner.won and (won_s := frame.seconds_since(headliner.stage_began_at)) < WON_S:
                lines = ("WON OVER", headliner.act.title, "joins the party!")
                _draw_title_card(painter, layout, lines, won_s, WON_S)
        newest = game.soundsystems[-1].rose_at if game.soundsystems else game.boot_done_at
        if frame.seconds_since(newest) < NOTICE_S and (species := self._next_headliner(game)):
            title = game.acts[species].title
            _draw_notice(painter, layout, f"<{species}> Headlining the next wave: *{title}*")

    def _next_headliner(self, game: Game) -> str | None:
        if game.waves != self._named_for_wave:
            self._named_for_wave = game.waves
            self._coming = headliner_of_wave(game, game.waves + 1)
        return self._coming if game.booted else None


def hint_for_meter(tutorial: Tutorial, frame: FrameContext) -> Hint | None:
    """Advice on the fight goes in the meter, since a card above it would hide her."""
    game, hint = frame.game, tutorial.hint
    if hint and any(hint.target is one.creature for one in game.headliners):
        return hint if facing_a_headliner(game, frame.witch) else None
    return None


def headliner_pointers(game: Game) -> list[EdgePointer]:
    """Each dial shows how much of the fight is left."""
    return [
        EdgePointer(
            f"headliner {one.number}",
            one.creature,
            species_of(game, one.creature),
            ALARM,
            1 - one.won_fraction,
            "giant",
            sigil=True,
            urgent=True,
        )
        for one in game.headliners
        if not one.won and not game.party_over
    ]


def _draw_headliner(
    painter: Painter,
    frame: FrameContext,
    layout: HudLayout,
    headliner: Headliner,
    advice: RichText | None,
) -> None:
    game, act, creature = frame.game, headliner.act, headliner.creature
    species, shown_s = species_of(game, creature), frame.seconds_since(headliner.stage_began_at)
    if headliner.stage is HeadlinerStage.ENTERING:
        lines = (f"THE GREAT {display_name(species).upper()}", act.title, act.says)
        _draw_title_card(painter, layout, lines, shown_s, game.tuning.headliners.entrance_s)
        return
    width = _meter_width(layout)
    is_open = headliner.stage is HeadlinerStage.OPEN
    filled_px = round(headliner.won_fraction * PHASES * _phase_px(width))
    gleaming = is_open and frame.seconds_since(creature.lettered_at) < GLEAM_S
    face = MeterFace(
        species, act.title, *_status(frame, headliner), advice, width, filled_px, is_open, gleaming
    )
    height = METER_HEIGHT_PX + _headroom_px(advice)
    bounds = Rect((layout.width - width) // 2, layout.free_bottom - height, width, height)
    painter.draw_cached(_draw_meter, face, at=(bounds.left, bounds.bottom - METER_HEIGHT_PX))
    if is_open:
        left_px = round((width - 2) * (1 - headliner.stage_fraction(frame.step)))
        painter.rect(bounds.left + 1, bounds.top - 2, (left_px, 2), face.status_colour)
    _reserve(layout, bounds)


def _status(frame: FrameContext, headliner: Headliner) -> tuple[str, Rgb]:
    game, stage, system = frame.game, headliner.stage, headliner.siege
    if stage is HeadlinerStage.OPEN:
        if frame.witch.gap_to(headliner.creature) >= NEAR_M:
            return "It is open to letters", FRIENDLY
        if answers_headliner(game, headliner, frame.witch):
            return "Throw now: letters count double!", FRIENDLY
        return headliner.act.says, HIGHLIGHT
    if stage is HeadlinerStage.REELING and headliner.meter == 0:
        return "Encore!" if headliner.phase == PHASES - 1 else "It is warming up...", ACCENT
    waits = "Dawn waits · " if dawn_waits(game) else ""
    if system is not None and stage in (HeadlinerStage.MARCHING, HeadlinerStage.POUNDING):
        doing = "Marching on" if stage is HeadlinerStage.MARCHING else "Pounding"
        return f"{waits}{doing} {place_name(game, system.area)}", ALARM
    if headliner.phase == 0 and headliner.routine == 0:
        return headliner.act.says, TEXT
    return f"{waits}Dodge until it tires", MUTED


def _meter_width(layout: HudLayout) -> int:
    return min(METER_PX, layout.width - 2 * EDGE_PX)


def _headroom_px(advice: RichText | None) -> int:
    """How much taller the meter grows, to hold the advice."""
    if advice is None:
        return 0
    one_line = layout_text("A", METER_PX)
    return advice.height - one_line.height + 2 * ADVICE_LIFT_PX


def _phase_px(width: int) -> int:
    return (width - SIGIL_PX - PADDING_PX - (PHASES - 1) * PHASE_GAP_PX) // PHASES


def _draw_meter(painter: Painter, face: MeterFace) -> None:
    headroom_px = _headroom_px(face.advice)
    painter.rounded_rect(0, -headroom_px, face.width, METER_HEIGHT_PX + headroom_px, 0.65)
    painter.sigil(face.species, SIGIL_PX // 2, METER_HEIGHT_PX // 2)
    right, top = face.width - PADDING_PX, LINE_TOP_PX
    if face.advice is None:
        status_px = text_width(face.status)
        painter.text(face.status, right, top, face.status_colour, Align.RIGHT)
    else:
        status_px, top = face.advice.width, top - headroom_px + ADVICE_LIFT_PX
        painter.draw_cached(draw_rich_text, face.advice, TEXT, Align.RIGHT, at=(right, top))
    if text_width(face.title) + status_px < face.width - SIGIL_PX - 2 * PADDING_PX:
        painter.text(face.title, SIGIL_PX, top, HIGHLIGHT, Align.LEFT)
    phase_px, border = _phase_px(face.width), face.status_colour if face.is_open else PANEL_EDGE
    for phase in range(PHASES):
        left = SIGIL_PX + phase * (phase_px + PHASE_GAP_PX)
        filled_px = min(phase_px, max(0, face.filled_px - phase * phase_px))
        current = phase == face.filled_px // phase_px
        painter.rect(
            left - 1, BAR_TOP_PX - 1, (phase_px + 2, BAR_PX + 2), border if current else TRACK
        )
        painter.rect(left, BAR_TOP_PX, (phase_px, BAR_PX), TRACK if current else BACKDROP)
        painter.rect(
            left, BAR_TOP_PX, (filled_px, BAR_PX), FLASH if face.gleaming and current else ACCENT
        )
        painter.rect(left, BAR_TOP_PX + 1, (filled_px, 1), TEXT, 0.6)
        if current:
            icon = "heart" if face.is_open else "shield"
            painter.icon(icon, 0, left + filled_px, BAR_TOP_PX + BAR_PX // 2)


def _draw_title_card(
    painter: Painter, layout: HudLayout, lines: tuple[str, str, str], age_s: float, lasts_s: float
) -> None:
    """A band across the screen, with a line above the title and one below."""
    above, title, below = lines
    opacity = smoothstep(age_s, 0.0, FADE_S) * smoothstep(age_s, lasts_s, lasts_s - FADE_S / 2)
    says = layout_text(below, max_text_width(layout.width))
    height, centre_x = SAYS_TOP_PX + says.height, layout.width // 2
    bounds = Rect(0, layout.free_bottom - height, layout.width, height)
    painter.draw_cached(_draw_band, layout.width, height, at=(0, bounds.top), opacity=opacity)
    slide_px = SLIDE_PX * (1 - ease_out_back(age_s / FADE_S))
    large = text_width(title, large=True) < layout.width
    painter.text(above, centre_x - slide_px, bounds.top + 6, ACCENT, opacity=opacity)
    painter.text(
        title,
        centre_x + slide_px,
        bounds.top + TITLE_TOP_PX,
        HIGHLIGHT,
        large=large,
        opacity=opacity,
    )
    place = (centre_x, bounds.top + SAYS_TOP_PX)
    painter.draw_cached(draw_rich_text, says, TEXT, Align.CENTRE, at=place, opacity=opacity)
    layout.taken.append(bounds)
    layout.free_bottom = bounds.top - GAP_PX


def _draw_band(painter: Painter, width: int, height: int) -> None:
    painter.rect(0, 0, (width, height), BACKDROP, 0.85)
    painter.rects(0, (0, height - 1), (width, 1), ACCENT)


def _draw_notice(painter: Painter, layout: HudLayout, text: str) -> None:
    rich_text = layout_text(text, max_text_width(layout.width))
    top = layout.free_bottom - card_height(rich_text)
    _reserve(layout, draw_card(painter, rich_text, CardStyle.OFFER, layout.width // 2, top))


def _reserve(layout: HudLayout, bounds: Rect) -> None:
    layout.taken.append(bounds)
    layout.free_bottom = bounds.top - GAP_PX
