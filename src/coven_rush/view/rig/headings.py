"""The eight ways that a creature can face, counted anticlockwise from the east."""

from math import pi

import numpy as np
from numpy.typing import NDArray

from coven_rush.drawing.build import view_of
from coven_rush.drawing.creature_poses import EAST, NORTH, NORTH_EAST, SOUTH, SOUTH_EAST, TURNS
from coven_rush.drawing.projection import GROUND_SQUASH, HEIGHT_SQUASH
from coven_rush.drawing.sprite import Floats

Places = NDArray[np.complex128]
"""Pixels east and north."""

WAYS = 8
EIGHTH = 2 * pi / WAYS
BAKED = np.array([EAST, NORTH_EAST, NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_EAST])
MIRROR = np.array([1, 1, 1, -1, -1, -1, 1, 1])
TURN = np.where(MIRROR > 0, np.take(TURNS, BAKED), pi - np.take(TURNS, BAKED))
FACING = np.exp(1j * TURN)
SIDE_ON = np.abs(FACING.real)
"""How much of its length shows."""

VIEWS = np.array([view_of(turn) for turn in TURN], np.float32)
MIRRORED_VIEWS = VIEWS.copy()
"""Pieces are mirrored, where legs only turn: a foot must stay the same foot to stay planted."""
MIRRORED_VIEWS[:, 1] *= MIRROR[:, None]


def seen(places: Places, heights: Floats | float) -> Floats:
    """Rows of pixels right, up and toward the viewer."""
    rows = np.empty((*places.shape, 3))
    rows[..., 0] = places.real
    rows[..., 1] = GROUND_SQUASH * places.imag + HEIGHT_SQUASH * heights
    rows[..., 2] = GROUND_SQUASH * heights - HEIGHT_SQUASH * places.imag
    return rows
