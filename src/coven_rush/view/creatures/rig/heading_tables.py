"""The eight ways that a creature can face, counted anticlockwise from the east."""

from math import pi

import numpy as np
from numpy.typing import NDArray

from coven_rush.gfx.creature_poses import EAST, HEADING_ANGLES, NORTH, NORTH_EAST, SOUTH, SOUTH_EAST
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH
from coven_rush.gfx.rig_data import view_matrix
from coven_rush.gfx.sprite import Floats

GroundPoints = NDArray[np.complexfloating]
"""Points on the ground as complex numbers: pixels east, and pixels north."""

HEADING_COUNT = 8
HEADING_RADIANS = 2 * pi / HEADING_COUNT
BAKED_HEADING = np.array([EAST, NORTH_EAST, NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_EAST])
MIRROR = np.array([1, 1, 1, -1, -1, -1, 1, 1])
FACING_ANGLES = np.where(
    MIRROR > 0, np.take(HEADING_ANGLES, BAKED_HEADING), pi - np.take(HEADING_ANGLES, BAKED_HEADING)
)
FACING = np.exp(1j * FACING_ANGLES).astype(np.complex64)
SIDE_ON = np.abs(FACING.real)
"""For each heading, how much of a creature's length shows."""

MIRRORED_VIEWS = np.dstack([view_matrix(turn) for turn in FACING_ANGLES]).astype(np.float32)
"""A view matrix for each heading, mirrored as the pieces are.

Legs are only turned, never mirrored: a foot must stay the same foot to stay planted.
"""
MIRRORED_VIEWS[1] *= MIRROR
JOINT_VIEW = np.eye(4, dtype=np.float32)
JOINT_VIEW[1:3, 1:3] = [(GROUND_SQUASH, -HEIGHT_SQUASH), (HEIGHT_SQUASH, GROUND_SQUASH)]


def ground_points(joints: Floats) -> GroundPoints:
    """A writable view of each joint's east and north, as one complex number."""
    return joints.view(np.complex64)[..., 0]


def project_joints(joints: Floats) -> Floats:
    """Takes east, north, up and a radius to right, up, toward the viewer and that radius."""
    rows: Floats = joints.reshape(-1, 4).dot(JOINT_VIEW)
    return rows.reshape(joints.shape)
