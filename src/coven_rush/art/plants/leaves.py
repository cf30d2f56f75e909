"""Paints sprays and strands: flat shapes of one tone, whose edges are made of leaves."""

from functools import cache
from math import pi, tau

import numpy as np

from coven_rush.art.plants.curves import Oval, bend, lengths, point
from coven_rush.art.plants.easel import Easel, Paint, lifts_of
from coven_rush.content.plants import LeafStamps, leaves
from coven_rush.drawing.sprite import Floats, Ints

HANG = point(up=-0.4)
"""Added to the way that a leaf would point if it had no weight."""
STRAND_RADIUS_M = 0.2


class Leaves:
    def __init__(self, easel: Easel, name: str) -> None:
        leaf = leaves()[name]
        stamps = leaf.near if easel.is_near else leaf.far
        self._easel = easel
        self._spacing_m = stamps.spacing_px * easel.pixel_m
        self._compass = _compass(stamps)

    def spray(self, oval: Oval, paint: Paint) -> None:
        """Solid within, since leaves stamped all over would leave pinholes and read as noise."""
        easel = self._easel
        places = easel.pixels_within(oval.centre - oval.radii, oval.centre + oval.radii)
        easel.dab(places[lengths(oval.offsets(places)) < 1], paint)
        outward = self._round_the_rim(oval)
        rim = (
            oval.centre
            + outward * oval.radii
            - outward * np.maximum(outward[:, 1:], 0) * easel.pixel_m
        )
        self.stamp(rim, outward + HANG, paint)

    def strand(self, start: Floats, swing_m: float, fall_m: float, paint: Paint) -> None:
        shoulder = start + point(swing_m, -fall_m * 0.15)
        spine = bend(
            start, shoulder, start + point(swing_m, -fall_m), 2 + round(fall_m / self._spacing_m)
        )
        self._easel.spikes(spine[:-1], spine[1:], 0.07, paint)
        self._easel.spikes(spine[:1], spine[len(spine) // 2][None], 0.25, paint)
        if self._easel.is_near:
            sides = np.resize((-1, 1), len(spine))[:, None]
            self.stamp(
                spine + sides * point(0.1), sides * point(1) + point(up=-1), paint
            ) if 0 else self.stamp(
                spine + sides * point(0.06), sides * point(0) + point(up=-1), paint
            )

    def stamp(self, places: Floats, pointing: Floats, paint: Paint) -> None:
        points = len(self._compass)
        bearings = np.arctan2(pointing[:, 0], -pointing[:, 1])
        nearest = np.round(bearings / tau * points).astype(np.intp) % points
        self._easel.stamp(self._compass[nearest], places, paint)

    def _round_the_rim(self, oval: Oval) -> Floats:
        count = max(2, round(pi * oval.radii.sum() / self._spacing_m))
        angles = (np.arange(count) + self._easel.dice.uniform()) / count * tau
        return np.column_stack([np.cos(angles), np.sin(angles)])


@cache
def _compass(stamps: LeafStamps) -> Ints:
    """Eight stamps, from the one that points down round by the right."""
    down, slant, side = lifts_of(stamps.down), lifts_of(stamps.slant), lifts_of(stamps.side)
    rightward = [slant, side, np.flipud(slant)]
    leftward = [np.fliplr(stamp) for stamp in reversed(rightward)]
    return np.stack([down, *rightward, np.flipud(down), *leftward])
