"""Paints sprays and strands: flat shapes of one tone, whose edges are made of leaves."""

from functools import cache
from math import pi, tau

import numpy as np

from coven_rush.art.limits import DISTANCE, PIXEL, charge
from coven_rush.art.plants.curves import Oval, bend, lengths, point, stacked, tilted
from coven_rush.art.plants.easel import Easel, Paint, lifts_of
from coven_rush.content.art.plant_stamps import STAMP_PX, LeafStamps, leaves
from coven_rush.gfx.sprite import Floats, Ints

DOWN = point(up=-1)
FEWEST_LEAVES = 3
STRIP_PX = 4096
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

    def sprays(self, ovals: list[Oval], paint: Paint) -> None:
        """Solid within, since leaves stamped all over would leave pinholes and read as noise."""
        easel = self._easel
        stack = stacked(ovals)
        centres, radii = stack.centre, stack.radii
        # Raised a pixel, a core leaves deeper notches between the leaves along the bottom.
        cores = Oval(centres + point(up=easel.pixel_m), radii)
        places = easel.pixels_within(
            (centres - radii).min(axis=0), (cores.centre + radii).max(axis=0)
        )
        # A strip at a time, against only the ovals that reach it: a crown can have thousands.
        for start in range(0, len(places), STRIP_PX):
            strip = places[start : start + STRIP_PX]
            west, east = strip[0, 0] - easel.pixel_m, strip[-1, 0] + easel.pixel_m
            reaching = (centres[:, 0] + radii[:, 0] > west) & (centres[:, 0] - radii[:, 0] < east)
            if len(near := np.flatnonzero(reaching)):
                charge(len(strip) * len(near), DISTANCE)
                gaps = Oval(cores.centre[near], radii[near]).gaps(strip)
                inside = gaps.min(axis=1) < 1
                easel.dab(strip[inside], paint.of(near[gaps.argmin(axis=1)[inside]]))

        counts = np.maximum(np.rint(pi * radii.sum(axis=1) / self.spacing_m), FEWEST_LEAVES)
        owners = np.repeat(np.arange(len(ovals)), counts.astype(np.intp))
        turns = np.arange(len(owners)) + easel.dice.uniform(size=len(ovals))[owners]
        outward = tilted(turns / counts[owners] * tau)
        self.stamp(centres[owners] + outward * radii[owners], outward + self.hang, paint.of(owners))

    def strands(self, starts: Floats, ends: Floats, paint: Paint) -> None:
        """Each arches out and then hangs plumb: a tapering thread with leaves down it."""
        longest_m = float(lengths(ends - starts).max())
        shoulders = np.column_stack([ends[:, 0], starts[:, 1]])
        # Twice as many joints as pixels, as they lie twice as far apart by the end.
        joints = 2 + round(2 * longest_m * self._easel.scale)
        charge(len(starts) * joints, PIXEL)
        threads = bend(starts[:, None], shoulders[:, None], ends[:, None], joints)
        widths = np.linspace(point(STRAND_HALF_WIDTH_M), point(), joints)
        sides = np.stack([threads + widths * side for side in (-1, -0.5, 0, 0.5, 1)])
        self._easel.dab(sides.reshape(-1, 2), paint)
        leaves_below = (threads[..., 1] - ends[:, 1:] + self.spacing_m / 2) // self.spacing_m
        places = threads[:, 1:][np.diff(leaves_below) < 0]
        self.stamp(places, np.broadcast_to(DOWN, places.shape), paint)

    def stamp(self, places: Floats, pointing: Floats, paint: Paint) -> None:
        points = len(self._compass)
        bearings = np.arctan2(pointing[:, 0], -pointing[:, 1])
        charge(len(places) * STAMP_PX**2, DISTANCE)
        nearest = np.rint(bearings / tau * points).astype(np.intp) % points
        self._easel.stamp(self._compass[nearest], places, paint)


@cache
def _compass(stamps: LeafStamps) -> Ints:
    """Eight stamps, from the one that points down round by the right."""
    down, slant, side = lifts_of(stamps.down), lifts_of(stamps.slant), lifts_of(stamps.side)
    rightward = [slant, side, np.flipud(slant)]
    leftward = [np.fliplr(stamp) for stamp in reversed(rightward)]
    return np.stack([down, *rightward, np.flipud(down), *leftward])
