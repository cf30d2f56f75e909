"""The life of the scroll: it opens, yearns as she nears, swells, fizzes and bursts."""

from math import sin, tau

import numpy as np

from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.vertex_layouts import SPRITE, Batch, joined, pairs
from coven_rush.ui.bedroom.layout import Layout
from coven_rush.ui.bedroom.scroll_drawing import draw_scroll, sheet_of
from coven_rush.ui.bedroom.scroll_particles import FIZZES, Fizz, burn
from coven_rush.ui.painter import Pen
from coven_rush.ui.theme import HIGHLIGHT, SCROLL_DIMMED
from coven_rush.ui.widgets.row import Box
from coven_rush.view.easing import catch_up, spring

UNROLL_S = 0.5
SWELL_S = 0.8
FIZZ_S = 0.35
BURST_S = 0.8
GENTLE_TEMPO = 0.6
USUAL_DUSK = 0.22
GENTLE_DUSK = 0.7
"""It dims as it swells: with reduced flashing, so far that the picture hardly brightens."""
YEARNING_LAG_S = 0.18
OVERSPILL = 0.25
"""Of the picture, on every side, which takes its rolls out of sight."""
HALO_RINGS = 5
MOTES = 16
MOTES_PER_S = 0.6
FIZZ_PER_S = 1.4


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
        fizz = Fizz(self._book, layout.framing.scale)
        if self.has_burst:
            age = self._since(self._burst_s) / BURST_S
            burn(
                self._pen, layout.framing.screen.picture, sheet_of(_whole(layout)), age, self._dusk
            )
            return joined(
                [self._pen.take(), fizz.flung(layout.framing.screen.picture, age)], SPRITE
            )
        swollen = min(1.0, self._since(self._chosen_s) / SWELL_S) ** 2.5
        box = self._box(layout, swollen)
        if self.is_open:
            self._draw_halo(box)
        unrolled = spring(self._since(self._open_s) / UNROLL_S)
        scroll = draw_scroll(self._pen, self._book, box, unrolled, layout.framing.scale)
        if swollen:
            self._pen.box(0, 0, layout.framing.screen.picture, SCROLL_DIMMED, self._dusk * swollen)
        count = round(MOTES * (0.4 + self.yearning) + (FIZZES - 2 * MOTES) * swollen)
        risen = self._seconds * (FIZZ_PER_S if self.is_chosen else MOTES_PER_S)
        sparks = fizz.rising(box, count * self.is_open, risen)
        return joined([scroll, self._pen.take(), sparks], SPRITE)

    @property
    def _dusk(self) -> float:
        return GENTLE_DUSK if self._gentle else USUAL_DUSK

    def _since(self, then_s: float | None) -> float:
        return 0.0 if then_s is None else self._seconds - then_s

    def _box(self, layout: Layout, swollen: float) -> Box:
        place = layout.scroll + np.subtract(_whole(layout), layout.scroll) * swollen
        if self.is_open and swollen < 1:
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
        self._pen.box(box.middle - halves, tops, size, HIGHLIGHT, 0.035 + 0.06 * self.yearning)


def _whole(layout: Layout) -> Box:
    width, height = layout.framing.screen.picture
    across, down = round(OVERSPILL * width), round(OVERSPILL * height)
    return Box(-across, -down, width + 2 * across, height + 2 * down)
