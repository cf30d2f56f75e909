"""Animates the scroll: it unrolls, glows when hovered, and when chosen swells and bursts."""

from math import sin, tau

import numpy as np

from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import SPRITE, Batch, concat_batches, pairs
from coven_rush.ui.bedroom.layout import BedroomLayout
from coven_rush.ui.bedroom.scroll_drawing import draw_scroll, parchment_rect
from coven_rush.ui.bedroom.scroll_particles import MAX_SPARKS, ScrollParticles, draw_burn
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import HIGHLIGHT, SCROLL_DIMMED
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.view.easing import ease_out_back, smoothing

UNROLL_S = 0.5
SWELL_S = 0.8
FIZZ_S = 0.35
BURST_S = 0.8
REDUCED_TEMPO = 0.6
DEFAULT_DIMMING = 0.22
REDUCED_DIMMING = 0.7
"""The scroll dims as it swells: with reduced flashing, so much that the canvas hardly brightens."""
HOVER_LAG_S = 0.18
OVERSCAN = 0.25
"""The fraction of the canvas that the swollen scroll overhangs on every side, to hide its rolls."""
HALO_RINGS = 5
MOTES = 16
MOTES_PER_S = 0.6
FIZZ_PER_S = 1.4


class ScrollAnimation:
    def __init__(self, sprites: SpriteRegistry) -> None:
        self.hover = 0.0
        """From 0 to 1 as the pointer or the witch nears the scroll."""
        self._sprites, self._painter = sprites, Painter(sprites)
        self._seconds = 0.0
        self._open_s: float | None = None
        self._chosen_s: float | None = None
        self._burst_s: float | None = None
        self._reduced_flashing = False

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
    def is_finished(self) -> bool:
        return self._seconds_since(self._burst_s) >= BURST_S

    def choose(self) -> None:
        if self.is_open and not self.is_chosen:
            self._chosen_s = self._seconds

    def update(
        self, elapsed_s: float, nearness: float, *, ready: bool, reduced_flashing: bool
    ) -> list[str]:
        """Returns the cues to play. Once chosen, the scroll waits for `ready` before it bursts."""
        self._reduced_flashing = reduced_flashing
        self._seconds += elapsed_s * (REDUCED_TEMPO if reduced_flashing and self.is_chosen else 1)
        target = 1.0 if self.is_chosen else nearness * self.is_open
        self.hover += (target - self.hover) * smoothing(elapsed_s, HOVER_LAG_S)
        if ready and not self.is_open:
            self._open_s = self._seconds
            return ["scroll-open"]
        if ready and not self.has_burst and self._seconds_since(self._chosen_s) >= SWELL_S + FIZZ_S:
            self._burst_s = self._seconds
            return ["scroll-burst"]
        return []

    def draw(self, layout: BedroomLayout) -> Batch:
        particles = ScrollParticles(self._sprites, layout.camera.scale)
        canvas_size = layout.camera.viewport.canvas_size
        if self.has_burst:
            age = self._seconds_since(self._burst_s) / BURST_S
            parchment = parchment_rect(_full_screen_rect(layout))
            draw_burn(self._painter, canvas_size, parchment, age, self._dimming)
            sparks = particles.bursting(canvas_size, age)
            return concat_batches([self._painter.flush(), sparks], SPRITE)
        growth = min(1.0, self._seconds_since(self._chosen_s) / SWELL_S) ** 2.5
        rect = self._rect(layout, growth)
        if self.is_open:
            self._draw_halo(rect)
        unrolled = ease_out_back(self._seconds_since(self._open_s) / UNROLL_S)
        scroll = draw_scroll(self._painter, self._sprites, rect, unrolled, layout.camera.scale)
        if growth:
            self._painter.rect(0, 0, canvas_size, SCROLL_DIMMED, self._dimming * growth)
        count = round(MOTES * (0.4 + self.hover) + (MAX_SPARKS - 2 * MOTES) * growth)
        lifetimes = self._seconds * (FIZZ_PER_S if self.is_chosen else MOTES_PER_S)
        sparks = particles.rising(rect, count * self.is_open, lifetimes)
        return concat_batches([scroll, self._painter.flush(), sparks], SPRITE)

    @property
    def _dimming(self) -> float:
        return REDUCED_DIMMING if self._reduced_flashing else DEFAULT_DIMMING

    def _seconds_since(self, then_s: float | None) -> float:
        return 0.0 if then_s is None else self._seconds - then_s

    def _rect(self, layout: BedroomLayout, growth: float) -> Rect:
        place = layout.scroll + np.subtract(_full_screen_rect(layout), layout.scroll) * growth
        if self.is_open and growth < 1:
            tremble = (
                0.0 if self._reduced_flashing else 1.4 * self.hover * sin(tau * 9 * self._seconds)
            )
            place[:2] += (tremble, 1.4 * sin(tau * self._seconds_since(self._open_s) / 2.4))
        return Rect(*map(round, place.tolist()))

    def _draw_halo(self, rect: Rect) -> None:
        """Rings of faint gold, each drawn as the rows of an ellipse."""
        breath = 0.08 * sin(tau * self._seconds / 2.4)
        rows = np.arange(-rect.height, rect.height, 1 + rect.height // 60)
        reaches = np.linspace(0.6, 0.85 + 0.15 * self.hover, HALO_RINGS)[:, None] + breath / 2
        spans = (reaches**2 - (rows / rect.height) ** 2).clip(0)
        halves = np.round(0.9 * rect.width * np.sqrt(spans)).ravel()
        tops = np.tile(rows, HALO_RINGS) + rect.top + rect.height // 2
        size = pairs(2 * halves, rows[1] - rows[0])
        self._painter.rects(
            rect.centre_x - halves, tops, size, HIGHLIGHT, 0.035 + 0.06 * self.hover
        )


def _full_screen_rect(layout: BedroomLayout) -> Rect:
    width, height = layout.camera.viewport.canvas_size
    across, down = round(OVERSCAN * width), round(OVERSCAN * height)
    return Rect(-across, -down, width + 2 * across, height + 2 * down)
