"""The life of the scroll: it opens, yearns as she nears, swells, fizzes and bursts."""

from math import hypot, sin, tau

import numpy as np

from coven_rush.drawing import sheets
from coven_rush.drawing.batches import SPRITE, Batch, joined, pairs, points, sprites
from coven_rush.drawing.book import SpriteBook
from coven_rush.drawing.colour import mix, rgb
from coven_rush.drawing.noise import dice_named, noise
from coven_rush.drawing.sprite import Floats
from coven_rush.ui.creator.layout import Layout
from coven_rush.ui.creator.scroll import PARCHMENT, draw_scroll
from coven_rush.ui.pen import CREAM, GOLD, NIGHT, PINK, Pen
from coven_rush.ui.widgets.row import Box
from coven_rush.view.easing import catch_up, ramp, spring

UNROLL_S = 0.5
SWELL_S = 0.8
FIZZ_S = 0.35
BURST_S = 0.8
GENTLE_TEMPO = 0.6
GENTLE_SHADE = 0.55
"""With reduced flashing it dims as it swells, so that the picture's brightness hardly changes."""
YEARNING_LAG_S = 0.18
OVERSPILL = 1.5
"""Times the picture's size, which takes its rolls out of sight."""
HALO_RINGS = 5
MOTES = 16
FIZZES = 260
SPARK_FRAMES = 4
SCORCH_ROW_PX = 2
SCORCH = ((rgb("#ffffff"), 0), (GOLD, 3), (PINK, 9), (rgb("#a8488c"), 15))
"""Each colour of the burst's edge, and how far behind the edge it starts."""
SCORCHED_PX = 19
SPARK_COLOURS = np.array([GOLD, PINK, CREAM, rgb("#b068f0")])


class Spell:
    def __init__(self, book: SpriteBook) -> None:
        self.yearning = 0.0
        """From 0, to 1 when the pointer or the witch is upon it."""
        self._book, self._pen = book, Pen(book)
        self._seconds = 0.0
        self._open_s: float | None = None
        self._chosen_s: float | None = None
        self._burst_s: float | None = None
        self._gentle = False
        self._chances = dice_named("fizz").random((3, FIZZES))
        self._sparks = book.strip(sheets.ICONS, "spark", SPARK_FRAMES)

    @property
    def is_open(self) -> bool:
        return self._open_s is not None

    @property
    def is_chosen(self) -> bool:
        return self._chosen_s is not None

    @property
    def has_burst(self) -> bool:
        return self._burst_s is not None

    @property
    def is_spent(self) -> bool:
        return self._since(self._burst_s) >= BURST_S

    def choose(self) -> None:
        if self.is_open and not self.is_chosen:
            self._chosen_s = self._seconds

    def advance(self, elapsed_s: float, nearness: float, *, ready: bool, gentle: bool) -> list[str]:
        """Gives the sounds that it calls for. Once chosen, it fizzes until the night is ready."""
        self._gentle = gentle
        self._seconds += elapsed_s * (GENTLE_TEMPO if gentle and self.is_chosen else 1)
        wanted = 1.0 if self.is_chosen else nearness * self.is_open
        self.yearning += (wanted - self.yearning) * catch_up(elapsed_s, YEARNING_LAG_S)
        if ready and not self.is_open:
            self._open_s = self._seconds
            return ["scroll-open"]
        if ready and not self.has_burst and self._since(self._chosen_s) >= SWELL_S + FIZZ_S:
            self._burst_s = self._seconds
            return ["scroll-burst"]
        return []

    def drawn(self, layout: Layout) -> Batch:
        if self.has_burst:
            return self._bursting(layout.framing.screen.picture)
        swollen = min(1.0, self._since(self._chosen_s) / SWELL_S) ** 2.5
        box = self._box(layout, swollen)
        if self.is_open:
            self._draw_halo(box)
        unrolled = spring(self._since(self._open_s) / UNROLL_S)
        scroll = draw_scroll(self._pen, self._book, box, unrolled, layout.framing.scale)
        self._dim(layout.framing.screen.picture, swollen)
        count = round(MOTES * (0.4 + self.yearning) + (FIZZES - 2 * MOTES) * swollen)
        return joined([scroll, self._pen.take(), self._fizz(box, count * self.is_open)], SPRITE)

    def _since(self, then_s: float | None) -> float:
        return 0.0 if then_s is None else self._seconds - then_s

    def _box(self, layout: Layout, swollen: float) -> Box:
        width, height = layout.framing.screen.picture
        spill = (OVERSPILL - 1) / 2
        whole = np.array([-spill * width, -spill * height, OVERSPILL * width, OVERSPILL * height])
        place = layout.scroll + (whole - layout.scroll) * swollen
        if self.is_open:
            tremble = 0.0 if self._gentle else 1.4 * self.yearning * sin(tau * 9 * self._seconds)
            place[:2] += (tremble, 1.4 * sin(tau * self._since(self._open_s) / 2.4))
        return Box(*map(round, place.tolist()))

    def _draw_halo(self, box: Box) -> None:
        """Rings of faint gold, each drawn as the rows of an ellipse."""
        breath = 0.08 * sin(tau * self._seconds / 2.4)
        rows = np.arange(-box.height, box.height, 1 + box.height // 60)
        reaches = np.linspace(0.6, 0.85 + 0.15 * self.yearning, HALO_RINGS)[:, None] + breath / 2
        spans = (reaches**2 - (rows / box.height) ** 2).clip(0)
        halves = np.round(0.9 * box.width * np.sqrt(spans)).ravel()
        tops = np.tile(rows, HALO_RINGS) + box.top + box.height // 2
        size = pairs(2 * halves, rows[1] - rows[0])
        self._pen.box(box.middle - halves, tops, size, GOLD, 0.035 + 0.06 * self.yearning)

    def _dim(self, picture: tuple[int, int], swollen: float) -> None:
        if self._gentle and swollen:
            self._pen.box(0, 0, picture, NIGHT, GENTLE_SHADE * swollen)

    def _fizz(self, box: Box, count: int) -> Batch:
        across, down, phase = self._chances[:, :count]
        age = (phase + self._seconds * (1.4 if self.is_chosen else 0.6)) % 1
        x = box.left + (1.2 * across - 0.1) * box.width
        y = box.top + (down - 0.3 * age) * box.height
        return self._sparkles(x, y, age)

    def _bursting(self, picture: tuple[int, int]) -> Batch:
        """A ragged hole burns outward from the middle, and throws sparks before it."""
        (width, height), age = picture, self._since(self._burst_s) / BURST_S
        radius = (hypot(width, height) / 2 + 40) * (0.35 * age + 0.65 * ramp(age, 0, 1))
        tops = np.arange(0, height, SCORCH_ROW_PX)
        paper = mix(PARCHMENT, NIGHT, GENTLE_SHADE * self._gentle)
        for side in (-1, 1):
            ragged = 1 + 0.07 * noise(pairs(tops / 14, 3 * age + 8 * side))
            for colour, behind_px in (*SCORCH, (paper, SCORCHED_PX)):
                reach = (radius * ragged + behind_px * min(1.0, 8 * age)) ** 2
                half = np.round(np.sqrt((reach - (tops - height / 2) ** 2).clip(0)))
                size = pairs(side * width, np.full(len(tops), SCORCH_ROW_PX))
                self._pen.box(width // 2 + side * half, tops, size, colour)
        bearing, speed, phase = self._chances
        flung = radius * (0.35 + 0.75 * speed)
        x, y = flung * np.cos(tau * bearing), flung * np.sin(tau * bearing)
        sparks = self._sparkles(x + width / 2, y + height / 2, (age * (1 + phase)).clip(0, 0.99))
        sparks["opacity"] = 1 - ramp(age, 0.7, 1)
        return joined([self._pen.take(), sparks], SPRITE)

    def _sparkles(self, x: Floats, y: Floats, age: Floats) -> Batch:
        frames = self._sparks[(age * SPARK_FRAMES).astype(np.intp)]
        tints = SPARK_COLOURS[np.arange(len(age)) % len(SPARK_COLOURS)]
        return sprites(frames, points(x, y), tint=tints)
