"""Model space, in metres: x is forward, y is to the model's left and z is up."""

from dataclasses import dataclass
from math import cos, sin

import numpy as np

from coven_rush.drawing.sprite import Floats

Vector = Floats


def vector(x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Vector:
    return np.array([x, y, z], dtype=np.float64)


def unit(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    return vectors / np.maximum(lengths, 1e-12)


def rotation(*, yaw: float = 0.0, pitch: float = 0.0, roll: float = 0.0) -> Floats:
    """Yaw turns the nose left, pitch lifts it, and roll lifts the left side."""
    about_z = np.array([[cos(yaw), -sin(yaw), 0], [sin(yaw), cos(yaw), 0], [0, 0, 1]])
    about_y = np.array([[cos(pitch), 0, -sin(pitch)], [0, 1, 0], [sin(pitch), 0, cos(pitch)]])
    about_x = np.array([[1, 0, 0], [0, cos(roll), -sin(roll)], [0, sin(roll), cos(roll)]])
    turned: Floats = about_z @ about_y @ about_x
    return turned


@dataclass(frozen=True)
class Placement:
    """Takes points from a part's own space to its parent's."""

    matrix: Floats
    offset: Vector

    def place(self, points: Floats) -> Floats:
        return points @ self.matrix.T + self.offset

    def around(self, inner: "Placement") -> "Placement":
        return Placement(self.matrix @ inner.matrix, self.place(inner.offset))

    def inverse(self) -> "Placement":
        matrix = np.linalg.inv(self.matrix).astype(np.float64)
        return Placement(matrix, -(matrix @ self.offset))


UNMOVED = Placement(np.eye(3), vector())
