"""Tonight's party: its invitation under the chart, and its page of the card."""

from datetime import date, datetime, timedelta
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.daily import daily_night
from coven_rush.content.tour.house_rules import house_rules
from coven_rush.content.tour.islands import tour_island
from coven_rush.content.tour.night_choice import TourNight
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.sea_chart_texts import chart_words
from coven_rush.ui.bedroom.night_descriptions import minutes_text
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.prizes import draw_prize_icon
from coven_rush.ui.rich_text import display_name
from coven_rush.ui.sea_chart.card_writer import (
    PORTRAIT_TOP_PX,
    CardWriter,
    draw_portrait,
    portrait_sheet,
)
from coven_rush.ui.sea_chart.island_page import best_text, night_figures
from coven_rush.ui.sea_chart.layout import CardSpace
from coven_rush.ui.theme import (
    BACKDROP,
    HIGHLIGHT,
    MUTED,
    SCROLL_PAPER,
    SCROLL_PAPER_EDGES,
)

ICON_COLUMN_PX = 18
INVITATION_TEXT_X = 22


class TonightsParty(NamedTuple):
    day: date
    night: TourNight
    best_score: int
    minutes_left: int


def tonights_party(profile: Profile, now: datetime) -> TonightsParty:
    """`now` is in UTC."""
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)
    day, minutes_left = now.date(), ceil((midnight - now) / timedelta(minutes=1))
    best_score = profile.best_scores.get(day.isoformat(), 0)
    return TonightsParty(day, _night_of(day), best_score, minutes_left)


def draw_invitation(
    painter: Painter, party: TonightsParty, width: int, height: int, focused: bool
) -> None:
    painter.rounded_rect(1, 2, width, height, 0.6, BACKDROP)
    if focused:
        painter.rounded_rect(-2, -2, width + 4, height + 4, 1, HIGHLIGHT)
        painter.rounded_rect(-1, -1, width + 2, height + 2, 1, BACKDROP)
    edge, faded = SCROLL_PAPER_EDGES
    painter.rounded_rect(0, 0, width, height, 1, edge)
    painter.rounded_rect(1, 1, width - 2, height - 2, 1, SCROLL_PAPER if focused else faded)
    painter.icon("letter", 0, INVITATION_TEXT_X // 2, height // 2 - 1)
    top = height // 2 - 4
    text = chart_words("invitation", island=tour_island(party.night.island).title)
    painter.ink(text, INVITATION_TEXT_X, top)
    aside = best_text(party.best_score) if party.best_score else _next_text(party)
    if INVITATION_TEXT_X + text_width(f"{text}    {aside}") < width:
        painter.ink(aside, width - 5, top, align=Align.RIGHT)


def draw_party_page(
    painter: Painter, party: TonightsParty, space: CardSpace, at: tuple[int, int], seconds: float
) -> None:
    painter.draw_cached(_draw_still_page, party, space, at=at)
    if space.is_roomy and (species := party.night.kit.plus_one):
        sheet = portrait_sheet(species, "young")
        draw_portrait(painter, sheet, at[0], at[1] + PORTRAIT_TOP_PX, seconds)


def _draw_still_page(painter: Painter, party: TonightsParty, space: CardSpace) -> None:
    night, writer = party.night, CardWriter(painter, space)
    island, (waves, length) = f"*{tour_island(night.island).title}*", night_figures(night)
    best, day = best_text(party.best_score), chart_words("party_date", day=party.day)
    writer.title(chart_words("party"))
    if space.is_roomy:
        writer.line(day)
        writer.line(chart_words("party_says"), colour=MUTED)
        writer.beside_portrait(island, waves, length, best)
    else:
        writer.line(day, best)
        has_room = text_width(f"{island}, {waves} {length}") <= space.width
        writer.line(f"{island}, {waves}" if has_room else island, length)
    writer.heading(chart_words("house_rules"))
    for name in night.house_rules:
        writer.entry(house_rules()[name].name, house_rules()[name].says)
    writer.heading(chart_words("party_kit"))
    writer.left, icon_x = ICON_COLUMN_PX, ICON_COLUMN_PX // 2 - 2
    if species := night.kit.plus_one:
        painter.sigil(species, icon_x, writer.top + 3)
        writer.line(chart_words("party_plus_one", species=display_name(species)))
    if charm := night.kit.charm:
        draw_prize_icon(painter, Prize("charm", charm), icon_x, writer.top + writer.line_px - 3)
        writer.entry(charms()[charm].name, charms()[charm].says)
    writer.gap()
    top = max(writer.top, space.height - writer.line_px + 3)
    painter.text(_next_text(party), space.width // 2, top, MUTED)


def _next_text(party: TonightsParty) -> str:
    return chart_words("next_party", wait=minutes_text(party.minutes_left))


@lru_cache(maxsize=1)
def _night_of(day: date) -> TourNight:
    night = daily_night(day).tour
    assert night is not None
    return night
