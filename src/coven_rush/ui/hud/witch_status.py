"""The HUD's top left corner: her hearts and blinks, home, the level, hype, favours and gauges."""

from math import ceil

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.viewport import MIN_WIDTH_PX
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.favours.party_level import buzz_needed
from coven_rush.rules.twists.gusts import gust_now
from coven_rush.rules.witch.flight import blinks_held, most_blinks
from coven_rush.rules.witch.leash_load import load_on
from coven_rush.rules.witch.throws import volley_charge
from coven_rush.ui.favours.held import HeldFavour, draw_held, held_buffs, held_favours
from coven_rush.ui.hud import clock, night_status
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.hud.gust_sign import draw_gust_sign
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.theme import ACCENT, ALARM, FRIENDLY, HIGHLIGHT, TRACK
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext

REFRESH_STEPS = 13
FIRST_PX = 12
GAP_PX = 12
ROW_PX = 14
MAX_HEARTS = 8
HELD_GAP_PX = 15
HELD_ROW_PX = 16
BUFFS_BESIDE_CLOCK = 7
BUFFS_UNDER_CLOCK = 17
"""How many buffs fit in one row, in each position."""
UNDER_CLOCK_PX = clock.HEIGHT_PX + ROW_PX // 2
BLINK_GAP_PX = 11
GAUGE_PX = 30
GAUGE_LEFT_PX = 9
LEVEL_PX = 22
"""The room for the number of the party's level."""
HEAVY_FRACTION = 0.5

BREAK_S = 0.8
BREAK_APART_PX = 7
BREAK_FALL_PX = 26
BREAK_TOSS_PX = 12
HEALING_FRAMES = 4
TWINKLE_S = 0.4
TWINKLE_FRAMES = 4
HEARTBEAT_S = 0.8


class WitchStatus(HudElement):
    def __init__(self) -> None:
        self._healed_at = NEVER
        self._night: night_status.NightStatus | None = None
        self._refreshed_at = NEVER
        self._ranks: tuple[int, ...] = ()
        self._held: tuple[HeldFavour, ...] = ()

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        if any(event.kind is EventKind.HIT_REGAINED for event in events):
            self._healed_at = frame.game.steps
        if frame.game.steps - self._refreshed_at >= REFRESH_STEPS:
            self._refreshed_at = frame.game.steps
            self._night = night_status.night_status(frame.game, frame.witch)

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        if rect := self._draw(painter, frame, layout.width, compact=False):
            layout.taken.append(rect)
            layout.witch_status = rect

    def draw_over_map(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        self._draw(painter, frame, layout.width, compact=True)

    def draw_paused(self, painter: Painter, frame: FrameContext, size: tuple[int, int]) -> None:
        self._draw(painter, frame, size[0], compact=False)

    def _draw(
        self, painter: Painter, frame: FrameContext, width: int, *, compact: bool
    ) -> Rect | None:
        """Returns its bounds. What does not fit beside the clock at this `width` goes under it."""
        game, witch = frame.game, frame.witch
        if game.party_over:
            return None
        hearts = min(game.tuning.hits.count, MAX_HEARTS)
        blinks_left = FIRST_PX + hearts * GAP_PX + 3
        right = blinks_left + most_blinks(witch) * BLINK_GAP_PX
        y = FIRST_PX if right <= width // 2 - clock.TIME_REACH_PX else UNDER_CLOCK_PX
        _draw_hearts(painter, frame, hearts, self._healed_at, y)
        _draw_blinks(painter, frame, blinks_left, y)
        if compact:
            return Rect(0, 0, right, y + ROW_PX // 2)
        per_row = BUFFS_BESIDE_CLOCK
        if width < MIN_WIDTH_PX:
            y, per_row = max(y, UNDER_CLOCK_PX - ROW_PX), BUFFS_UNDER_CLOCK
        if self._night:
            y += ROW_PX
            painter.draw_cached(night_status.draw_night_status, self._night, at=(FIRST_PX, y))
            right = max(right, FIRST_PX + night_status.WIDTH_PX)
        if game.tuning.favours.enabled or game.tuning.drop.enabled:
            y += ROW_PX
            right = max(right, _draw_level_and_hype(painter, frame, y))
        if witch.favours or witch.buffs:
            held = self._held_by(frame)
            painter.draw_cached(_draw_held_rows, held, per_row, at=(FIRST_PX, y + ROW_PX))
            y += HELD_ROW_PX * ceil(len(held) / per_row)
            right = max(right, FIRST_PX // 2 + HELD_GAP_PX * min(len(held), per_row))
        return Rect(0, 0, right, _draw_gauges(painter, frame, y) + ROW_PX // 2)

    def _held_by(self, frame: FrameContext) -> tuple[HeldFavour, ...]:
        game, witch = frame.game, frame.witch
        if (ranks := (len(witch.buffs), *witch.favours.values())) != self._ranks:
            self._ranks = ranks
            self._held = (*held_favours(game, witch), *held_buffs(game, witch))
        return self._held


def _draw_gauges(painter: Painter, frame: FrameContext, y: int) -> int:
    """Her load, her volley and a gust, if there are any, below `y`. Returns the last row's y."""
    game, witch = frame.game, frame.witch
    load = load_on(game, witch) / game.tuning.load.full_drift_load
    gauges = (
        ("weight", load, ALARM if load > HEAVY_FRACTION else HIGHLIGHT),
        ("letter", volley_charge(game, witch), ACCENT),
    )
    for icon, fraction, colour in gauges:
        if fraction > 0:
            y += ROW_PX
            _draw_gauge(painter, icon, fraction, colour, (FIRST_PX, y))
    if gust := gust_now(game):
        y += ROW_PX
        draw_gust_sign(painter, gust, frame.step, (FIRST_PX, y))
    return y


def _draw_gauge(
    painter: Painter, icon: str, fraction: float, colour: Rgb, at: tuple[int, int]
) -> None:
    filled_px = round(GAUGE_PX * min(1.0, fraction))
    painter.draw_cached(_draw_icon_and_bar, icon, filled_px, colour, at=at)


def _draw_icon_and_bar(painter: Painter, icon: str, filled_px: int, colour: Rgb) -> None:
    painter.icon(icon, 0, 0, 0)
    painter.bar(GAUGE_LEFT_PX + GAUGE_PX / 2, 0, GAUGE_PX, filled_px / GAUGE_PX, colour)


def _draw_hearts(
    painter: Painter, frame: FrameContext, hearts: int, healed_at: int, y: int
) -> None:
    witch, hits = frame.witch, frame.game.tuning.hits
    full_hearts = ceil(witch.hits_left * hearts / hits.count)
    calm_s, hit_s = frame.seconds_since(witch.calm_since), frame.seconds_since(witch.hit_at)
    healed = min(HEALING_FRAMES, int(calm_s / hits.regain_s * (HEALING_FRAMES + 1)))
    beating = full_hearts == 1 < hearts and frame.seconds % HEARTBEAT_S < HEARTBEAT_S / 4
    painter.draw_cached(_draw_row_of_hearts, hearts, full_hearts, healed, beating, at=(0, y))
    if hit_s < BREAK_S:
        _draw_breaking_heart(
            painter, FIRST_PX + min(full_hearts, hearts - 1) * GAP_PX, y, hit_s / BREAK_S
        )
    _draw_twinkle(painter, FIRST_PX + (full_hearts - 1) * GAP_PX, y, frame.seconds_since(healed_at))


def _draw_row_of_hearts(
    painter: Painter, hearts: int, full_hearts: int, healed: int, beating: bool
) -> None:
    for heart in range(hearts):
        x = FIRST_PX + heart * GAP_PX
        if heart < full_hearts:
            painter.icon("heart", 0, x, -beating)
        elif heart == full_hearts and healed:
            painter.icon("heart-mending", healed - 1, x, 0)
        else:
            painter.icon("heart", 1, x, 0)


def _draw_breaking_heart(painter: Painter, x: int, row: int, fraction: float) -> None:
    """The halves are tossed apart, and fall."""
    y = row + (BREAK_FALL_PX + BREAK_TOSS_PX) * fraction**2 - BREAK_TOSS_PX * fraction
    for half, side in enumerate((-1, 1)):
        apart = side * (1 + BREAK_APART_PX * fraction)
        painter.icon("heart-half", half, x + apart, y, opacity=1 - smoothstep(fraction, 0.6, 1.0))


def _draw_blinks(painter: Painter, frame: FrameContext, left: int, y: int) -> None:
    witch = frame.witch
    most, held = most_blinks(witch), blinks_held(frame.game, witch)
    painter.draw_cached(_draw_row_of_blinks, most, held, at=(left, y))
    last = left + (most - 1) * BLINK_GAP_PX
    if held == most and witch.blinked_at != NEVER:
        _draw_twinkle(painter, last, y, frame.seconds_since(witch.blinks_full_at))


def _draw_row_of_blinks(painter: Painter, most: int, held: int) -> None:
    for blink in range(most):
        painter.icon("blink", 0, blink * BLINK_GAP_PX, 0, FRIENDLY if blink < held else TRACK)


def _draw_twinkle(painter: Painter, x: int, y: int, age_s: float) -> None:
    if age_s < TWINKLE_S:
        painter.icon("spark", int(age_s / TWINKLE_S * TWINKLE_FRAMES), x + 3, y - 3)


def _draw_level_and_hype(painter: Painter, frame: FrameContext, y: int) -> int:
    """A bar that fills towards the next favour, and one towards the drop. Returns its right."""
    game, x = frame.game, FIRST_PX
    if game.tuning.favours.enabled:
        _draw_gauge(painter, "level-up", game.buzz / buzz_needed(game), HIGHLIGHT, (x, y))
        x += GAUGE_LEFT_PX + GAUGE_PX
        if game.party_level:
            painter.text(str(game.party_level), x + 4, y - 3, HIGHLIGHT, Align.LEFT)
        x += LEVEL_PX
    if game.tuning.drop.enabled:
        _draw_gauge(painter, "note", frame.witch.hype, ACCENT, (x, y))
        x += GAUGE_LEFT_PX + GAUGE_PX
    return x


def _draw_held_rows(painter: Painter, held: tuple[HeldFavour, ...], per_row: int) -> None:
    for index, each in enumerate(held):
        row, column = divmod(index, per_row)
        draw_held(painter, each, column * HELD_GAP_PX, row * HELD_ROW_PX)
