"""The classic broom."""

from math import cos, sin, tau

import numpy as np

from coven_rush.art.modeller.model import Model
from coven_rush.art.modeller.shapes import Cylinder
from coven_rush.art.modeller.space import vector
from coven_rush.art.witch.drapery import Strand
from coven_rush.art.witch.dyes import dyed
from coven_rush.art.witch.rig import UP, Rig
from coven_rush.content.looks import Broom

SEAT_DROP = 0.22
HANDLE_AHEAD = 2.4
HANDLE_BEHIND = 1.3
HANDLE_CURL = 0.35
GRIP = 1.3
"""How far ahead the handle stays straight, for her hands."""
BOW_DROOP = 0.17
"""Of a fully bowed handle, a metre from its crest."""
BOW_CREST = 0.7
BRISTLE_LENGTH = 1.6
TUFTS = 6


def add_broom(model: Model, rig: Rig, broom: Broom, pitch: float) -> None:
    with model.at(rig.hips - UP * SEAT_DROP, yaw=rig.skeleton.turn_rad, pitch=pitch):
        along = np.linspace(-HANDLE_BEHIND, HANDLE_AHEAD, 12)
        curl = broom.bend * HANDLE_CURL * (1 - rig.skeleton.broom_bow)
        bow = BOW_DROOP * rig.skeleton.broom_bow
        arch = BOW_CREST**2 - (along - BOW_CREST) ** 2
        rise = curl * np.maximum(along - GRIP, 0) ** 2 + bow * arch
        path = np.column_stack([along * broom.length, np.zeros_like(along), rise])
        shaft, knob = rig.visible(0.1), rig.visible(0.12)
        model.add(Strand(path, radii=(shaft, shaft, shaft, knob)), dyed("wood", broom.colour))
        with model.at(path[0], pitch=2 * bow * HANDLE_BEHIND, scale=broom.bristles):
            _add_bristles(model, rig, broom)


def _add_bristles(model: Model, rig: Rig, broom: Broom) -> None:
    straw = dyed("straw", broom.bristle_colour)
    binding = Cylinder(vector(x=0.05), vector(x=-0.2), start_radius=0.22, end_radius=0.27)
    model.add(binding, dyed("binding", broom.trim_colour))
    for tuft in range(TUFTS):
        bearing = tau * tuft / TUFTS
        outward = vector(y=cos(bearing), z=sin(bearing))
        length = BRISTLE_LENGTH * (1 - 0.18 * (tuft % 2))
        flick = UP * 0.1 * rig.skeleton.wind * rig.ripple(lag=tuft / TUFTS)
        root = vector(x=-0.2) + outward * 0.08
        belly = vector(x=-length * 0.55) + outward * 0.3
        tip = vector(x=-length) + outward * 0.36 + flick
        strand = Strand(np.array([root, belly, tip]), radii=(0.13, 0.22, rig.visible(0.05)))
        model.add(strand, straw)
    model.anchor("bristles", vector(x=-BRISTLE_LENGTH))
