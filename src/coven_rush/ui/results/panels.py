"""The results' panels for the score and the best friend."""

from math import ceil

from coven_rush.content.ui.results import results_texts
from coven_rush.gfx.colour import WHITE
from coven_rush.gfx.creature_poses import CREATURE_POSES
from coven_rush.rules.clock import seconds_in
from coven_rush.ui.hud.clock import format_time
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.results.decorations import draw_beams
from coven_rush.ui.results.score import ScoreLine
from coven_rush.ui.results.summary import NightSummary
from coven_rush.ui.results.timing import FIRST_LINE_S, LINE_S, fraction_done
from coven_rush.ui.theme import (
    BACKDROP,
    FOCUS,
    FRIENDLY,
    HIGHLIGHT,
    MUTED,
    PANEL_EDGE,
    SECTION_HEADER,
    TEXT,
)
from coven_rush.ui.widgets.menu_row import Rect

PADDING_PX = 7
TOTAL_PX = 29
ICON_PX = 13
POINTS_PX = 40
TEXT_PX = 11
DANCE_FRAMES_PER_S = 5
SCORE_LABEL = "Score", HIGHLIGHT


def draw_score(
    painter: Painter, summary: NightSummary, rect: Rect, age_s: float, *, is_best: bool
) -> None:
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
    has_counted = age_s >= FIRST_LINE_S + len(lines) * LINE_S
    draw_total(painter, summary, total, rect, is_best=is_best and has_counted)


def draw_total(
    painter: Painter, summary: NightSummary, total: int, rect: Rect, *, is_best: bool
) -> None:
    """The top of a panel. A narrow one has the figure small."""
    left, right, figure = rect.left + PADDING_PX, rect.right - PADDING_PX, f"{total:,}"
    label, colour = (results_texts().winnings["best_score"], FRIENDLY) if is_best else SCORE_LABEL
    whole = f"{sum(line.points for line in summary.score_lines):,}"
    spare_px = right - left - text_width(whole, large=True) - PADDING_PX // 2
    large = spare_px >= text_width(results_texts().winnings["best_score"])
    top, time = rect.top + PADDING_PX + 5, f" in {format_time(seconds_in(summary.end.step))}"
    painter.text(label, left, top, colour, Align.LEFT)
    if not is_best and text_width(label + time) <= spare_px:
        painter.text(time, left + text_width(label), top, MUTED, Align.LEFT)
    painter.text(figure, right, top - 5 * large, HIGHLIGHT, Align.RIGHT, large=large)
    painter.rect(left, rect.top + TOTAL_PX - 2, (right - left, 1), PANEL_EDGE)


def draw_friend(
    painter: Painter, summary: NightSummary, rect: Rect, dancer_px: int, age_s: float
) -> None:
    friend, words = summary.friend, results_texts().friend
    stage = Rect(rect.left + 3, rect.top + TEXT_PX + 5, rect.width - 6, 0)
    stage = stage._replace(height=rect.bottom - stage.top - 2 * TEXT_PX - 5)
    size, centre = (stage.width, stage.height), (stage.width // 2, stage.height // 2)
    painter.rect(stage.left, stage.top, size, SECTION_HEADER)
    painter.draw_cached(draw_beams, size, centre, FOCUS, 0.25, at=(stage.left, stage.top))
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
