"""Paints sprays and strands: flat shapes of one tone, whose edges are made of leaves."""

from functools import cache
from math import pi, tau

import numpy as np

from coven_rush.art.plants.curves import Oval, bend, headings, lengths, point, tilted, to_the_right
from coven_rush.art.plants.easel import Easel, Paint, lifts_of
from coven_rush.content.plant_stamps import LeafStamps, leaves
from coven_rush.drawing.sprite import Floats, Ints

DOWN = point(up=-1)
FEWEST_LEAVES = 3
STRAND_HALF_WIDTH_M = 0.15
"""Where it leaves its spray. It tapers to one pixel."""


class Leaves:
    def __init__(self, easel: Easel, name: str, droop: float = 0.4) -> None:
        leaf = leaves()[name]
        stamps = leaf.near if easel.is_near else leaf.far
        self.spacing_m = stamps.spacing_px * easel.pixel_m
        self.hang = DOWN * droop
        """Added to the way that a leaf would point if it had no weight."""
        self._easel = easel
        self._compass = _compass(stamps)

    def spray(self, oval: Oval, paint: Paint) -> None:
        """Solid within, since leaves stamped all over would leave pinholes and read as noise."""
        easel = self._easel
        # Raised a pixel, the core leaves deeper notches between the leaves along the bottom.
        easel.dab(easel.pixels_in(Oval(oval.centre + point(up=easel.pixel_m), oval.radii)), paint)
        count = max(FEWEST_LEAVES, round(pi * oval.radii.sum() / self.spacing_m))
        angles = (np.arange(count) + easel.dice.uniform()) / count * tau
        outward = tilted(angles)
        self.stamp(oval.centre + outward * oval.radii, outward + self.hang, paint)

    def strands(self, starts: Floats, ends: Floats, paint: Paint) -> None:
        """Each arches out and then hangs plumb: a tapering thread with leaves down it."""
        longest_m = float(lengths(ends - starts).max())
        shoulders = np.column_stack([ends[:, 0], starts[:, 1]])
        # Twice as many joints as pixels, as they lie twice as far apart by the end.
        joints = 2 + round(2 * longest_m * self._easel.scale)
        threads = bend(starts[:, None], shoulders[:, None], ends[:, None], joints)
        widths = np.linspace(point(STRAND_HALF_WIDTH_M), point(), joints)
        sides = np.stack([threads + widths * side for side in (-1, -0.5, 0, 0.5, 1)])
        self._easel.dab(sides.reshape(-1, 2), paint)
        leaves_below = (threads[..., 1] - ends[:, 1:] + self.spacing_m / 2) // self.spacing_m
        places = threads[:, 1:][np.diff(leaves_below) < 0]
        self.stamp(places, np.broadcast_to(DOWN, places.shape), paint)

    def shoot(self, start: Floats, way: Floats, paint: Paint) -> None:
        """A twig that bends as the leaves hang, with a leaf to each side by turns."""
        length_m = float(lengths(way))
        end = start + way + self.hang * length_m / 2
        twig = bend(start, start + way * 0.7, end, 2 + round(2 * length_m * self._easel.scale))
        self._easel.dab(twig, paint.lifted(-1))
        stride = max(1, round(self.spacing_m * self._easel.scale))
        onward = headings(twig)[::-stride]
        sideways = to_the_right(onward) * (-1.0) ** np.arange(len(onward))[:, None]
        sideways[0] = 0
        self.stamp(twig[::-stride] + sideways * self.spacing_m / 3, onward + sideways, paint)

    def stamp(self, places: Floats, pointing: Floats, paint: Paint) -> None:
        points = len(self._compass)
        bearings = np.arctan2(pointing[:, 0], -pointing[:, 1])
        nearest = np.rint(bearings / tau * points).astype(np.intp) % points
        self._easel.stamp(self._compass[nearest], places, paint)


@cache
def _compass(stamps: LeafStamps) -> Ints:
    """Eight stamps, from the one that points down round by the right."""
    down, slant, side = lifts_of(stamps.down), lifts_of(stamps.slant), lifts_of(stamps.side)
    rightward = [slant, side, np.flipud(slant)]
    leftward = [np.fliplr(stamp) for stamp in reversed(rightward)]
    return np.stack([down, *rightward, np.flipud(down), *leftward])
