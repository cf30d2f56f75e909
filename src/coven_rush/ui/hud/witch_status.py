"""The top left corner: her hits, blinks, buffs and load."""

from collections import Counter
from math import ceil

from coven_rush.gfx.projection import NARROWEST_PX
from coven_rush.input.controls import Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.witch.flight import blinks_held, most_blinks
from coven_rush.rules.witch.load import load_on
from coven_rush.rules.witch.throws import volley_charge
from coven_rush.ui.hud import clock
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.painter import Pen
from coven_rush.ui.theme import ACCENT, ALARM, FRIENDLY, HIGHLIGHT, TRACK
from coven_rush.ui.widgets.row import Box
from coven_rush.view.easing import ramp
from coven_rush.view.frame_context import Moment

FIRST_PX = 12
GAP_PX = 12
ROW_PX = 14
MOST_HEARTS = 8
BUFFS_BESIDE_CLOCK = 8
BUFFS_UNDER_CLOCK = 20
"""In a row."""
UNDER_CLOCK_PX = clock.HEIGHT_PX + ROW_PX // 2
MOST_PIPS = 5
BLINK_GAP_PX = 11
GAUGE_PX = 30
HEAVY_SHARE = 0.5

BREAK_S = 0.8
BREAK_APART_PX = 7
BREAK_FALL_PX = 26
BREAK_TOSS_PX = 12
MENDING_FRAMES = 4
TWINKLE_S = 0.4
TWINKLE_FRAMES = 4
HEARTBEAT_S = 0.8


class WitchStatus(HudElement):
    def __init__(self) -> None:
        self._mended_at = NEVER

    def notice(self, events: list[Event], moment: Moment, controls: Controls) -> None:
        if any(event.kind is EventKind.HIT_REGAINED for event in events):
            self._mended_at = moment.game.steps

    def draw(self, pen: Pen, moment: Moment, layout: HudLayout) -> None:
        if box := draw_vitals(pen, moment, self._mended_at, layout.width, brief=False):
            layout.fixed.append(box)
            layout.witch_status = box

    def draw_over_map(self, pen: Pen, moment: Moment, layout: HudLayout) -> None:
        draw_vitals(pen, moment, self._mended_at, layout.width, brief=True)

    def draw_paused(self, pen: Pen, moment: Moment, size: tuple[int, int]) -> None:
        draw_vitals(pen, moment, self._mended_at, size[0], brief=False)


def draw_vitals(pen: Pen, moment: Moment, mended_at: int, width: int, *, brief: bool) -> Box | None:
    """Returns the room that they took. `mended_at` is when she last regained a hit.

    What the picture's `width` leaves no room for beside the clock goes under it.
    """
    game, witch = moment.game, moment.witch
    if game.party_over:
        return None
    hearts = min(game.tuning.hits.count, MOST_HEARTS)
    blinks_left = FIRST_PX + hearts * GAP_PX + 3
    right = blinks_left + most_blinks(witch) * BLINK_GAP_PX
    y = FIRST_PX if right <= width // 2 - clock.TIME_REACH_PX else UNDER_CLOCK_PX
    _draw_hearts(pen, moment, hearts, mended_at, y)
    _draw_blinks(pen, moment, blinks_left, y)
    in_a_row = BUFFS_BESIDE_CLOCK
    if width < NARROWEST_PX and not brief:
        y, in_a_row = max(y, UNDER_CLOCK_PX - ROW_PX), BUFFS_UNDER_CLOCK
    if witch.buffs and not brief:
        buffs = tuple(Counter(witch.buffs).items())
        pen.stamp(_draw_buffs, buffs, in_a_row, at=(FIRST_PX, y + ROW_PX))
        y += ROW_PX * ceil(len(buffs) / in_a_row)
        right = max(right, FIRST_PX + GAP_PX * min(len(buffs), in_a_row))

    load = load_on(game, witch) / game.tuning.load.full_drift_load
    gauges = (
        ("weight", load, ALARM if load > HEAVY_SHARE else HIGHLIGHT),
        ("letter", volley_charge(game, witch), ACCENT),
    )
    for icon, share, colour in gauges:
        if share > 0 and not brief:
            y += ROW_PX
            pen.icon(icon, 0, FIRST_PX, y)
            pen.bar(FIRST_PX + 9 + GAUGE_PX / 2, y, GAUGE_PX, min(1.0, share), colour)
    return Box(0, 0, right, y + ROW_PX // 2)


def _draw_hearts(pen: Pen, moment: Moment, hearts: int, mended_at: int, y: int) -> None:
    witch, hits = moment.witch, moment.game.tuning.hits
    left = ceil(witch.hits_left * hearts / hits.count)
    calm_s, hit_s = moment.since(witch.calm_since), moment.since(witch.hit_at)
    mended = min(MENDING_FRAMES, int(calm_s / hits.regain_s * (MENDING_FRAMES + 1)))
    beating = left == 1 < hearts and moment.seconds % HEARTBEAT_S < HEARTBEAT_S / 4
    pen.stamp(_draw_row_of_hearts, hearts, left, mended, beating, at=(0, y))
    if hit_s < BREAK_S:
        _draw_break(pen, FIRST_PX + min(left, hearts - 1) * GAP_PX, y, hit_s / BREAK_S)
    _draw_twinkle(pen, FIRST_PX + (left - 1) * GAP_PX, y, moment.since(mended_at))


def _draw_row_of_hearts(pen: Pen, hearts: int, left: int, mended: int, beating: bool) -> None:
    for heart in range(hearts):
        x = FIRST_PX + heart * GAP_PX
        if heart < left:
            pen.icon("heart", 0, x, -beating)
        elif heart == left and mended:
            pen.icon("heart-mending", mended - 1, x, 0)
        else:
            pen.icon("heart", 1, x, 0)


def _draw_break(pen: Pen, x: int, row: int, share: float) -> None:
    """The halves are tossed apart, and fall."""
    y = row + (BREAK_FALL_PX + BREAK_TOSS_PX) * share**2 - BREAK_TOSS_PX * share
    for half, side in enumerate((-1, 1)):
        apart = side * (1 + BREAK_APART_PX * share)
        pen.icon("heart-half", half, x + apart, y, opacity=1 - ramp(share, 0.6, 1.0))


def _draw_blinks(pen: Pen, moment: Moment, left: int, y: int) -> None:
    witch = moment.witch
    most, held = most_blinks(witch), blinks_held(moment.game, witch)
    for blink in range(most):
        pen.icon("blink", 0, left + blink * BLINK_GAP_PX, y, FRIENDLY if blink < held else TRACK)
    last = left + (most - 1) * BLINK_GAP_PX
    if held == most and witch.blinked_at != NEVER:
        _draw_twinkle(pen, last, y, moment.since(witch.blinks_full_at))


def _draw_twinkle(pen: Pen, x: int, y: int, age_s: float) -> None:
    if age_s < TWINKLE_S:
        pen.icon("spark", int(age_s / TWINKLE_S * TWINKLE_FRAMES), x + 3, y - 3)


def _draw_buffs(pen: Pen, buffs: tuple[tuple[str, int], ...], in_a_row: int) -> None:
    """One that she has won more than once has a pip for each time."""
    for index, (species, times) in enumerate(buffs):
        row, column = divmod(index, in_a_row)
        x, y = column * GAP_PX, row * ROW_PX
        pen.sigil(species, x, y)
        if times > 1:
            pips = range(min(times, MOST_PIPS))
            pen.box([x - len(pips) + 1 + 2 * pip for pip in pips], y + 6, (1, 1), HIGHLIGHT)
