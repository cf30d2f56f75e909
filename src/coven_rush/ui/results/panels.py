"""The results' panels for the score and the best friend."""

from math import ceil

import numpy as np

from coven_rush.content.ui.results import results_texts
from coven_rush.gfx.colour import WHITE
from coven_rush.gfx.creature_poses import CREATURE_POSES
from coven_rush.rules.clock import seconds_in
from coven_rush.ui.hud.clock import format_time
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.results.score import ScoreLine
from coven_rush.ui.results.summary import NightSummary
from coven_rush.ui.results.timing import FIRST_LINE_S, LINE_S, fraction_done
from coven_rush.ui.theme import BACKDROP, FOCUS, HIGHLIGHT, MUTED, PANEL_EDGE, SECTION_HEADER, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import fill_mask

PADDING_PX = 7
TOTAL_PX = 29
ICON_PX = 13
POINTS_PX = 38
TEXT_PX = 11
BEAMS = 12
DANCE_FRAMES_PER_S = 5


def draw_score(painter: Painter, summary: NightSummary, rect: Rect, age_s: float) -> None:
    """Each line counts up in turn, and the total with it."""
    lines = summary.score_lines
    left, right = rect.left + PADDING_PX, rect.right - PADDING_PX
    row_px = (rect.height - TOTAL_PX - PADDING_PX // 2) // len(lines)
    total = 0
    for row, line in enumerate(lines):
        fraction = fraction_done(age_s, FIRST_LINE_S + row * LINE_S, LINE_S)
        counted = line._replace(number=ceil(line.number * fraction))
        total += counted.points
        top = rect.top + TOTAL_PX + row * row_px + (row_px - PADDING_PX) // 2
        opacity = 0.0 if fraction == 0 else 1.0 if line.number else 0.6
        painter.draw_cached(_draw_line, counted, right - left, at=(left, top), opacity=opacity)
    heading = f"*Score* in {format_time(seconds_in(summary.end.step))}"
    painter.text(heading, left, rect.top + PADDING_PX + 5, MUTED, Align.LEFT)
    painter.text(f"{total:,}", right, rect.top + PADDING_PX, HIGHLIGHT, Align.RIGHT, large=True)
    painter.rect(left, rect.top + TOTAL_PX - 2, (right - left, 1), PANEL_EDGE)


def draw_friend(
    painter: Painter, summary: NightSummary, rect: Rect, dancer_px: int, age_s: float
) -> None:
    friend, words = summary.friend, results_texts().friend
    stage = Rect(rect.left + 3, rect.top + TEXT_PX + 5, rect.width - 6, 0)
    stage = stage._replace(height=rect.bottom - stage.top - 2 * TEXT_PX - 5)
    painter.draw_cached(_draw_beams, stage.width, stage.height, at=(stage.left, stage.top))
    x, y = stage.centre_x, stage.top + stage.height // 2
    frame = int(age_s * DANCE_FRAMES_PER_S) % CREATURE_POSES["dance"] if friend else 0
    tint = WHITE if friend else BACKDROP
    painter.enlarged(summary.dancer_sheet(dancer_px), "dance", x, y, 1, frame=frame, tint=tint)
    painter.text("Best friend", x, rect.top + 5, HIGHLIGHT)
    painter.text(friend.name if friend else words["nobody"], x, stage.bottom + 4, TEXT)
    caption = friend.caption if friend else words["to_leash"]
    painter.text(caption, x, stage.bottom + 4 + TEXT_PX, MUTED)


def _draw_line(painter: Painter, line: ScoreLine, width: int) -> None:
    caption = results_texts().score_lines[line.name]
    painter.icon(caption.icon, 0, ICON_PX // 2 - 2, 3)
    painter.text(caption.label, ICON_PX, 0, TEXT, Align.LEFT)
    product = f"{line.number}\N{MULTIPLICATION SIGN}{line.points_each}"
    painter.text(product, width - POINTS_PX, 0, MUTED, Align.RIGHT)
    painter.text(f"{line.points:,}", width, 0, HIGHLIGHT, Align.RIGHT)


def _draw_beams(painter: Painter, width: int, height: int) -> None:
    down, right = np.ogrid[:height, :width]
    turn = np.arctan2(down - height // 2, right - width // 2) / (2 * np.pi)
    painter.rect(0, 0, (width, height), SECTION_HEADER)
    fill_mask(painter, 0, 0, (turn * BEAMS + 0.25) % 1 < 0.5, FOCUS)
