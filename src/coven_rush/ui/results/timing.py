"""When each part of the results appears, in seconds from their opening."""

FADE_S = 0.3
FIRST_STAR_S = 0.5
STAR_EVERY_S = 0.55
STAR_FALL_S = 0.22
ROUTE_FROM_S = 0.3
ROUTE_S = 2.4
FIRST_LINE_S = 0.4
LINE_S = 0.4
"""Each line of the score counts up for this long, and then the next begins."""
PRIZE_S = 2.0
ADVICE_S = 2.2
SHOW_S = 3.0
"""By now everything has appeared."""


def star_lands_s(star: int) -> float:
    return FIRST_STAR_S + STAR_FALL_S + star * STAR_EVERY_S


def fraction_done(age_s: float, from_s: float, lasts_s: float = FADE_S) -> float:
    return min(1.0, max(0.0, (age_s - from_s) / lasts_s))
