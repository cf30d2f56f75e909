"""Draws the chart itself: its sea, the route, the islands and their plates."""

from itertools import pairwise
from math import pi, sin, tau
from typing import NamedTuple

import numpy as np

from coven_rush.content.tour.islands import tour_island, tour_islands
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.font import CAPITAL_PX
from coven_rush.content.ui.sea_chart_texts import chart_words
from coven_rush.gfx.chart_sizes import SEA_FRAMES
from coven_rush.gfx.colour import WHITE
from coven_rush.ui.painter import Painter
from coven_rush.ui.sea_chart.card_writer import STAR_PX, STARS, draw_stars
from coven_rush.ui.sea_chart.layout import SeaChartLayout
from coven_rush.ui.theme import (
    BACKDROP,
    CHART_SHUT,
    FESTIVE_BUNTING,
    FOCUS,
    HIGHLIGHT,
    MUTED,
    PANEL,
    PANEL_EDGE,
    SCROLL_PAPER,
    TEXT,
)
from coven_rush.ui.widgets.menu_row import Rect

SEA_FRAMES_PER_S = 4
SHADOW_OPACITY = 0.45
LARGE_TITLE_PX = 20
"""The least height of a ribbon that takes the large font."""
ROUTE_DOT_GAP_PX = 7
ROUTE_BOW = 0.2
"""How far a leg of the route curves north, clear of the plates, for its length."""
NOTE_S = 4.0
NOTES_ASIDE = (-0.75, -0.4)
"""In the island's radii, clear of its landmark."""
NOTE_SWAY_PX = 2
TAB_PX = 9
"""How far the tab of stars stands above a plate."""
TAB_PADDING_PX = 2


class IslandStanding(NamedTuple):
    name: str
    stars: int
    is_open: bool


def island_standings(profile: Profile) -> tuple[IslandStanding, ...]:
    return tuple(
        IslandStanding(name, profile.island(name).stars, profile.is_open(name))
        for name in tour_islands()
    )


def draw_chart(
    painter: Painter,
    layout: SeaChartLayout,
    standings: tuple[IslandStanding, ...],
    seconds: float,
) -> None:
    left, top, width, height = layout.chart
    painter.rounded_rect(left + 3, top + 4, width - 1, height - 2, SHADOW_OPACITY)
    frame = int(seconds * SEA_FRAMES_PER_S) % SEA_FRAMES
    painter.enlarged(layout.size.sheet, "sea", left, top, 1, frame=frame)
    painter.draw_cached(_draw_islands, layout, standings)
    for index, island in enumerate(standings):
        if island.stars:
            _draw_notes(painter, layout, island.name, seconds / NOTE_S + index / len(standings))


def draw_blank_chart(painter: Painter, layout: SeaChartLayout) -> None:
    """Stands in for the chart while it is baked."""
    (left, top, width, height), margin = layout.chart, layout.size.margin
    painter.rounded_rect(left, top, width, height, 1, SCROLL_PAPER)
    painter.rect(left + margin, top + margin, (width - 2 * margin, height - 2 * margin), PANEL)


def draw_plate(
    painter: Painter, layout: SeaChartLayout, island: IslandStanding, chosen: bool, pointed: bool
) -> None:
    """Its name, under a tab with its stars or a padlock."""
    plate = layout.plate_rect(island.name)
    marks_px = STAR_PX * (STARS if island.is_open else 1)
    marks_left, marks_y = plate.centre_x - marks_px // 2, plate.top - TAB_PX // 2 + 1
    tab_px = marks_px + 2 * TAB_PADDING_PX + 1
    tab = Rect(marks_left - TAB_PADDING_PX, plate.top - TAB_PX, tab_px, TAB_PX + plate.height)
    edge, face = TEXT if pointed else PANEL_EDGE, PANEL
    colour = TEXT if island.is_open else MUTED
    if chosen:
        edge, face, colour = HIGHLIGHT, FOCUS, HIGHLIGHT
    for inset, opacity, paint in ((-1, 0.5, BACKDROP), (0, 1, edge), (1, 1, face)):
        for left, top, width, height in (tab, plate):
            size = width - 2 * inset, height - 2 * inset
            painter.rounded_rect(left + inset, top + inset, *size, opacity, paint)
    painter.text(tour_island(island.name).title, plate.centre_x + 1, plate.top + 3, colour)
    if island.is_open:
        draw_stars(painter, marks_left, marks_y, island.stars)
    else:
        painter.icon("chart-lock", 0, plate.centre_x, marks_y + 1)


def _draw_islands(
    painter: Painter, layout: SeaChartLayout, standings: tuple[IslandStanding, ...]
) -> None:
    for start, end in pairwise(standings):
        for x, y in _route_dots(layout, start.name, end.name):
            painter.icon("chart-dot", int(end.is_open), x, y)
    for island in sorted(standings, key=lambda each: layout.island_middle(each.name)[1]):
        x, y = layout.island_middle(island.name)
        tint = WHITE if island.is_open else CHART_SHUT
        painter.enlarged(layout.size.sheet, island.name, x, y, 1, tint=tint)
    _, ribbon_px = layout.size.ribbon
    large = ribbon_px >= LARGE_TITLE_PX
    top = layout.chart.top + (ribbon_px - CAPITAL_PX * (1 + large)) // 2 + 1
    painter.text(chart_words("title"), layout.chart.centre_x, top, TEXT, large=large)


def _draw_notes(painter: Painter, layout: SeaChartLayout, name: str, turns: float) -> None:
    """The party goes on, on an island that she has won."""
    (x, y), (across, down) = layout.island_middle(name), layout.island_radii(name)
    for index, (aside, colour) in enumerate(zip(NOTES_ASIDE, FESTIVE_BUNTING, strict=False)):
        risen = (turns + index / len(NOTES_ASIDE)) % 1
        at = x + aside * across + NOTE_SWAY_PX * sin(tau * risen), y - down * (0.5 + 1.2 * risen)
        painter.icon("note", 0, *at, colour, opacity=min(1, 2 * sin(pi * risen)))


def _route_dots(layout: SeaChartLayout, start: str, end: str) -> list[list[float]]:
    """From middle to middle. The islands are drawn over the ends."""
    first, last = np.array(layout.island_middle(start)), np.array(layout.island_middle(end))
    across, down = leg = last - first
    along = np.linspace(0, 1, round(np.hypot(across, down) / ROUTE_DOT_GAP_PX))[:, None]
    bow = ROUTE_BOW * np.sign(across) * np.array([down, -across])
    dots = first + along * leg + 4 * along * (1 - along) * bow
    return [[x, y] for x, y in dots.tolist()]
