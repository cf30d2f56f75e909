"""The top left corner: her hits, blinks, buffs and load."""

from coven_rush.rules.witch.flight import blinks_held, most_blinks
from coven_rush.rules.witch.load import load_on
from coven_rush.rules.witch.throws import volley_charge
from coven_rush.ui.pen import ALARM, CREAM, GOLD, MUTED, PINK, Pen
from coven_rush.view.moment import Moment

FIRST_PX = 13
GAP_PX = 12
ROW_PX = 14
MOST_IN_A_ROW = 12
JOLT_S = 0.4
GAUGE_PX = 30


def draw_vitals(pen: Pen, moment: Moment) -> None:
    game, witch = moment.game, moment.witch
    hits = min(game.tuning.hits.count, MOST_IN_A_ROW)
    for hit in range(hits):
        just_lost = hit == witch.hits_left and moment.since(witch.hit_at) < JOLT_S
        pen.icon("heart", int(hit >= witch.hits_left), _across(hit), FIRST_PX + 2 * just_lost)
    for blink in range(most_blinks(witch)):
        ready = blink < blinks_held(game, witch)
        tint, opacity = (CREAM, 1.0) if ready else (MUTED, 0.4)
        pen.icon("blink", 0, _across(hits + blink) + 4, FIRST_PX, tint, opacity)

    top = FIRST_PX
    for index, species in enumerate(dict.fromkeys(witch.buffs)):
        top += ROW_PX * (index % MOST_IN_A_ROW == 0)
        pen.sigil(species, _across(index % MOST_IN_A_ROW), top)

    load = load_on(game, witch) / game.tuning.load.full_drift_load
    gauges = (
        ("weight", load, ALARM if load > 0.5 else GOLD),
        ("letter", volley_charge(game, witch), PINK),
    )
    for icon, share, colour in gauges:
        if share > 0:
            top += ROW_PX
            pen.icon(icon, 0, FIRST_PX, top)
            pen.bar(FIRST_PX + 9 + GAUGE_PX / 2, top, GAUGE_PX, min(1.0, share), colour)


def _across(place: int) -> int:
    return FIRST_PX + place * GAP_PX
