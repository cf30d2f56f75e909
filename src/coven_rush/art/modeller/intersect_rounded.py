"""Intersects rays with all of a model's ellipsoids and round cones at once.

Each shape is a sphere that slides along an axis as it shrinks; an ellipsoid's axis has no length.
Each is tested in its own space, where the sphere is round and the rays run straight down z.
"""

from collections.abc import Sequence

import numpy as np

from coven_rush.art.modeller.fragments import Fragments, ShapeBounds
from coven_rush.art.modeller.shapes import EPSILON, Ellipsoid, RoundCone
from coven_rush.art.modeller.transforms import Transforms, Vector
from coven_rush.gfx.sprite import Floats, Ints

UNSTRETCHED = np.ones(3)
MIN_THICKNESS = 1e-5
"""An ellipsoid with no thickness at all would have a matrix that cannot be inverted."""


def intersect_rounded(
    shapes: Sequence[Ellipsoid | RoundCone], transforms: Transforms
) -> tuple[Fragments, ShapeBounds]:
    starts, ends, start_radii, end_radii, stretches = (
        np.array(column) for column in zip(*map(_as_cone, shapes), strict=True)
    )
    tips = transforms.apply(np.stack([starts, ends], axis=1))
    origins, spans = tips[:, 0], tips[:, 1] - tips[:, 0]
    stretched = transforms.matrices * np.maximum(np.abs(stretches), MIN_THICKNESS)[:, None]
    spread = stretched @ stretched.transpose(0, 2, 1)
    reach = np.sqrt(spread.diagonal(axis1=1, axis2=2)[:, None, :2])
    reach = reach * np.array([start_radii, end_radii]).T[..., None]
    bounds = ShapeBounds((tips[..., :2] - reach).min(axis=1), (tips[..., :2] + reach).max(axis=1))

    # Being triangular, this factor keeps the rays along z, and depth out of x and y.
    to_local = np.linalg.inv(np.linalg.cholesky(spread))
    axes = (to_local @ spans[..., None])[..., 0].T
    counts, right, up = bounds.rays()
    from_right, from_up = right - origins[:, 0].repeat(counts), up - origins[:, 1].repeat(counts)
    x = from_right * to_local[:, 0, 0].repeat(counts)
    y = from_right * to_local[:, 1, 0].repeat(counts) + from_up * to_local[:, 1, 1].repeat(counts)
    cones = np.array([*axes, start_radii, end_radii - start_radii])
    x, y, z, height_squared = _nearest_sphere(x, y, cones, counts)

    hits = (height_squared >= 0).nonzero()[0]
    shape = np.arange(len(shapes)).repeat(counts)[hits]
    x, y, height = x[hits], y[hits], np.sqrt(height_squared[hits])
    # Back to camera space. `zx` is how much local z a step along the camera's x makes.
    (xx, _, _), (yx, yy, _), (zx, zy, zz) = to_local.transpose(1, 2, 0).take(shape, axis=2)
    forward = (z[hits] + height - zx * from_right[hits] - zy * from_up[hits]) / zz
    normal = np.array([xx * x + yx * y + zx * height, yy * y + zy * height, zz * height])
    depth = origins[:, 2][shape] + forward
    return Fragments(shape, right[hits], up[hits], depth, normal), bounds


def _as_cone(shape: Ellipsoid | RoundCone) -> tuple[Vector, Vector, float, float, Vector]:
    """A shape's ends and their radii, the thicker first, and how its spheres are stretched."""
    if isinstance(shape, Ellipsoid):
        return shape.centre, shape.centre, 1.0, 1.0, UNSTRETCHED * shape.radii
    if shape.start_radius < shape.end_radius:
        return shape.end, shape.start, shape.end_radius, shape.start_radius, UNSTRETCHED
    return shape.start, shape.end, shape.start_radius, shape.end_radius, UNSTRETCHED


def _nearest_sphere(
    x: Floats, y: Floats, cones: Floats, counts: Ints
) -> tuple[Floats, Floats, Floats, Floats]:
    """Finds the sphere along each cone that each ray meets first.

    Returns the ray's x and y from the sphere's centre, the z of that centre, and the square of the
    sphere's height there, which is negative for a miss.
    """
    axis_x, axis_y, axis_z, radius, flare = cones
    side = axis_x**2 + axis_y**2 - flare**2
    slant = side + axis_z**2
    # The sphere stays at the start of the axis if it contains all the others, or hides them.
    slides = (slant > EPSILON) & ((side > 0) | (axis_z > 0))
    side, slant = np.where(np.abs(side) < EPSILON, EPSILON, side), np.maximum(slant, EPSILON)
    of_cones = np.array([*cones, side, axis_z / np.sqrt(slant), slides / side])
    axis_x, axis_y, axis_z, radius, flare, side, tilt, pace = of_cones.repeat(counts, axis=1)

    # The height of a sphere's surface along the ray is greatest where its derivative is zero.
    lead = radius * flare + x * axis_x + y * axis_y
    discriminant = lead * lead + side * (radius * radius - x * x - y * y)
    slid = ((lead + tilt * np.sqrt(np.maximum(discriminant, 0))) * pace).clip(0, 1)
    x, y, radius = x - slid * axis_x, y - slid * axis_y, radius + slid * flare
    return x, y, slid * axis_z, radius * radius - x * x - y * y
