"""Her cloak: cloth over ribs that hang from her collar and stream in the wind."""

from math import cos, sin

import numpy as np

from coven_rush.art.modeller.model import Model
from coven_rush.art.modeller.space import vector
from coven_rush.art.witch.drapery import Cloth
from coven_rush.art.witch.rig import NECK, UP, Rig, dyed
from coven_rush.content.looks import Cloak
from coven_rush.drawing.sprite import Floats

RIBS = 7
WRAP = 1.45
"""Radians from her spine round to either edge."""
COLLAR_RADIUS = 0.4
HANGING_LENGTH = 1.7
STREAMING_LENGTH = 2.5


def add_cloak(model: Model, rig: Rig, cloak: Cloak) -> None:
    ribs = np.array([_rib(rig, cloak, number) for number in range(RIBS)])
    model.add(Cloth(ribs), dyed("cloak", cloak.cloth))
    model.add(Cloth(ribs[::-1]), dyed("lining", cloak.lining), shade=0.5)


def _rib(rig: Rig, cloak: Cloak, number: int) -> Floats:
    pose = rig.skeleton
    bearing = WRAP * (1 - 2 * number / (RIBS - 1))
    outward = vector(x=-cos(bearing), y=sin(bearing))
    root = rig.torso.place(NECK - UP * 0.1 + outward * COLLAR_RADIUS)
    length = HANGING_LENGTH + (STREAMING_LENGTH - HANGING_LENGTH) * pose.wind
    flare = rig.heading @ (outward * vector(x=0.2, y=0.22 + 0.8 * pose.billow))
    lift = -0.22 * abs(bearing)
    return rig.stream(root, length=length * cloak.length, flare=flare, lift=lift, lag=bearing / 8)
