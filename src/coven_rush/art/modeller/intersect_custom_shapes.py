"""Intersects rays, one shape at a time, with the shapes that have their own `hit` method."""

from collections.abc import Sequence

import numpy as np

from coven_rush.art.modeller.fragments import Fragments, ShapeBounds
from coven_rush.art.modeller.shapes import Solid
from coven_rush.art.modeller.transforms import Transforms


def intersect_solids(
    solids: Sequence[Solid], transforms: Transforms
) -> tuple[Fragments, ShapeBounds]:
    hulls = [
        matrix[:2] @ solid.hull().T
        for solid, matrix in zip(solids, transforms.matrices, strict=True)
    ]
    firsts = np.cumsum([0, *(hull.shape[1] for hull in hulls[:-1])])
    low, high = (
        extreme.reduceat(np.hstack(hulls), firsts, axis=1).T + transforms.offsets[:, :2]
        for extreme in (np.minimum, np.maximum)
    )
    bounds = ShapeBounds(low, high)
    counts, right, up = bounds.rays()

    pixels = np.column_stack([right, up, np.ones(len(right))])
    distance, normal = np.empty(len(pixels)), np.empty((3, len(pixels)))
    to_local = np.linalg.inv(transforms.matrices).astype(np.float64)
    of_pixels = np.dstack([to_local[..., :2], -to_local @ transforms.offsets[..., None]])
    ends = counts.cumsum()
    for number in np.flatnonzero(counts).tolist():
        rays = slice(ends[number] - counts[number], ends[number])
        # Transposed, so that each axis is contiguous in memory, which is far faster in NumPy.
        starts = (of_pixels[number] @ pixels[rays].T).T
        hits = solids[number].hit(starts, -to_local[number, :, 2])
        distance[rays], normal[:, rays] = hits.distance, to_local[number].T @ hits.normal.T

    fragments = Fragments(np.arange(len(solids)).repeat(counts), right, up, -distance, normal)
    return fragments.take((distance < np.inf).nonzero()[0]), bounds
