"""The card's page for an island: its night, who lives there, and its prizes."""

from typing import NamedTuple

from coven_rush.content.tour.islands import tour_island, tour_islands
from coven_rush.content.tour.night_choice import TourNight
from coven_rush.content.tour.night_tuning import night_tuning
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import IslandProgress, Profile
from coven_rush.content.ui.sea_chart_texts import chart_words
from coven_rush.content.world.areas import area_types
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import WHITE
from coven_rush.ui.bedroom.night_descriptions import duration_text
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.prizes import draw_prize_icon, prize_face
from coven_rush.ui.sea_chart.card_writer import (
    PORTRAIT_TOP_PX,
    STAR_PX,
    STARS,
    CardWriter,
    draw_portrait,
    draw_stars,
    portrait_sheet,
    species_title,
)
from coven_rush.ui.sea_chart.layout import CardSpace
from coven_rush.ui.theme import CHART_UNMET, MUTED, SECTION_HEADER, TEXT

SIGIL_CELL_PX = 15
MOST_PRIZE_ROW_PX = 17
PRIZE_ICON_X = STARS * STAR_PX + 10
PRIZE_TITLE_X = PRIZE_ICON_X + 11
TICK_PX = 11


class IslandFacts(NamedTuple):
    night: TourNight
    progress: IslandProgress
    residents: tuple[str, ...]
    met: frozenset[str]
    prizes_won: tuple[Prize, ...]


def island_facts(profile: Profile, night: TourNight) -> IslandFacts:
    kinds = tour_island(night.island).area_types
    residents = tuple(dict.fromkeys(area_types()[kind].species.name for kind in kinds))
    met = frozenset(name for name in residents if profile.guest_book.get(name))
    return IslandFacts(night, profile.island(night.island), residents, met, profile.prizes)


def shut_text(name: str) -> str:
    names = list(tour_islands())
    return chart_words("shut", island=tour_island(names[names.index(name) - 1]).title)


def night_figures(night: TourNight) -> tuple[str, str]:
    """Its waves and its length."""
    tuning = night_tuning(night)
    waves = chart_words("waves", waves=tuning.dawn.last_wave)
    return waves, chart_words("length", length=duration_text(tuning))


def best_text(score: int) -> str:
    return chart_words("best", score=score) if score else chart_words("no_best")


def draw_island_page(
    painter: Painter, facts: IslandFacts, space: CardSpace, at: tuple[int, int], seconds: float
) -> None:
    painter.draw_cached(_draw_still_page, facts, space, at=at)
    if space.is_roomy:
        headliner = tour_island(facts.night.island).headliner
        sheet, top = portrait_sheet(headliner, "adult"), at[1] + PORTRAIT_TOP_PX
        draw_portrait(painter, sheet, at[0], top, seconds, met=headliner in facts.met)


def _draw_still_page(painter: Painter, facts: IslandFacts, space: CardSpace) -> None:
    island, writer = tour_island(facts.night.island), CardWriter(painter, space)
    stars_px = STARS * STAR_PX
    draw_stars(painter, space.width - stars_px, 8 if space.is_roomy else 4, facts.progress.stars)
    writer.title(island.title, stars_px)
    writer.paragraph(island.twist)
    waves, length = night_figures(facts.night)
    headliner = chart_words("headliner", species=species_title(island.headliner))
    best = best_text(facts.progress.best_score)
    if space.is_roomy:
        writer.beside_portrait(headliner, waves, length, best)
    else:
        writer.gap()
        writer.line(waves, length)
        writer.line(headliner, best)
    met = chart_words("residents_met", met=len(facts.met), all=len(facts.residents))
    writer.heading(chart_words("residents"), met)
    _draw_residents(painter, facts, writer.top - 1, space.width)
    writer.top += SIGIL_CELL_PX
    if space.is_roomy:
        writer.heading(chart_words("prizes"))
    _draw_prizes(painter, facts, writer.top, space)


def _draw_residents(painter: Painter, facts: IslandFacts, top: int, width: int) -> None:
    pitch = min(SIGIL_CELL_PX + 2, width // len(facts.residents))
    side = min(SIGIL_CELL_PX, pitch - 1)
    for index, species in enumerate(facts.residents):
        left, is_met = index * pitch, species in facts.met
        if is_met:
            painter.rounded_rect(left, top, side, side, 1, SECTION_HEADER)
        x, y = left + side // 2, top + side // 2
        painter.enlarged(sheet_keys.SIGILS, species, x, y, 1, tint=WHITE if is_met else CHART_UNMET)


def _draw_prizes(painter: Painter, facts: IslandFacts, top: int, space: CardSpace) -> None:
    for_stars = enumerate(tour_island(facts.night.island).prizes, start=1)
    rows = [(stars, prize) for stars, prizes in for_stars for prize in prizes]
    row_px = min(MOST_PRIZE_ROW_PX, (space.height - top) // len(rows))
    for index, (stars, prize) in enumerate(rows):
        middle, is_won = top + index * row_px + row_px // 2, prize in facts.prizes_won
        face = prize_face(prize)
        lit_stars = stars if facts.progress.stars >= stars else 0
        draw_stars(painter, 0, middle, lit_stars, shown=stars)
        draw_prize_icon(painter, prize, PRIZE_ICON_X, middle, won=is_won)
        painter.text(face.title, PRIZE_TITLE_X, middle - 3, TEXT if is_won else MUTED, Align.LEFT)
        kind_left = PRIZE_TITLE_X + text_width(face.title) + 4
        if kind_left + text_width(face.kind_label) <= space.width - TICK_PX * is_won:
            kind = face.kind_label.lower()
            painter.text(kind, kind_left, middle - 3, MUTED, Align.LEFT, opacity=0.6)
        if is_won:
            painter.icon("chart-tick", 0, space.width - TICK_PX // 2, middle)
