"""The points where rays strike a model's parts, and how they settle into one surface.

All is in picture space: pixels right of, above and in front of the model's origin.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from coven_rush.art.limits import RAY, charge
from coven_rush.gfx.sprite import Floats, Ints

LEVEL_PX = 1e-6
"""Of two surfaces this close, the earlier shows. Left to rounding, they would be speckled."""


class Fragments(NamedTuple):
    """One for each ray that strikes each part, hidden or not."""

    part: Ints
    right: Floats
    up: Floats
    depth: Floats
    normal: Floats
    """A row for each axis, which NumPy works through faster than a row for each fragment."""

    @classmethod
    def joined(cls, batches: Sequence["Fragments"]) -> "Fragments":
        return cls(*(np.concatenate(field, axis=-1) for field in zip(*batches, strict=True)))

    def take(self, chosen: Ints) -> "Fragments":
        return Fragments._make(field.take(chosen, axis=-1) for field in self)


class Bounds(NamedTuple):
    """For each of some shapes, a row of right and up."""

    low: Floats
    high: Floats

    def rays(self) -> tuple[Ints, Floats, Floats]:
        """How many lie within each, and then the right and up of them all, shape after shape."""
        first = np.ceil(self.low - 0.5) + 0.5
        sizes = np.floor(self.high - first) + 1
        charge(float(np.maximum(sizes, 1).prod(axis=1).sum()), RAY)
        columns, rows = sizes.astype(np.intp).T
        row_ends = rows.cumsum()
        up = (first[:, 1] - row_ends + rows).repeat(rows) + np.arange(row_ends[-1])
        lengths = columns.repeat(rows)
        starts = first[:, 0].repeat(rows) - lengths.cumsum() + lengths
        return columns * rows, starts.repeat(lengths) + np.arange(lengths.sum()), up.repeat(lengths)


def surface(fragments: Fragments, masses: Ints, melts: Floats) -> Fragments:
    """The one that shows at each pixel. For each part, give its mass's number and melt."""
    if not len(fragments.part):
        return fragments
    right, up, part = fragments.right, fragments.up, fragments.part
    pixel = ((right - right.min()) * (np.ptp(up) + 1) + up - up.min()).astype(np.intp)
    pile = pixel * (masses.max() + 1) + masses[part]
    order = (pile * len(masses) + part).argsort()
    bottoms = _run_starts(pile[order])
    melted = _melted(fragments, order, bottoms, melts)

    pixel = pixel[order[bottoms]]
    nearest = np.full(pixel[-1] + 1, -np.inf)
    np.maximum.at(nearest, pixel, melted.depth)
    in_front = (melted.depth > nearest[pixel] - LEVEL_PX).nonzero()[0]
    return melted.take(in_front[_run_starts(pixel[in_front])])


def _melted(fragments: Fragments, order: Ints, bottoms: Ints, melts: Floats) -> Fragments:
    """Makes one of each pile, which is what one mass has at one pixel, from the bottom up."""
    melted = fragments.take(order[bottoms])
    heights = np.append(bottoms[1:], len(order)) - bottoms
    piles = np.arange(len(bottoms))
    for level in range(1, heights.max()):
        piles = piles[heights[piles] > level]
        laid = order[bottoms[piles] + level]
        part, depth, below = fragments.part[laid], fragments.depth[laid], melted.depth[piles]
        melt, lead = melts[part], depth - below
        in_front = lead > LEVEL_PX
        share = in_front.astype(np.float64)
        np.divide(lead + melt, 2 * melt, out=share, where=np.abs(lead) < melt)
        for blend, axis in zip(melted.normal, fragments.normal, strict=True):
            blend[piles] += (axis[laid] - blend[piles]) * share
        melted.part[piles] = np.where(in_front, part, melted.part[piles])
        # A smooth maximum fills the crease between melted parts, so that it gets no line.
        melted.depth[piles] = np.maximum(depth, below) + melt * np.minimum(share, 1 - share) ** 2
    return melted


def _run_starts(values: Ints) -> Ints:
    """Where each run of equal values begins."""
    return np.append(True, values[1:] != values[:-1]).nonzero()[0]
