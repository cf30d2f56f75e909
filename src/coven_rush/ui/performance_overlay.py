"""Where the time goes: the last few seconds of frames, and how long the loading took."""

from collections import defaultdict, deque
from statistics import median

import numpy as np

from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.ui.painter import Align, Pen
from coven_rush.ui.theme import ACCENT, ALARM, HIGHLIGHT, MUTED, TRACK
from coven_rush.ui.widgets.row import ROW_PX, Box
from coven_rush.ui.widgets.shapes import plate

KEPT = 150
GRAPH_PX = 30
"""It shows twice the time between two refreshes of the display."""
CORNER = (8, 60)
MARGIN_PX = 6


class Performance:
    def __init__(self) -> None:
        self.shown = False
        self.load_s: dict[str, float] = {}
        """From the launch to each milestone."""
        self._times_ms: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=KEPT))

    def note(self, what: str, seconds: float) -> None:
        self._times_ms[what].append(seconds * 1000)

    def figures(self) -> dict[str, tuple[float, float]]:
        """The median and the worst of each, in milliseconds."""
        return {
            what: (round(median(times), 2), round(max(times), 2))
            for what, times in self._times_ms.items()
        }

    def draw(self, pen: Pen, refresh_hz: float) -> None:
        if not self.shown:
            return
        figures = self.figures()
        height = (len(figures) + 2) * ROW_PX + GRAPH_PX + 2 * MARGIN_PX
        plate(pen, Box(*CORNER, KEPT + 2 * MARGIN_PX, height), opacity=0.85)
        left, top = CORNER[0] + MARGIN_PX, CORNER[1] + MARGIN_PX
        rows = [(what, f"{usual:.1f}", f"{worst:.1f}") for what, (usual, worst) in figures.items()]
        for what, usual, worst in [("ms", "median", "worst"), *rows]:
            pen.text(what, left, top, MUTED, Align.LEFT)
            pen.text(usual, left + KEPT * 2 // 3, top, HIGHLIGHT, Align.RIGHT)
            pen.text(worst, left + KEPT, top, HIGHLIGHT, Align.RIGHT)
            top += ROW_PX
        self._draw_graph(pen, left, top, refresh_hz)
        pen.text("*F4* saves a log", left, top + GRAPH_PX + 5, MUTED, Align.LEFT)

    def _draw_graph(self, pen: Pen, left: int, top: int, refresh_hz: float) -> None:
        frames = np.array(self._times_ms.get("frame", ())) * refresh_hz / 1000
        tall = np.ceil(frames.clip(0, 2) * GRAPH_PX / 2)
        colours = np.where(frames[:, None] > 1.5, ALARM, ACCENT)
        pen.box(left + np.arange(len(tall)), top + GRAPH_PX - tall, pairs(1, tall), colours)
        pen.box(left, top + GRAPH_PX // 2, (KEPT, 1), TRACK)
