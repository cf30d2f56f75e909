"""Fades in scenery that was in view before it was baked, as it can be on a first night."""

from math import inf

import numpy as np

from coven_rush.gfx.sprite_registry import MAX_SPRITES, SpriteRegistry
from coven_rush.gfx.vertex_layouts import Batch

FADE_S = 0.8


class LateSpriteFade:
    def __init__(self, sprites: SpriteRegistry) -> None:
        self._sprites = sprites
        self._missed_s = np.full(MAX_SPRITES, -inf)
        """When each sprite was last drawn without having been baked."""
        self._latest_s = -inf

    def fade_in(self, solids: Batch, seconds: float) -> None:
        sprite_ids = solids["sprite"].astype(np.intp)
        loaded = self._sprites.width.take(sprite_ids) > 0
        if not loaded.all():
            self._missed_s[sprite_ids[~loaded]] = self._latest_s = seconds
        if seconds - self._latest_s >= FADE_S:
            return
        # A sprite that arrives while the clock stands still, as it does for a screenshot, needs no
        # fade.
        self._missed_s[sprite_ids[loaded & (self._missed_s[sprite_ids] == seconds)]] = -inf
        opacity = np.minimum((seconds - self._missed_s[sprite_ids]) / FADE_S, 1.0)
        solids["opacity"][loaded] *= opacity[loaded]
