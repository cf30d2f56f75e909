"""Fades in scenery that was in view before it was baked, as it can be on a first night."""

from math import inf

import numpy as np

from coven_rush.gfx.sprite_registry import MOST_SPRITES, SpriteBook
from coven_rush.gfx.vertex_layouts import Batch

FADE_S = 0.8


class Latecomers:
    def __init__(self, book: SpriteBook) -> None:
        self._book = book
        self._missed_s = np.full(MOST_SPRITES, -inf)
        """When each sprite was last wanted and not there."""
        self._latest_s = -inf

    def fade_in(self, solids: Batch, seconds: float) -> None:
        numbers = solids["sprite"].astype(np.intp)
        there = self._book.width.take(numbers) > 0
        if not there.all():
            self._missed_s[numbers[~there]] = self._latest_s = seconds
        if seconds - self._latest_s >= FADE_S:
            return
        # What comes while the clock stands still, as it does for a photograph, was never missed.
        self._missed_s[numbers[there & (self._missed_s[numbers] == seconds)]] = -inf
        shown = np.minimum((seconds - self._missed_s[numbers]) / FADE_S, 1.0)
        solids["opacity"][there] *= shown[there]
