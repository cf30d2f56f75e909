"""Toasts: brief messages from the program itself, such as where a screenshot was saved."""

from coven_rush.content.ui.font import font
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.rich_text import wrap_plain
from coven_rush.ui.theme import TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel

MIN_SHOWN_S = 3.0
SECONDS_PER_CHARACTER = 0.05
MAX_WIDTH_PX = 340
MARGIN_PX = 6
FROM_TOP_PX = 46
MAX_LINES = 10
"""More would not fit the smallest canvas."""
ELLIPSIS = "…"


class Toasts:
    def __init__(self) -> None:
        self._queue: list[str] = []
        self._shown_s = 0.0

    def post(self, text: str) -> None:
        if text not in self._queue:
            self._queue.append(text)

    def update(self, elapsed_s: float) -> None:
        if not self._queue:
            return
        self._shown_s += elapsed_s
        if self._shown_s > MIN_SHOWN_S + SECONDS_PER_CHARACTER * len(self._queue[0]):
            self._queue, self._shown_s = self._queue[1:], 0.0

    def draw(self, painter: Painter, canvas_size: tuple[int, int]) -> None:
        if not self._queue:
            return
        max_width = min(MAX_WIDTH_PX, canvas_size[0] - 4 * MARGIN_PX)
        lines, line_px = wrap_plain(self._queue[0], max_width), font().line_height
        if len(lines) > MAX_LINES:
            # The middle of a long path matters least.
            half = MAX_LINES // 2
            lines = (*lines[: half - 1], ELLIPSIS, *lines[-half:])
        width = max(map(text_width, lines)) + 2 * MARGIN_PX
        rect = Rect(
            (canvas_size[0] - width) // 2, FROM_TOP_PX, width, len(lines) * line_px + MARGIN_PX + 1
        )
        draw_panel(painter, rect)
        for row, line in enumerate(lines):
            painter.text(
                line, rect.left + MARGIN_PX, rect.top + MARGIN_PX + row * line_px, TEXT, Align.LEFT
            )
