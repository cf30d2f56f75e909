"""The ovals and curves that plants are laid out with, in the plane of the screen."""

from dataclasses import dataclass

import numpy as np

from coven_rush.art.modeller.transforms import normalise
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.sprite import Floats


@dataclass(frozen=True)
class Oval:
    centre: Floats
    radii: Floats

    def offsets(self, points: Floats) -> Floats:
        """The offsets of points from the centre, scaled so that the rim is at 1."""
        return (points - self.centre) / self.radii

    def squared_distances(self, points: Floats) -> Floats:
        """For a stack of ovals: a row for each point, of its squared offset from each oval."""
        right = (points[:, :1] - self.centre[:, 0]) / self.radii[:, 0]
        up = (points[:, 1:] - self.centre[:, 1]) / self.radii[:, 1]
        return np.asarray(right**2 + up**2)


def stack_ovals(ovals: list[Oval]) -> Oval:
    return Oval(np.array([oval.centre for oval in ovals]), np.array([oval.radii for oval in ovals]))


def point(right: float = 0.0, up: float = 0.0) -> Floats:
    return np.array([right, up], dtype=np.float64)


def lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2))


def bezier(start: Floats, control: Floats, end: Floats, count: int) -> Floats:
    """A curve that sets off toward `control` and arrives from it."""
    along = np.linspace(0, 1, count)[:, None]
    return (1 - along) ** 2 * start + 2 * along * (1 - along) * control + along**2 * end


def tilt_vectors(tilts: Floats) -> Floats:
    """Unit vectors so many radians to the right of straight up."""
    return np.stack([np.sin(tilts), np.cos(tilts)], axis=-1)


def arc(start: Floats, length: float, tilts: Floats) -> Floats:
    """A curve of equal strides, each with its own tilt."""
    strides = tilt_vectors(tilts) * length / len(tilts)
    return np.asarray(start + np.cumsum(strides, axis=0) - strides[0])


def curve_steps(curve: Floats) -> Floats:
    """The vector from each joint to the next. The last joint repeats the one before it."""
    strides = curve[1:] - curve[:-1]
    return np.concatenate([strides, strides[-1:]])


def tangents(curve: Floats) -> Floats:
    return normalise(curve_steps(curve))


def perpendicular(heading: Floats) -> Floats:
    return np.asarray(heading[..., ::-1] * point(1, -1))


def sunflower_points(count: int, turn: float) -> Floats:
    """Points spread evenly over the unit disc with no rows to be seen, from the rim inward."""
    seeds = np.arange(count)[::-1]
    angles = seeds * GOLDEN_ANGLE + turn
    radii = np.sqrt((seeds + 0.5) / max(count, 1))
    return np.asarray(tilt_vectors(angles) * radii[:, None])


def sphere_normals(offsets: Floats) -> Floats:
    """The normals of a unit sphere, seen at offsets from its centre."""
    toward = np.sqrt(np.maximum(1 - lengths(offsets) ** 2, 0.05))
    return normalise(np.column_stack([offsets, toward]))
