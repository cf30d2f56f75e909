"""Her cloak: cloth over ribs that hang from her collar and stream in the wind."""

from math import cos, sin

import numpy as np

from coven_rush.art.modeller.model import Model
from coven_rush.art.modeller.space import vector
from coven_rush.art.witch.drapery import Cloth, Strand
from coven_rush.art.witch.dyes import dyed
from coven_rush.art.witch.rig import NECK, UP, Rig
from coven_rush.content.looks import Cloak
from coven_rush.drawing.sprite import Floats

RIBS = 7
WRAP = 1.35
"""Radians from her spine round to either edge."""
COLLAR_RADIUS = 0.36
HANGING_LENGTH = 1.9
STREAMING_LENGTH = 3.0
TAPER = 0.25
"""How much shorter its edges stream than its middle."""


def add_cloak(model: Model, rig: Rig, cloak: Cloak) -> None:
    cloth, lining = dyed("cloak", cloak.colour), dyed("lining", cloak.lining_colour)
    ribs = np.array([_rib(rig, cloak, side) for side in np.linspace(1, -1, RIBS)])
    model.add(Cloth(ribs), cloth, shade=-0.1)
    model.add(Cloth(ribs[::-1]), lining, shade=0.2)
    # Piping keeps the cloth from vanishing where it is seen edge on.
    piping = [rig.visible(0.07)]
    model.add(Strand(ribs[:, -1], piping), lining, shade=0.5)
    for edge in (ribs[0], ribs[-1]):
        model.add(Strand(edge, piping), cloth)


def _rib(rig: Rig, cloak: Cloak, side: float) -> Floats:
    """`side` runs from -1 at her right shoulder to 1 at her left."""
    pose = rig.skeleton
    outward = vector(x=-cos(WRAP * side), y=sin(WRAP * side))
    streaming = STREAMING_LENGTH * (1 - TAPER * abs(side))
    length = HANGING_LENGTH + (streaming - HANGING_LENGTH) * pose.wind
    spread = vector(x=0.05, y=0.38 + 0.7 * pose.billow - 0.15 * pose.wind)
    return rig.stream(
        rig.torso.place(NECK - UP * 0.12 + outward * COLLAR_RADIUS),
        length=length * cloak.length,
        flare=rig.heading @ (outward * spread),
        lift=-0.08 * abs(side),
        lag=side / 10,
    )
