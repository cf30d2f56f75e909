"""The chart's water: the moonlit deep, the shallows round each island, and what moves on them."""

from itertools import product
from math import pi, tau

import numpy as np

from coven_rush.art.sea_chart.ink_canvas import InkCanvas, distance_to, grown
from coven_rush.content.art.sea_chart import ChartOrnament, chart_design, chart_stamps
from coven_rush.gfx.chart_sizes import SEA_FRAMES, ChartSize
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import Mask

FORESHORTENING = 1.4
"""A pixel down the chart is this much farther than one across, as the islands are seen aslant."""
MOON_GLOW_PX = 34
"""The width of its first band of light. Each is wider than the last."""
SHALLOWS_BAND_PX = 4.5
SOUNDING_BANDS = 5.2
"""Where the dotted line of depth runs, in bands of the shallows."""
RHUMB_LINES = 8
SURF_PX = 7
WAVE_GAP_PX = (30, 17)
WAVE_CLEARANCE_PX = 7
GLITTER_PX = (26, 110)
"""The half width and the length of the moon's path."""


class ChartSea:
    """Paints the still water at once, and keeps what each frame of its motion needs."""

    def __init__(
        self,
        canvas: InkCanvas,
        size: ChartSize,
        water: Mask,
        land: Mask,
        ornaments: list[ChartOrnament],
    ) -> None:
        self._size, self._water, self._inks = size, water, chart_design().inks
        self._offshore = distance_to(land, FORESHORTENING)
        self._band_px = SHALLOWS_BAND_PX * (0.3 + 0.7 * size.fraction)
        self._places = {each.kind: size.to_pixel(each.place) for each in ornaments}
        self._surf_gaps = canvas.noise(5, 4, seed=7)
        self._ripples = canvas.noise(5, 1, seed=8), canvas.noise(5, 1, seed=9)
        self._paint_deep(canvas)
        self._paint_shallows(canvas)

    def paint_motion(self, canvas: InkCanvas, frame: int, covered: Mask) -> None:
        """`covered` marks the ornaments, which the waves keep clear of."""
        free = self._water & ~covered
        self._paint_glitter(canvas, frame, free)
        self._paint_surf(canvas, frame, free)
        deep = free & (self._offshore > len(self._inks.shallows) * self._band_px)
        self._paint_waves(canvas, frame, deep)

    def _paint_deep(self, canvas: InkCanvas) -> None:
        inks, water = self._inks, self._water
        level = 1.2 + 0.7 * canvas.noise(46, 13, seed=5)
        if moon := self._places.get("moon"):
            away = canvas.distance(*moon) / (MOON_GLOW_PX * self._size.fraction)
            level += (len(inks.deep) - 1) / (1 + (away / 2) ** 2) + 0.25 * canvas.noise(14, 2, 6)
        canvas.gradient(water, level - 0.6, inks.deep)
        if compass := self._places.get("compass"):
            right, down = canvas.columns - compass[0], canvas.rows - compass[1]
            for angle in np.arange(RHUMB_LINES) * pi / RHUMB_LINES:
                step = max(abs(np.sin(angle)), abs(np.cos(angle)))
                line = np.abs(right * np.sin(angle) - down * np.cos(angle)) < step / 2
                is_dot = np.maximum(np.abs(right), np.abs(down)) % 2 == 0
                canvas.fill(water & line & is_dot, inks.rhumb_line)

    def _paint_shallows(self, canvas: InkCanvas) -> None:
        shallows = self._inks.shallows
        level = self._offshore / self._band_px * (1 + 0.2 * canvas.noise(13, 9, seed=4))
        canvas.gradient(self._water & (level < len(shallows)), level, shallows)
        shelf = level < SOUNDING_BANDS
        is_dot = (canvas.columns + canvas.rows) % 3 == 0
        canvas.fill(self._water & grown(shelf) & ~shelf & is_dot, shallows[1])

    def _paint_surf(self, canvas: InkCanvas, frame: int, free: Mask) -> None:
        """A line of foam runs in to each beach, and grows whole as it comes."""
        _, mid, light = self._inks.wave
        run = frame / SEA_FRAMES
        reach = 1.5 + (1 - run) * SURF_PX * self._size.fraction
        inside = self._offshore < reach
        canvas.fill(free & grown(inside) & ~inside & (self._surf_gaps < 1.3 * run - 0.6), mid)
        canvas.fill(free & (self._offshore < 1.5) & (self._surf_gaps < 0.8 - run), light)

    def _paint_glitter(self, canvas: InkCanvas, frame: int, free: Mask) -> None:
        if (moon := self._places.get("moon")) is None:
            return
        across, length = (side * self._size.fraction for side in GLITTER_PX)
        along = (canvas.rows - moon[1]) / length
        aside = np.abs(canvas.columns - moon[0]) / (across * (0.6 + along.clip(0)))
        turn = tau * frame / SEA_FRAMES
        ripple = self._ripples[0] * np.cos(turn) + self._ripples[1] * np.sin(turn)
        shine = 0.6 * ripple + 0.95 - aside - 0.8 * along
        path = free & (along > 0) & (canvas.rows % 3 == 0) & (self._offshore > SURF_PX)
        canvas.fill(path & (shine > 0), self._inks.wave[0])
        canvas.fill(path & (shine > 0.25), self._inks.wave[1])
        canvas.fill(path & (shine > 0.45), self._inks.moon[1])

    def _paint_waves(self, canvas: InkCanvas, frame: int, deep: Mask) -> None:
        """Each swells and sinks where it is, at its own time."""
        rng, swell = seeded_rng("chart waves"), chart_stamps().variants("wave")
        clearance = distance_to(~deep, down_weight=2)
        across, down = WAVE_GAP_PX
        for row, column in product(*map(range, (len(deep) // down, deep.shape[1] // across))):
            x = int((column + row % 2 / 2 + rng.random() / 2) * across)
            y = int((row + rng.random() / 2) * down)
            stage = (frame + rng.integers(SEA_FRAMES)) % SEA_FRAMES
            if clearance[y, x] > WAVE_CLEARANCE_PX:
                picture = swell[stage * len(swell) // SEA_FRAMES]
                canvas.stamp(picture, x, y + 2, self._inks.wave, outlined=False)
