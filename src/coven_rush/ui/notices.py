"""A line or two from the program itself, such as where a screenshot went."""

from coven_rush.content.ui.font import font
from coven_rush.ui.painter import Align, Pen, text_width
from coven_rush.ui.rich_text import wrapped
from coven_rush.ui.theme import TEXT
from coven_rush.ui.widgets.row import Box
from coven_rush.ui.widgets.shapes import plate

SHORTEST_S = 3.0
READING_S_PER_LETTER = 0.05
WIDEST_PX = 340
MARGIN_PX = 6
FROM_TOP_PX = 46
MOST_LINES = 10
"""More would not fit the smallest picture."""
LEFT_OUT = "…"


class Notices:
    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._shown_s = 0.0

    def post(self, words: str) -> None:
        if words not in self._waiting:
            self._waiting.append(words)

    def advance(self, elapsed_s: float) -> None:
        if not self._waiting:
            return
        self._shown_s += elapsed_s
        if self._shown_s > SHORTEST_S + READING_S_PER_LETTER * len(self._waiting[0]):
            self._waiting, self._shown_s = self._waiting[1:], 0.0

    def draw(self, pen: Pen, picture: tuple[int, int]) -> None:
        if not self._waiting:
            return
        widest_px = min(WIDEST_PX, picture[0] - 4 * MARGIN_PX)
        lines, line_px = wrapped(self._waiting[0], widest_px), font().line_height
        if len(lines) > MOST_LINES:
            # The middle of a path says least.
            half = MOST_LINES // 2
            lines = (*lines[: half - 1], LEFT_OUT, *lines[-half:])
        width = max(map(text_width, lines)) + 2 * MARGIN_PX
        box = Box(
            (picture[0] - width) // 2, FROM_TOP_PX, width, len(lines) * line_px + MARGIN_PX + 1
        )
        plate(pen, box)
        for row, line in enumerate(lines):
            pen.text(
                line, box.left + MARGIN_PX, box.top + MARGIN_PX + row * line_px, TEXT, Align.LEFT
            )
