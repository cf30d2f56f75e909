"""Vectors, rotations and transforms, in metres: x is forward, y is left and z is up."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, hypot, sin
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.sprite import Floats

Vector = Floats
MIN_LENGTH = 1e-12
NEXT_AXES, LAST_AXES = np.array([1, 2, 0]), np.array([2, 0, 1])


def vector(x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Vector:
    return np.array([x, y, z], dtype=np.float64)


def length_of(span: Vector) -> float:
    return hypot(*span.tolist())


def normalise(vectors: Floats) -> Floats:
    if vectors.ndim == 1:
        return vectors / max(length_of(vectors), MIN_LENGTH)
    return vectors / np.maximum(np.sqrt(length_squared(vectors)), MIN_LENGTH)[..., None]


def length_squared(vectors: Floats) -> Floats:
    """The squared length of each vector. NumPy is slow to sum along an axis of two or three."""
    total = vectors[..., 0] * vectors[..., 0]
    for axis in range(1, vectors.shape[-1]):
        total += vectors[..., axis] * vectors[..., axis]
    return total


def cross(one: Floats, other: Floats) -> Floats:
    """As `np.cross`, whose checks cost more than the sum does on so few vectors."""
    forward: Floats = one.take(NEXT_AXES, axis=-1) * other.take(LAST_AXES, axis=-1)
    return forward - one.take(LAST_AXES, axis=-1) * other.take(NEXT_AXES, axis=-1)


@lru_cache(maxsize=4096)
def rotation(*, yaw: float = 0.0, pitch: float = 0.0, roll: float = 0.0) -> Floats:
    """Yaw turns the nose left, pitch lifts it, and roll lifts the left side."""
    about_z = np.array([[cos(yaw), -sin(yaw), 0], [sin(yaw), cos(yaw), 0], [0, 0, 1]])
    about_y = np.array([[cos(pitch), 0, -sin(pitch)], [0, 1, 0], [sin(pitch), 0, cos(pitch)]])
    about_x = np.array([[1, 0, 0], [0, cos(roll), -sin(roll)], [0, sin(roll), cos(roll)]])
    turned: Floats = about_z.dot(about_y).dot(about_x)
    turned.flags.writeable = False
    return turned


class Transform(NamedTuple):
    """Takes points from a part's own space to its parent's."""

    matrix: Floats
    offset: Vector

    def apply(self, points: Floats) -> Floats:
        placed: Floats = points @ self.matrix.T + self.offset
        return placed

    def compose(self, inner: "Transform") -> "Transform":
        return Transform(self.matrix.dot(inner.matrix), self.matrix.dot(inner.offset) + self.offset)

    def inverse(self) -> "Transform":
        matrix = np.linalg.inv(self.matrix).astype(np.float64)
        return Transform(matrix, -(matrix @ self.offset))


class Transforms(NamedTuple):
    """A transform for each of many shapes."""

    matrices: Floats
    offsets: Floats

    @classmethod
    def compose(cls, outer: Transform, inners: Sequence[Transform]) -> "Transforms":
        matrices, offsets = zip(*inners, strict=True)
        return cls(outer.matrix @ np.array(matrices), outer.apply(np.array(offsets)))

    def apply(self, points: Floats) -> Floats:
        """Transforms an array that has some rows of points for each shape."""
        return points @ self.matrices.transpose(0, 2, 1) + self.offsets[:, None]


IDENTITY = Transform(np.eye(3), vector())
