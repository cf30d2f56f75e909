"""Stamps leaves that point the way they grow."""

from functools import cache

import numpy as np

from coven_rush.art.plants.easel import Easel, Paint, lifts_of
from coven_rush.content.plants import LeafStamps, leaves
from coven_rush.drawing.sprite import Floats, Ints


class Leaves:
    def __init__(self, easel: Easel, name: str) -> None:
        leaf = leaves()[name]
        stamps = leaf.near if easel.is_near else leaf.far
        self.spacing_m = stamps.spacing_px * easel.pixel_m
        self._easel = easel
        self._compass = _compass(stamps)

    def count_over(self, area_m2: float) -> int:
        return max(1, round(area_m2 / self.spacing_m**2))

    def stamp(self, places: Floats, pointing: Floats, paint: Paint) -> None:
        points = len(self._compass)
        bearings = np.arctan2(pointing[:, 0], -pointing[:, 1])
        nearest = np.round(bearings / (2 * np.pi) * points).astype(np.intp) % points
        self._easel.stamp(self._compass[nearest], places, paint)


@cache
def _compass(stamps: LeafStamps) -> Ints:
    """Eight stamps, from the one that points down round by the right."""
    down, slant, side = lifts_of(stamps.down), lifts_of(stamps.slant), lifts_of(stamps.side)
    rightward = [slant, side, np.flipud(slant)]
    leftward = [np.fliplr(stamp) for stamp in reversed(rightward)]
    return np.stack([down, *rightward, np.flipud(down), *leftward])
