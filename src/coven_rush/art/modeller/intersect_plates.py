"""Intersects rays with all of a model's flat plates at once."""

from collections.abc import Sequence

import numpy as np

from coven_rush.art.bake_budget import DISTANCE_COST, RAY_COST, spend_budget
from coven_rush.art.modeller.fragments import Fragments, ShapeBounds
from coven_rush.art.modeller.shapes import EPSILON, Plate
from coven_rush.art.modeller.transforms import Transforms, cross, normalise
from coven_rush.gfx.sprite import Floats


def intersect_plates(
    plates: Sequence[Plate], transforms: Transforms
) -> tuple[Fragments, ShapeBounds]:
    outlines = transforms.apply(_flat_outlines(plates))
    bounds = ShapeBounds(outlines[..., :2].min(axis=1), outlines[..., :2].max(axis=1))
    counts, right, up = bounds.rays()

    # A ray is inside if an odd number of edges cross its row to the right of it.
    rights, ups, _ = outlines.T
    rises = ups[1:] - ups[:-1]
    runs = (rights[1:] - rights[:-1]) / np.where(rises == 0, EPSILON, rises)
    inside = np.zeros(len(right), bool)
    for edge in np.stack([rights[:-1], ups[:-1], ups[1:], runs], axis=1):
        spend_budget(len(right), DISTANCE_COST)
        start_right, start_up, end_up, run = edge.repeat(counts, axis=1)
        spans = (start_up > up) != (end_up > up)
        inside ^= spans & (right < start_right + (up - start_up) * run)

    normals = normalise(_normals(outlines))
    normals *= np.sign(normals[:, 2:])
    plate, right, up = np.arange(len(plates)).repeat(counts)[inside], right[inside], up[inside]
    normal, level = normals.T.take(plate, axis=1), (normals * outlines[:, 0]).sum(axis=1)
    depth = (level[plate] - normal[0] * right - normal[1] * up) / np.maximum(normal[2], EPSILON)
    return Fragments(plate, right, up, depth, normal), bounds


def _flat_outlines(plates: Sequence[Plate]) -> Floats:
    """Each plate's outline, closed, and padded to one length by repeating its first corner."""
    sides = np.array([len(plate.corners) for plate in plates])
    steps = np.arange(sides.max() + 1)
    spend_budget(len(plates) * len(steps), RAY_COST)
    is_corner = steps < sides[:, None]
    corners = np.array([corner for plate in plates for corner in plate.corners], np.float64)
    outlines: Floats = corners[(sides.cumsum() - sides)[:, None] + steps * is_corner]

    # Corners that stray from their plane are pressed into it, along the axis that it most faces.
    centres = (outlines * is_corner[..., None]).sum(axis=1) / sides[:, None]
    normals, each = _normals(outlines), np.arange(len(plates))
    strays = ((outlines - centres[:, None]) * normals[:, None]).sum(axis=2)
    faced = np.abs(normals).argsort(axis=1)[:, -1]
    facing = normals[each, faced, None]
    outlines[each, :, faced] -= strays / np.where(facing == 0, EPSILON, facing)
    return outlines


def _normals(outlines: Floats) -> Floats:
    spokes = outlines - outlines[:, :1]
    return np.asarray(cross(spokes[:, :-1], spokes[:, 1:]).sum(axis=1))
