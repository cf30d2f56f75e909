"""The skeleton and gait that the view needs to animate a creature, measured when it is baked.

Lengths are in art pixels on the ground, and points have x forward, y to the left and z up.
"""

import zlib
from math import cos, sin

import numpy as np
from numpy.typing import NDArray

from coven_rush.content.art.creature_postures import CYCLE_STEPS
from coven_rush.gfx.creature_poses import RIG_POSES, SPINE_PIECES
from coven_rush.gfx.sprite import PITCH, Floats

RecordArray = NDArray[np.void]

MAX_LEGS = 14
MAX_VERTEBRAE = 25
KEY_COUNT = len(RIG_POSES) * CYCLE_STEPS
"""A key is one step of one pose. Keys run through every step, one pose after another."""

TRAITS = np.dtype(
    [
        ("iris", "f4", 3),
        ("look", "i4"),  # A neutral face's index in EYE_POSES.
        ("eye_size", "i4"),
        ("hat_size", "i4"),
        ("shoe_size", "i4"),
        ("foot_kind", "i4"),
        ("rigged", "i4"),  # If not, the rest is zero.
        ("legs", "i4"),
        ("vertebrae", "i4"),
        ("height", "f4"),
        ("head_radius", "f4"),
        ("stride", "f4"),  # How far one full cycle of its gait takes it.
        ("stance", "f4"),  # The fraction of that cycle for which a foot is down.
        ("lift", "f4"),  # How high a foot swings.
        ("idle_hz", "f4"),
        ("sideways", "i4"),  # It travels at right angles to the way that it faces.
        ("poses", "i4", len(RIG_POSES)),  # Whether it has each.
    ]
)

TORSO, NECK, TAIL, ARMS = range(4)
"""Indices into a key's `pivots`. Its arms are wings, pincers or flippers."""
TORSO_PITCH, STRETCH, SWELL, TAIL_LIFT, TAIL_CURL, HOP, SWAY = range(7)
"""Indices into a key's `bearing`: radians and pixels on top of what is baked into its pieces."""
PLANTED = 4
"""A key's `choices` hold the piece for each pivot, and then, at this index, whether feet walk."""
NO_PIECE = -1
HIP, BEND, ANKLE, FOOT = range(4)
"""Indices into a leg's `joints`. BEND is the way the knee points, and ANKLE is from the foot."""

LEG = np.dtype(
    [
        ("radii", "f4", 4),  # At the hip, knee, ankle and foot.
        ("bones", "f4", 2),  # The lengths of the thigh and the shin.
        ("side", "f4"),  # 1 on the left.
        ("touchdown", "f4"),  # When the foot lands, as a fraction of the gait's cycle.
        ("foot", "i4"),  # An index in PIECES.
        ("hide", "f4"),  # The first of the leg's three squares in the limb texture.
    ]
)

RIG_DATA = np.dtype(
    [
        ("traits", TRAITS),
        ("pivots", "f4", (KEY_COUNT, 4, 3)),
        ("bearing", "f4", (KEY_COUNT, 7)),
        ("choices", "i4", (KEY_COUNT, 5)),
        ("legs", LEG, MAX_LEGS),
        ("joints", "f4", (KEY_COUNT, MAX_LEGS, 4, 3)),
        ("spine", "f4", (KEY_COUNT, MAX_VERTEBRAE, 3)),
        ("girths", "f4", MAX_VERTEBRAE),
        ("growths", "i4", len(SPINE_PIECES)),  # The vertebra that bears each.
    ]
)

ZERO_DEPTH = 128
"""A piece's fourth channel holds this plus its pixels toward the viewer from its origin."""


def pack_rig_data(rig_data: RecordArray) -> bytes:
    """Compressed, as a night holds one for each creature's sheet, and most of it is unused."""
    return zlib.compress(rig_data.tobytes())


def unpack_rig_data(packed: bytes) -> np.void:
    """A sheet that has none, as a sleeping legend's has not, gets a record of zeros."""
    unpacked = zlib.decompress(packed) if packed else bytes(RIG_DATA.itemsize)
    record: np.void = np.frombuffer(unpacked, RIG_DATA)[0]
    return record


def view_matrix(turn: float) -> Floats:
    """For a heading, the matrix from forward, left and up to right, up and toward the viewer."""
    east, north = np.array([1.0, 0.0, 0.0]), np.array([0.0, sin(PITCH), -cos(PITCH)])
    forward, left = cos(turn) * east + sin(turn) * north, cos(turn) * north - sin(turn) * east
    return np.array([forward, left, np.cross(forward, left)])
