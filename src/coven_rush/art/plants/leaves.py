"""Paints sprays and strands: flat shapes of one tone, whose edges are made of leaves."""

from functools import cache
from math import pi, tau

import numpy as np

from coven_rush.art.bake_budget import DISTANCE_COST, PIXEL_COST, spend_budget
from coven_rush.art.plants.curves import Oval, bezier, lengths, point, stack_ovals, tilt_vectors
from coven_rush.art.plants.plant_canvas import Brush, PlantCanvas, stamp_steps
from coven_rush.content.art.plant_stamps import STAMP_PX, LeafStamps, leaves
from coven_rush.gfx.sprite import Floats, Ints

DOWN = point(up=-1)
MIN_LEAVES = 3
STRIP_PX = 4096
STRAND_HALF_WIDTH_M = 0.15
"""The half width where a strand leaves its spray. It tapers to one pixel."""


class LeafPainter:
    def __init__(self, canvas: PlantCanvas, name: str, droop: float = 0.4) -> None:
        leaf = leaves()[name]
        stamps = leaf.near if canvas.is_near else leaf.far
        self.spacing_m = stamps.spacing_px * canvas.pixel_m
        self.hang = DOWN * droop
        """Added to the direction in which a leaf would point if it had no weight."""
        self._canvas = canvas
        self._rotations = _rotated_stamps(stamps)

    def paint_sprays(self, ovals: list[Oval], brush: Brush) -> None:
        """Fills each oval and edges it with leaves. Leaves all over would look like noise."""
        canvas = self._canvas
        stack = stack_ovals(ovals)
        centres, radii = stack.centre, stack.radii
        # Raised a pixel, a core leaves deeper notches between the leaves along the bottom.
        cores = Oval(centres + point(up=canvas.pixel_m), radii)
        points = canvas.pixels_within(
            (centres - radii).min(axis=0), (cores.centre + radii).max(axis=0)
        )
        # A strip at a time, against only the ovals that reach it: a crown can have thousands.
        for start in range(0, len(points), STRIP_PX):
            strip = points[start : start + STRIP_PX]
            west, east = strip[0, 0] - canvas.pixel_m, strip[-1, 0] + canvas.pixel_m
            reaching = (centres[:, 0] + radii[:, 0] > west) & (centres[:, 0] - radii[:, 0] < east)
            if len(near := np.flatnonzero(reaching)):
                spend_budget(len(strip) * len(near), DISTANCE_COST)
                gaps = Oval(cores.centre[near], radii[near]).squared_distances(strip)
                inside = gaps.min(axis=1) < 1
                canvas.paint_pixels(strip[inside], brush.select(near[gaps.argmin(axis=1)[inside]]))

        counts = np.maximum(np.rint(pi * radii.sum(axis=1) / self.spacing_m), MIN_LEAVES)
        owners = np.repeat(np.arange(len(ovals)), counts.astype(np.intp))
        turns = np.arange(len(owners)) + canvas.rng.uniform(size=len(ovals))[owners]
        outward = tilt_vectors(turns / counts[owners] * tau)
        self.stamp(
            centres[owners] + outward * radii[owners], outward + self.hang, brush.select(owners)
        )

    def paint_strands(self, starts: Floats, ends: Floats, brush: Brush) -> None:
        """Each strand arches out and then hangs straight: a tapering thread with leaves."""
        longest_m = float(lengths(ends - starts).max())
        shoulders = np.column_stack([ends[:, 0], starts[:, 1]])
        # Twice as many joints as pixels, as they lie twice as far apart by the end.
        joints = 2 + round(2 * longest_m * self._canvas.scale)
        spend_budget(len(starts) * joints, PIXEL_COST)
        threads = bezier(starts[:, None], shoulders[:, None], ends[:, None], joints)
        widths = np.linspace(point(STRAND_HALF_WIDTH_M), point(), joints)
        sides = np.stack([threads + widths * side for side in (-1, -0.5, 0, 0.5, 1)])
        self._canvas.paint_pixels(sides.reshape(-1, 2), brush)
        leaves_below = (threads[..., 1] - ends[:, 1:] + self.spacing_m / 2) // self.spacing_m
        points = threads[:, 1:][np.diff(leaves_below) < 0]
        self.stamp(points, np.broadcast_to(DOWN, points.shape), brush)

    def stamp(self, points: Floats, pointing: Floats, brush: Brush) -> None:
        count = len(self._rotations)
        bearings = np.arctan2(pointing[:, 0], -pointing[:, 1])
        spend_budget(len(points) * STAMP_PX**2, DISTANCE_COST)
        nearest = np.rint(bearings / tau * count).astype(np.intp) % count
        self._canvas.stamp(self._rotations[nearest], points, brush)


@cache
def _rotated_stamps(stamps: LeafStamps) -> Ints:
    """Eight stamps, from the one that points down round by the right."""
    down, slant, side = (
        stamp_steps(stamps.down),
        stamp_steps(stamps.slant),
        stamp_steps(stamps.side),
    )
    rightward = [slant, side, np.flipud(slant)]
    leftward = [np.fliplr(stamp) for stamp in reversed(rightward)]
    return np.stack([down, *rightward, np.flipud(down), *leftward])
