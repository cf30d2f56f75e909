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
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.sea_chart.card_writer import STAR_PX, STARS, draw_stars
from coven_rush.ui.sea_chart.island_page import shut_text
from coven_rush.ui.sea_chart.layout import PLATE_PX, SeaChartLayout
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

SEA_FRAMES_PER_S = 4
SHADOW_OPACITY = 0.45
LARGE_TITLE_PX = 20
"""The least height of a ribbon that takes the large font."""
ROUTE_DOT_GAP_PX = 7
ROUTE_BOW = 0.2
"""How far a leg of the route curves north, clear of the plates, for its length."""
NOTE_S = 4.0
NOTES_ASIDE = (0.15, 0.55, 0.3, 0.7)
"""In the island's radii. The witch hovers on the other side."""
NOTE_SWAY_PX = 2
PLATE_PADDING_PX = 4
LOCK_PX = 10
MOST_PLATE_SHARE = 0.3
"""Of the chart's width. A plate that would be wider leaves out how to open its island."""


class IslandStanding(NamedTuple):
    name: str
    stars: int
    is_open: bool
    opens_next: bool


def island_standings(profile: Profile) -> tuple[IslandStanding, ...]:
    shut = [name for name in tour_islands() if not profile.is_open(name)]
    return tuple(
        IslandStanding(name, profile.island(name).stars, name not in shut, name in shut[:1])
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
    """Its name, over its stars or a padlock. The next to open also says how."""
    title = tour_island(island.name).title
    caption = shut_text(island.name) if island.opens_next else ""
    if text_width(caption) > MOST_PLATE_SHARE * layout.chart.width:
        caption = ""
    title_px = text_width(title) + LOCK_PX * bool(caption)
    width = max(title_px, text_width(caption)) + 2 * PLATE_PADDING_PX
    rect, chart = layout.island_rect(island.name), layout.chart
    left = min(max(rect.centre_x - width // 2, chart.left + 3), chart.right - 3 - width)
    top, middle = rect.bottom - PLATE_PX, left + width // 2
    edge, face = TEXT if pointed else PANEL_EDGE, PANEL
    colour = TEXT if island.is_open else MUTED
    if chosen:
        edge, face, colour = HIGHLIGHT, FOCUS, HIGHLIGHT
    painter.rounded_rect(left - 1, top - 1, width + 2, PLATE_PX + 3, 0.5, BACKDROP)
    painter.rounded_rect(left, top, width, PLATE_PX + 1, 1, edge)
    painter.rounded_rect(left + 1, top + 1, width - 2, PLATE_PX - 1, 1, face)
    painter.text(title, middle + title_px // 2 + 1, top + 3, colour, Align.RIGHT)
    if island.is_open:
        draw_stars(painter, middle - STARS * STAR_PX // 2, top + 16, island.stars)
    elif caption:
        painter.icon("chart-lock", 0, middle - title_px // 2 + 3, top + 6)
        painter.text(caption, middle, top + 12, MUTED, opacity=0.8)
    else:
        painter.icon("chart-lock", 0, middle, top + 16)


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
    for index, (aside, colour) in enumerate(zip(NOTES_ASIDE, FESTIVE_BUNTING, strict=True)):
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
