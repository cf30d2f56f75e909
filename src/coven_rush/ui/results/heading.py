"""The top of the results: the night's name, its title, the stars as they land, and the verdict."""

from coven_rush.content.ui.results import results_texts
from coven_rush.gfx import sheet_keys
from coven_rush.rules.night.endings import MAX_STARS
from coven_rush.rules.state.game import Outcome
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.results.decorations import draw_spark_ring
from coven_rush.ui.results.layout import ResultsLayout
from coven_rush.ui.results.summary import NightSummary
from coven_rush.ui.results.timing import STAR_FALL_S, VERDICT_S, fraction_done, star_lands_s
from coven_rush.ui.theme import HIGHLIGHT, TEXT
from coven_rush.view.easing import ease_out_back

STAR_GAP_PX = 26
NAME_PX = 11
TITLE_PX = 18
VERDICT_PX = 10
WORDS_GAP_PX = 10
UNDER_LIGHTS_PX = 7
ARCH_PX = 2
"""How much higher the middle star hangs."""
EARNED, EMPTY, FLASHING = range(3)
FLASH_S = 0.08
BOUNCE_S = 0.35
BOUNCE_PX = 3
SPARKS_S = 0.6
SPARKS_FLY_PX = 20


def draw_heading(
    painter: Painter, summary: NightSummary, layout: ResultsLayout, age_s: float, *, flashes: bool
) -> None:
    rect, scale = layout.heading, 2 if layout.roomy else 1
    title = results_texts().titles[summary.outcome.value]
    colour = HIGHLIGHT if summary.outcome is Outcome.DAWN else TEXT
    title_px, name_px = text_width(title, large=True), text_width(summary.night.name)
    name_above = layout.stacked or layout.roomy
    if layout.stacked:
        align, x, stars_x = Align.CENTRE, rect.centre_x, rect.centre_x
        title_top = rect.top + NAME_PX + 2 + UNDER_LIGHTS_PX * 2 * layout.roomy
        verdict_top = rect.bottom - VERDICT_PX
        stars_y = (title_top + TITLE_PX + verdict_top) // 2
    else:
        stars_px = MAX_STARS * STAR_GAP_PX * scale
        top_px = max(title_px, name_px) if name_above else title_px + WORDS_GAP_PX + name_px
        words_px = max(top_px, text_width(summary.verdict))
        left = rect.centre_x - (stars_px + WORDS_GAP_PX + words_px) // 2
        align, x = Align.LEFT, left + stars_px + WORDS_GAP_PX
        stars_x, stars_y = left + stars_px // 2, rect.top + rect.height // 2
        stars_y += UNDER_LIGHTS_PX * layout.roomy
        title_top = stars_y - TITLE_PX + 4 + NAME_PX // 2 * (name_above and name_px > 0)
        verdict_top = title_top + TITLE_PX + 2
    beside = x + title_px + WORDS_GAP_PX, title_top + TITLE_PX - NAME_PX
    name_x, name_top = (x, title_top - NAME_PX) if name_above else beside
    painter.text(summary.night.name, name_x, name_top, TEXT, align)
    painter.text(title, x, title_top, colour, align, large=True)
    shown = fraction_done(age_s, VERDICT_S)
    painter.text(summary.verdict, x, verdict_top, TEXT, align, opacity=shown)
    for star in range(MAX_STARS):
        aside = star - MAX_STARS // 2
        at = stars_x + aside * STAR_GAP_PX * scale, stars_y + (abs(aside) - 1) * ARCH_PX * scale
        landed_s = age_s - star_lands_s(star)
        if star >= summary.end.stars or landed_s < 0:
            painter.enlarged(sheet_keys.ICONS, "dawn-star", *at, scale, frame=EMPTY)
        if star < summary.end.stars and landed_s > -STAR_FALL_S:
            _draw_star(painter, at, scale, landed_s, flashes=flashes)


def _draw_star(
    painter: Painter, at: tuple[int, int], scale: int, landed_s: float, *, flashes: bool
) -> None:
    """It falls towards the page, and so shrinks. Then it flashes, bounces and throws sparks."""
    x, y = at
    if landed_s < 0:
        larger = round(2 * -landed_s / STAR_FALL_S)
        painter.enlarged(sheet_keys.ICONS, "dawn-star", x, y, scale + larger, frame=EARNED)
        return
    frame = FLASHING if flashes and landed_s < FLASH_S else EARNED
    sunk_px = BOUNCE_PX * scale * (1 - ease_out_back(landed_s / BOUNCE_S))
    painter.enlarged(sheet_keys.ICONS, "dawn-star", x, y + sunk_px, scale, frame=frame)
    if (flown := landed_s / SPARKS_S) < 1:
        draw_spark_ring(painter, at, SPARKS_FLY_PX * scale, flown)
