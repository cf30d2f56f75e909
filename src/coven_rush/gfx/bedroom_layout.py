"""What the bedroom's art and its view agree on: its sheets, and how it is turned."""

from math import pi, sqrt

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.gfx.sprite import Floats, SheetKey

WIDE_SCALES = (10, 17, 24)
"""The room is baked at whichever scale suits the canvas. The witch's face looks best at these."""
SCALES = (*WIDE_SCALES, 14)
"""A tall canvas has one more scale, at which the room fills the width of a 9:16 screen."""
SHEET_NAMES = ("trimmings", "floor", "walls", "furniture", "tree", "keepsakes")
ROOM_YAW = -pi / 4
DIAGONAL = sqrt(0.5)
TO_WORLD = np.array([[DIAGONAL, -DIAGONAL, 0], [DIAGONAL, DIAGONAL, 0], [0, 0, 1]])
FACINGS = {"south": 0.0, "east": pi / 2}
NOTE_HEIGHTS_PX = (9, 15, 22, 30, 40, 52, 68, 88, 112)
HALO_RADII_M = (0.3, 0.55, 1.0, 1.45, 2.0)
MOONBEAM_RADII_M = (0.7, 1.1, 1.45)
WOODS_WIDTH_PX = 240
"""A row of distant trees repeats after this width."""


def sheet_key(name: str, scale: int) -> SheetKey:
    return SheetKey("bedroom", name, scale)


def room_to_world(points: ArrayLike) -> Floats:
    """From the room's own east, north and up to the world's. The room is turned by `ROOM_YAW`."""
    return np.asarray(np.asarray(points) @ TO_WORLD)


def world_to_room(points: ArrayLike) -> Floats:
    return np.asarray(np.asarray(points) @ TO_WORLD.T)
