"""`CardWriter`, which sets out a page of the chart's card from the top down, and its pictures."""

import numpy as np

from coven_rush.content.ui.font import CAPITAL_PX
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import WHITE, Rgb
from coven_rush.gfx.creature_poses import CREATURE_POSES
from coven_rush.gfx.sprite import SheetKey
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.rich_text import display_name, wrap_lines
from coven_rush.ui.sea_chart.layout import CardSpace
from coven_rush.ui.theme import BACKDROP, FOCUS, HIGHLIGHT, MUTED, PANEL_EDGE, TEXT, TRACK
from coven_rush.ui.widgets.shapes import fill_mask

LINE_HEIGHTS_PX = (11, 12)
TITLE_HEIGHTS_PX = (12, 21)
GAPS_PX = (2, 6)
"""Each is for a small card, and for a roomy one."""
STAR_PX = 8
STARS = 3
PORTRAIT_PX = 56
PORTRAIT_TOP_PX = 48
"""On a roomy card, under a title and two lines."""
BESIDE_PORTRAIT_PX = PORTRAIT_PX + 8
DANCE_FRAMES_PER_S = 6


class CardWriter:
    def __init__(self, painter: Painter, space: CardSpace) -> None:
        self.left = self.top = 0
        """Where the next line starts."""
        self.line_px = LINE_HEIGHTS_PX[space.is_roomy]
        self._painter, self._space = painter, space

    def title(self, text: str, kept_clear_px: int = 0) -> None:
        space = self._space
        large = space.is_roomy and text_width(text, large=True) <= space.width - kept_clear_px
        self._painter.text(text, 0, self.top + 1, HIGHLIGHT, Align.LEFT, large=large)
        self.top += TITLE_HEIGHTS_PX[space.is_roomy]

    def heading(self, text: str, aside: str = "") -> None:
        self.gap()
        start, end = text_width(text) + 3, self._space.width - text_width(aside) - 3 * bool(aside)
        self._painter.rect(start, self.top + 4, (end - start, 1), TRACK)
        self.line(f"*{text}*", aside)

    def line(self, text: str, aside: str = "", colour: Rgb = TEXT) -> None:
        """`aside` goes at the right."""
        self._painter.text(text, self.left, self.top, colour, Align.LEFT)
        self._painter.text(aside, self._space.width, self.top, MUTED, Align.RIGHT)
        self.top += self.line_px

    def paragraph(self, text: str, colour: Rgb = MUTED) -> None:
        for line in wrap_lines(text, self._space.width - self.left):
            self.line(line, colour=colour)

    def entry(self, name: str, says: str) -> None:
        """A small card runs the two together, which saves a line where `says` is long."""
        if self._space.is_roomy or text_width(says) <= self._space.width - self.left:
            self.line(name)
            self.paragraph(says)
        else:
            self.paragraph(f"{name}: {says}", TEXT)

    def beside_portrait(self, *lines: str) -> None:
        """The portrait moves, so it is drawn apart, by `draw_portrait`."""
        draw_spotlight(self._painter, 0, PORTRAIT_TOP_PX)
        self.left = BESIDE_PORTRAIT_PX
        self.top = PORTRAIT_TOP_PX + (PORTRAIT_PX - len(lines) * self.line_px) // 2 + 2
        for line in lines:
            self.line(line)
        self.left, self.top = 0, PORTRAIT_TOP_PX + PORTRAIT_PX

    def gap(self) -> None:
        self.top += GAPS_PX[self._space.is_roomy]


def species_title(species: str) -> str:
    return display_name(species).capitalize()


def draw_stars(painter: Painter, left: int, middle: int, won: int, shown: int = STARS) -> None:
    for star in range(shown):
        painter.icon("chart-star", int(star < won), left + star * STAR_PX + STAR_PX // 2, middle)


def draw_spotlight(painter: Painter, left: int, top: int) -> None:
    """The disc that a portrait stands on."""
    away = np.hypot(*np.indices((PORTRAIT_PX, PORTRAIT_PX)) - (PORTRAIT_PX - 1) / 2)
    fill_mask(painter, left, top, away < PORTRAIT_PX / 2, PANEL_EDGE)
    fill_mask(painter, left, top, away < PORTRAIT_PX / 2 - 1, FOCUS)


def portrait_sheet(species: str, level: str) -> SheetKey:
    return sheet_keys.dancer(species, level, PORTRAIT_PX - 4)


def draw_portrait(
    painter: Painter, sheet: SheetKey, left: int, top: int, seconds: float, *, met: bool = True
) -> None:
    """One that she has not met is a still silhouette."""
    frame = int(seconds * DANCE_FRAMES_PER_S) % CREATURE_POSES["dance"] if met else 0
    x, y = left + PORTRAIT_PX // 2, top + PORTRAIT_PX // 2
    painter.enlarged(sheet, "dance", x, y, 1, frame=frame, tint=WHITE if met else BACKDROP)
    if not met:
        painter.text("?", x + 1, y - CAPITAL_PX, MUTED, large=True)
