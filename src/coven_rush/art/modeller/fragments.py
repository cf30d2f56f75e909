"""Fragments, the points where rays hit a model's parts, and how they resolve into a surface.

Coordinates are in camera space: pixels right of, above and in front of the model's origin.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from coven_rush.art.bake_budget import RAY_COST, spend_budget
from coven_rush.gfx.sprite import Floats, Ints

DEPTH_EPSILON_PX = 1e-6
"""Of two surfaces this close, the earlier one shows. Rounding would otherwise speckle them."""


class Fragments(NamedTuple):
    """One fragment for each ray that hits each part, whether or not it is hidden."""

    part: Ints
    right: Floats
    up: Floats
    depth: Floats
    normal: Floats
    """A row for each axis, which NumPy works through faster than a row for each fragment."""

    @classmethod
    def concatenate(cls, batches: Sequence["Fragments"]) -> "Fragments":
        return cls(*(np.concatenate(field, axis=-1) for field in zip(*batches, strict=True)))

    def take(self, chosen: Ints) -> "Fragments":
        return Fragments._make(field.take(chosen, axis=-1) for field in self)


class ShapeBounds(NamedTuple):
    """The bounding boxes of some shapes, with a row of right and up for each corner."""

    low: Floats
    high: Floats

    def rays(self) -> tuple[Ints, Floats, Floats]:
        """The count of rays in each box, then the right and up of every ray, box after box."""
        first = np.ceil(self.low - 0.5) + 0.5
        sizes = np.floor(self.high - first) + 1
        spend_budget(float(np.maximum(sizes, 1).prod(axis=1).sum()), RAY_COST)
        columns, rows = sizes.astype(np.intp).T
        row_ends = rows.cumsum()
        up = (first[:, 1] - row_ends + rows).repeat(rows) + np.arange(row_ends[-1])
        lengths = columns.repeat(rows)
        starts = first[:, 0].repeat(rows) - lengths.cumsum() + lengths
        return columns * rows, starts.repeat(lengths) + np.arange(lengths.sum()), up.repeat(lengths)


def visible_fragments(fragments: Fragments, groups: Ints, blends: Floats) -> Fragments:
    """The fragment that shows at each pixel. `groups` and `blends` have a value for each part."""
    if not len(fragments.part):
        return fragments
    right, up, part = fragments.right, fragments.up, fragments.part
    pixel = ((right - right.min()) * (np.ptp(up) + 1) + up - up.min()).astype(np.intp)
    stack = pixel * (groups.max() + 1) + groups[part]
    order = (stack * len(groups) + part).argsort()
    bottoms = _run_starts(stack[order])
    blended = _blend_groups(fragments, order, bottoms, blends)

    pixel = pixel[order[bottoms]]
    nearest = np.full(pixel[-1] + 1, -np.inf)
    np.maximum.at(nearest, pixel, blended.depth)
    in_front = (blended.depth > nearest[pixel] - DEPTH_EPSILON_PX).nonzero()[0]
    return blended.take(in_front[_run_starts(pixel[in_front])])


def _blend_groups(fragments: Fragments, order: Ints, bottoms: Ints, blends: Floats) -> Fragments:
    """Blends each stack into one fragment. A stack is one blend group's fragments at one pixel."""
    blended = fragments.take(order[bottoms])
    heights = np.append(bottoms[1:], len(order)) - bottoms
    stacks = np.arange(len(bottoms))
    for level in range(1, heights.max()):
        stacks = stacks[heights[stacks] > level]
        layer = order[bottoms[stacks] + level]
        part, depth, below = fragments.part[layer], fragments.depth[layer], blended.depth[stacks]
        blend_px, lead = blends[part], depth - below
        in_front = lead > DEPTH_EPSILON_PX
        fraction = in_front.astype(np.float64)
        np.divide(lead + blend_px, 2 * blend_px, out=fraction, where=np.abs(lead) < blend_px)
        for blended_axis, axis in zip(blended.normal, fragments.normal, strict=True):
            blended_axis[stacks] += (axis[layer] - blended_axis[stacks]) * fraction
        blended.part[stacks] = np.where(in_front, part, blended.part[stacks])
        # A smooth maximum fills the crease between blended parts, so that it gets no line.
        blended.depth[stacks] = (
            np.maximum(depth, below) + blend_px * np.minimum(fraction, 1 - fraction) ** 2
        )
    return blended


def _run_starts(values: Ints) -> Ints:
    """Where each run of equal values begins."""
    return np.append(True, values[1:] != values[:-1]).nonzero()[0]
