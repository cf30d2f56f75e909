"""Draws the sea chart's buttons and the rows of its card, each from the origin."""

from coven_rush.content.ui.font import CAPITAL_PX
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.theme import (
    ACCENT,
    BACKDROP,
    FOCUS,
    HIGHLIGHT,
    MUTED,
    PANEL,
    PANEL_EDGE,
    SAIL_BUTTON,
    SECTION_HEADER,
    TEXT,
    TRACK,
)
from coven_rush.ui.widgets.shapes import draw_arrowhead

STEPPER_LEFT_PX = 54
ARROW_REACH_PX = 16
"""How much of each end of a row's stepper takes a click for its arrow."""
LARGE_LABEL_PX = 22
"""The least height of a button that takes the large font."""


def arrow_at(across: float, width: int) -> int:
    """-1 or 1 for a click on one of a row's arrows, or else 0."""
    if abs(across - STEPPER_LEFT_PX) < ARROW_REACH_PX / 2 + 2:
        return -1
    return int(across >= width - ARROW_REACH_PX)


def draw_row(
    painter: Painter, label: str, value: str, has_choice: bool, size: tuple[int, int], focused: bool
) -> None:
    width, height = size
    top, middle = (height - 8) // 2, (height - 1) // 2
    painter.rounded_rect(0, 0, width, height - 1, 1, FOCUS if focused else SECTION_HEADER)
    if focused:
        painter.rect(0, 1, (2, height - 3), ACCENT)
    painter.text(label, 5, top, TEXT if focused else MUTED, Align.LEFT)
    right = width - 6
    painter.text(value, (STEPPER_LEFT_PX + right) // 2, top, HIGHLIGHT if has_choice else MUTED)
    if has_choice:
        draw_arrowhead(painter, STEPPER_LEFT_PX, middle, -1, ACCENT if focused else MUTED)
        draw_arrowhead(painter, right, middle, 1, ACCENT if focused else MUTED)


def draw_sail_button(painter: Painter, label: str, size: tuple[int, int], focused: bool) -> None:
    (width, height), (lower, face, upper) = size, SAIL_BUTTON
    painter.rounded_rect(0, 0, width, height, 1, HIGHLIGHT if focused else BACKDROP)
    painter.rounded_rect(1, 1, width - 2, height - 2, 1, lower)
    if focused:
        painter.rounded_rect(1, 1, width - 2, height - 4, 1, face)
    painter.rect(2, 1, (width - 4, 1), upper if focused else face)
    large = height >= LARGE_LABEL_PX
    painter.text(label, width // 2, (height - 1 - CAPITAL_PX * (1 + large)) // 2, TEXT, large=large)
    if focused:
        draw_arrowhead(painter, 10, height // 2 - 1, 1, HIGHLIGHT)


def draw_shut_button(painter: Painter, label: str, size: tuple[int, int], focused: bool) -> None:
    width, height = size
    painter.rounded_rect(0, 0, width, height, 1, MUTED if focused else TRACK)
    painter.rounded_rect(1, 1, width - 2, height - 2, 1, BACKDROP)
    painter.icon("chart-lock", 0, (width - text_width(label)) // 2 - 3, height // 2 - 1)
    painter.text(label, width // 2 + 5, height // 2 - 4, TEXT)


def draw_back_button(painter: Painter, label: str, size: tuple[int, int], focused: bool) -> None:
    width, height = size
    painter.rounded_rect(0, 0, width, height, 1, HIGHLIGHT if focused else PANEL_EDGE)
    painter.rounded_rect(1, 1, width - 2, height - 2, 1, FOCUS if focused else PANEL)
    draw_arrowhead(painter, 8, height // 2 - 1, -1, HIGHLIGHT if focused else MUTED)
    painter.text(label, width // 2 + 4, height // 2 - 4, TEXT if focused else MUTED)
