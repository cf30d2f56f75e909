"""Two shapes for things that flow: a strand of hair or straw, and a sheet of cloth."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil

import numpy as np

from coven_rush.art.modeller.shapes import CUBE_CORNERS, EPSILON, RayHits
from coven_rush.art.modeller.transforms import Vector, cross
from coven_rush.gfx.sprite import Floats, Ints, Mask

MIN_GAP = 0.065
"""Metres between spheres. Thick strands space them wider, by `GAP_FRACTION` of their radius."""
GAP_FRACTION = 0.25
MAX_SPHERES = 128


@dataclass(frozen=True)
class SphereChain:
    """Overlapping spheres. However many there are, they are traced in one go."""

    centres: Floats
    radii: Floats

    def hull(self) -> Floats:
        corners = self.centres[:, None] + CUBE_CORNERS * self.radii[:, None, None]
        return np.asarray(corners.reshape(-1, 3))

    def hit(self, starts: Floats, direction: Vector) -> RayHits:
        stride = float(direction @ direction) ** 0.5
        ahead = direction / stride
        start_depth, centre_depth = starts @ ahead, self.centres @ ahead
        rays = starts - start_depth[:, None] * ahead
        spheres = self.centres - centre_depth[:, None] * ahead
        # One product gives each sphere's radius squared, less its distance from each ray squared.
        of_rays = np.column_stack([rays, (rays * rays).sum(axis=1), np.ones(len(rays))])
        slack = self.radii**2 - (spheres * spheres).sum(axis=1)
        discriminant = of_rays @ np.vstack([2 * spheres.T, np.full(len(spheres), -1.0), slack])
        ray, sphere = _hit_pairs(discriminant > 0)
        entries = centre_depth[sphere] - np.sqrt(discriminant[ray, sphere])
        entry, first = _nearest_hits(len(rays), ray, sphere, entries)
        points = rays + np.where(entry < np.inf, entry, 0)[:, None] * ahead
        return RayHits((entry - start_depth) / stride, points - self.centres[first])


def strand(path: Floats, radii: Sequence[float], *, curved: bool = False) -> SphereChain:
    """Spheres along a path. Its points and its radii are each spread evenly from end to end."""
    steps = path[1:] - path[:-1]
    longest = float((steps * steps).sum(axis=1).max(initial=0.0)) ** 0.5
    gap = max(MIN_GAP, GAP_FRACTION * sum(radii) / len(radii))
    count = min(MAX_SPHERES, ceil(longest / gap) * len(steps) + 1)
    return SphereChain(
        _spline_weights(len(path), count, curved) @ path,
        _spline_weights(len(radii), count, False) @ radii,
    )


def merge_strands(strands: Iterable[SphereChain]) -> SphereChain:
    centres, radii = zip(*((chain.centres, chain.radii) for chain in strands), strict=True)
    return SphereChain(np.concatenate(centres), np.concatenate(radii))


@dataclass(frozen=True)
class Cloth:
    """One side of a sheet stretched over ribs. Reverse the ribs for the other side."""

    ribs: Floats
    """A row of points for each rib."""

    def hull(self) -> Floats:
        return self.ribs.reshape(-1, 3)

    def hit(self, starts: Floats, direction: Vector) -> RayHits:
        corner, first_edge, second_edge = self._triangles()
        normal = cross(first_edge, second_edge)
        facing = -normal @ direction
        seen = np.flatnonzero(facing > EPSILON)
        rays = np.column_stack([starts, np.ones(len(starts))])

        def gauge(axis: Floats) -> Floats:
            """Measures a ray along an axis of each seen triangle, from its corner."""
            offsets = -(corner * axis).sum(axis=1)
            return np.asarray(np.vstack([axis.T, offsets])[:, seen] / facing[seen])

        first = rays @ gauge(cross(direction, second_edge))
        second = rays @ gauge(cross(first_edge, direction))
        ray, triangle = _hit_pairs((first >= 0) & (second >= 0) & (first + second <= 1))
        distances = (rays[ray] * gauge(normal).T[triangle]).sum(axis=1)
        distance, nearest = _nearest_hits(len(rays), ray, seen[triangle], distances)
        return RayHits(distance, normal[nearest])

    def _triangles(self) -> tuple[Floats, Floats, Floats]:
        """A corner and two edges of each triangle. Every panel is cut from two opposite corners."""
        halves = np.stack([self.ribs, self.ribs[::-1, ::-1]])
        corner = halves[:, :-1, :-1]
        along, across = halves[:, :-1, 1:] - corner, halves[:, 1:, :-1] - corner
        return corner.reshape(-1, 3), along.reshape(-1, 3), across.reshape(-1, 3)


def _hit_pairs(meets: Mask) -> tuple[Ints, Ints]:
    """The ray and the part of each hit. Few rays hit any one part, so what follows is cheap."""
    ray, part = np.divmod(np.flatnonzero(meets), max(1, meets.shape[1]))
    return ray, part


def _nearest_hits(rays: int, ray: Ints, part: Ints, distances: Floats) -> tuple[Floats, Ints]:
    """For each ray, the distance to its first hit, and the part that it hits."""
    nearest, first = np.full(rays, np.inf), np.zeros(rays, np.intp)
    np.minimum.at(nearest, ray, distances)
    winners = distances == nearest[ray]
    first[ray[winners]] = part[winners]
    return nearest, first


@cache
def _spline_weights(knots: int, count: int, curved: bool) -> Floats:
    """The weight of each knot in each of `count` samples. The curve is Catmull and Rom's."""
    positions = np.linspace(0, knots - 1, count)
    beyond = np.arange(-1, knots + 1)
    gaps = np.abs(positions[:, None] - beyond)
    if curved:
        inner, outer = (1.5 * gaps - 2.5) * gaps**2 + 1, (1 - gaps) * (2 - gaps) ** 2 / 2
        weights = np.where(gaps <= 1, inner, outer * (gaps < 2))
    else:
        weights = np.maximum(1 - gaps, 0)
    extended = np.pad(np.eye(knots), ((1, 1), (0, 0)), "reflect", reflect_type="odd")
    return np.asarray(weights @ extended)
