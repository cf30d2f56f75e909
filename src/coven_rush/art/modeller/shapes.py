"""The shapes that models are made of.

Ellipsoids, cones and plates come by the hundred, and are traced in batches. Any other is a
`Solid`, with its own exact test against parallel rays.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, Protocol

import numpy as np

from coven_rush.art.modeller.transforms import Vector, length_squared, normalise
from coven_rush.gfx.sprite import Floats, Mask

CUBE_CORNERS = np.array(list(product((-1.0, 1.0), repeat=3)))
EPSILON = 1e-9


class RayHits(NamedTuple):
    distance: Floats
    """Along each ray, in lengths of its direction; infinite for a miss."""
    normal: Floats

    def or_nearer(self, other: "RayHits") -> "RayHits":
        nearer = other.distance < self.distance
        normal = np.where(nearer[:, None], other.normal, self.normal)
        return RayHits(np.minimum(self.distance, other.distance), normal)


class Solid(Protocol):
    def hull(self) -> Floats:
        """Points whose bounding box holds the shape, however it is turned."""

    def hit(self, starts: Floats, direction: Vector) -> RayHits: ...


@dataclass(frozen=True)
class Ellipsoid:
    centre: Vector
    radii: Vector | float

    def contains(self, points: Floats) -> Mask:
        inside: Mask = length_squared((points - self.centre) / self.radii) <= 1.0
        return inside


@dataclass(frozen=True)
class RoundCone:
    """Two spheres and the taper that joins them."""

    start: Vector
    end: Vector
    start_radius: float
    end_radius: float


@dataclass(frozen=True)
class Plate:
    """A flat polygon seen from either side: an ear, a wing, a flag."""

    corners: Sequence[Vector]


Shape = Ellipsoid | RoundCone | Plate | Solid


@dataclass(frozen=True)
class Cylinder:
    """A cylinder with flat ends, which may taper."""

    start: Vector
    end: Vector
    start_radius: float
    end_radius: float

    def hull(self) -> Floats:
        around_start = self.start + CUBE_CORNERS * self.start_radius
        return np.vstack([around_start, self.end + CUBE_CORNERS * self.end_radius])

    def _hit_side(self, starts: Floats, direction: Vector) -> RayHits:
        length = float(np.linalg.norm(self.end - self.start))
        axis = (self.end - self.start) / length
        flare = (self.end_radius - self.start_radius) / length
        along, climb = (starts - self.start) @ axis, float(direction @ axis)
        across, drift = starts - self.start - along[:, None] * axis, direction - climb * axis
        radius, swell = self.start_radius + flare * along, flare * climb
        first, second, real = _quadratic_roots(
            float(drift @ drift) - swell * swell,
            across @ drift - radius * swell,
            length_squared(across) - radius * radius,
        )

        def on_side(distance: Floats) -> RayHits:
            height = along + distance * climb
            within = real & (height >= 0) & (height <= length)
            normal = normalise(across + distance[:, None] * drift) - flare * axis
            return RayHits(np.where(within, distance, np.inf), normal)

        return on_side(first).or_nearer(on_side(second))

    def hit(self, starts: Floats, direction: Vector) -> RayHits:
        hits = self._hit_side(starts, direction)
        for centre, radius in ((self.start, self.start_radius), (self.end, self.end_radius)):
            plane, points = _hit_plane(centre, self.end - self.start, starts, direction)
            on_lid = length_squared(points - centre) <= radius * radius
            hits = hits.or_nearer(RayHits(np.where(on_lid, plane.distance, np.inf), plane.normal))
        return hits


@dataclass(frozen=True)
class Cuboid:
    centre: Vector
    size: Vector
    rounding: float = 0.0

    def hull(self) -> Floats:
        return np.asarray(self.centre + CUBE_CORNERS * self.size / 2)

    def contains(self, points: Floats) -> Mask:
        return np.asarray((np.abs(points - self.centre) <= self.size / 2).all(axis=-1))

    def hit(self, starts: Floats, direction: Vector) -> RayHits:
        starts = starts - self.centre
        direction = np.where(np.abs(direction) < EPSILON, EPSILON, direction)
        facing = -np.sign(direction)
        entries = (facing * self.size / 2 - starts) / direction
        exits = (-facing * self.size / 2 - starts) / direction
        distance = entries.max(axis=-1)
        is_hit = distance <= exits.min(axis=-1)
        normal = np.diag(facing)[entries.argmax(axis=-1)]
        if self.rounding > 0:
            near = is_hit.nonzero()[0]
            rounded = self._hit_rounded(starts.T.take(near, axis=1).T, direction, distance[near])
            distance[near], normal[near] = rounded
        return RayHits(np.where(is_hit, distance, np.inf), normal)

    def _hit_rounded(self, starts: Floats, direction: Vector, distance: Floats) -> RayHits:
        """The sharp box is so near the rounded one that a few steps from it close the gap."""
        core, pace = np.maximum(self.size / 2 - self.rounding, 0), np.linalg.norm(direction)
        for _ in range(6):
            points = starts + (direction[:, None] * distance).T
            normal = points - np.minimum(np.maximum(points, -core), core)
            gap = np.sqrt(length_squared(normal)) - self.rounding
            distance = distance + gap / pace
        return RayHits(np.where(gap < 0.05 * self.rounding, distance, np.inf), normal)


def _quadratic_roots(
    square: float, half_linear: Floats, constant: Floats
) -> tuple[Floats, Floats, Mask]:
    """Both roots of a quadratic for each ray, and whether they are real."""
    discriminant = half_linear * half_linear - square * constant
    root = np.sqrt(np.maximum(discriminant, 0))
    square = square or EPSILON
    return (-half_linear - root) / square, (-half_linear + root) / square, discriminant >= 0


def _hit_plane(
    centre: Vector, normal: Vector, starts: Floats, direction: Vector
) -> tuple[RayHits, Floats]:
    """The hits on whichever side faces the rays, and the points hit."""
    normal = normalise(-normal if normal @ direction > 0 else normal)
    distance = (centre - starts) @ normal / min(float(normal @ direction), -EPSILON)
    points = starts + distance[:, None] * direction
    return RayHits(distance, np.broadcast_to(normal, starts.shape)), points
