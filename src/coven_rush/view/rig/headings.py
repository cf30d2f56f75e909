"""The eight ways that a creature can face, counted anticlockwise from the east."""

from math import pi

import numpy as np

from coven_rush.drawing.build import view_of
from coven_rush.drawing.creature_poses import EAST, NORTH, NORTH_EAST, SOUTH, SOUTH_EAST, TURNS
from coven_rush.drawing.projection import GROUND_SQUASH, HEIGHT_SQUASH

WAYS = 8
EIGHTH = 2 * pi / WAYS
BAKED = np.array([EAST, NORTH_EAST, NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_EAST])
MIRROR = np.array([1, 1, 1, -1, -1, -1, 1, 1])
TURN = np.where(MIRROR > 0, np.take(TURNS, BAKED), pi - np.take(TURNS, BAKED))
SIDE_ON = np.abs(np.cos(TURN))
"""How much of its length shows."""

VIEWS = np.array([view_of(turn) for turn in TURN], np.float32)
MIRRORED_VIEWS = VIEWS.copy()
"""Pieces are mirrored, where legs only turn: a foot must stay the same foot to stay planted."""
MIRRORED_VIEWS[:, 1] *= MIRROR[:, None]

GROUND = np.array([[1, 0, 0], [0, GROUND_SQUASH, -HEIGHT_SQUASH]], np.float32)
"""Takes pixels east and north to right, up and toward the viewer."""
UP = VIEWS[0, 2]
