"""The overlay that shows recent frame times. It also holds the loading times for the log."""

from collections import defaultdict, deque
from statistics import median

import numpy as np

from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.theme import ACCENT, ALARM, HIGHLIGHT, MUTED, TRACK
from coven_rush.ui.widgets.menu_row import ROW_PX, Rect
from coven_rush.ui.widgets.shapes import draw_panel

MAX_SAMPLES = 150
GRAPH_PX = 30
"""The graph's height, which stands for twice the time between two refreshes of the display."""
CORNER = (8, 60)
MARGIN_PX = 6


class PerformanceOverlay:
    def __init__(self) -> None:
        self.visible = False
        self.load_s: dict[str, float] = {}
        """Seconds from the launch to each milestone of loading."""
        self._times_ms: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=MAX_SAMPLES))

    def record(self, name: str, seconds: float) -> None:
        self._times_ms[name].append(seconds * 1000)

    def summary(self) -> dict[str, tuple[float, float]]:
        """The median and the worst of each recorded timing, in milliseconds."""
        return {
            name: (round(median(times), 2), round(max(times), 2))
            for name, times in self._times_ms.items()
        }

    def draw(self, painter: Painter, refresh_hz: float) -> None:
        if not self.visible:
            return
        summary = self.summary()
        height = (len(summary) + 2) * ROW_PX + GRAPH_PX + 2 * MARGIN_PX
        draw_panel(painter, Rect(*CORNER, MAX_SAMPLES + 2 * MARGIN_PX, height), opacity=0.85)
        left, top = CORNER[0] + MARGIN_PX, CORNER[1] + MARGIN_PX
        rows = [
            (name, f"{typical:.1f}", f"{worst:.1f}") for name, (typical, worst) in summary.items()
        ]
        for name, typical, worst in [("ms", "median", "worst"), *rows]:
            painter.text(name, left, top, MUTED, Align.LEFT)
            painter.text(typical, left + MAX_SAMPLES * 2 // 3, top, HIGHLIGHT, Align.RIGHT)
            painter.text(worst, left + MAX_SAMPLES, top, HIGHLIGHT, Align.RIGHT)
            top += ROW_PX
        self._draw_graph(painter, left, top, refresh_hz)
        painter.text("*F4* saves a log", left, top + GRAPH_PX + 5, MUTED, Align.LEFT)

    def _draw_graph(self, painter: Painter, left: int, top: int, refresh_hz: float) -> None:
        frames = np.array(self._times_ms.get("frame", ())) * refresh_hz / 1000
        heights = np.ceil(frames.clip(0, 2) * GRAPH_PX / 2)
        colours = np.where(frames[:, None] > 1.5, ALARM, ACCENT)
        painter.rects(
            left + np.arange(len(heights)), top + GRAPH_PX - heights, pairs(1, heights), colours
        )
        painter.rect(left, top + GRAPH_PX // 2, (MAX_SAMPLES, 1), TRACK)
