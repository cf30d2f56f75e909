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
TOTAL_S = 1.4
"""Beside the prizes, the total alone counts up."""
GAINS_S = 1.0
GAIN_EVERY_S = 0.25
TO_WIN_S = 0.6
VERDICT_S = 2.0
ADVICE_S = 2.2
SHOW_S = 3.0
"""By now the first prize is out, and all but the further gifts has appeared."""
NEXT_GIFT_S = 0.15
PRIZE_SHOWN_S = 1.8
"""How long each prize has the stage."""


def star_lands_s(star: int) -> float:
    return FIRST_STAR_S + STAR_FALL_S + star * STAR_EVERY_S


def first_gift_opens_s(stars: int) -> float:
    """When one more star would land."""
    return star_lands_s(max(1, stars))


def fraction_done(age_s: float, from_s: float, lasts_s: float = FADE_S) -> float:
    return min(1.0, max(0.0, (age_s - from_s) / lasts_s))
