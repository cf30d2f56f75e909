"""The pointed hat."""

from math import cos, sin

import numpy as np

from coven_rush.art.modeller.model import Model
from coven_rush.art.modeller.shapes import Cylinder, Ellipsoid
from coven_rush.art.modeller.space import vector
from coven_rush.art.witch.drapery import Strand
from coven_rush.art.witch.head import at_head
from coven_rush.art.witch.rig import UP, Rig, dyed
from coven_rush.content.looks import Hat
from coven_rush.drawing.sprite import Floats

PERCH = 0.56
"""Above the middle of her head."""
TIP_TOWARD_VIEWER = 0.2
BRIM_RADIUS = 1.3
CROWN_LENGTH = 1.9
CROWN_BENDS = (0.0, 0.02, 0.08, 0.25, 0.7, 1.4, 2.0, 2.2)
"""Radians from upright of each length of the crown, from the brim to the tip."""


def add_hat(model: Model, rig: Rig, hat: Hat) -> None:
    pose = rig.skeleton
    felt, band = dyed("felt", hat.felt), dyed("band", hat.band, glow=0.9)
    perch = UP * (PERCH + pose.hat_lift_m)
    with at_head(model, rig), model.at(vector(), pitch=pose.hat_tilt_rad):
        with model.at(perch, roll=TIP_TOWARD_VIEWER):
            radius = BRIM_RADIUS * hat.brim
            model.add(Ellipsoid(vector(), radii=vector(x=radius, y=0.95, z=0.14)), felt)
            model.add(
                Cylinder(UP * 0.1, UP * 0.36, start_radius=0.62, end_radius=0.54), band, shade=0.2
            )
            spine = _spine(rig, hat)
            model.add(Strand(spine, radii=(0.5, 0.38, 0.24, 0.14, rig.visible(0.06))), felt)
            model.anchor("crown", spine[spine[:, 2].argmax()] + UP * 0.2)


def _spine(rig: Rig, hat: Hat) -> Floats:
    step = CROWN_LENGTH * hat.crown_height / len(CROWN_BENDS)
    flutter = 0.12 + 0.12 * rig.skeleton.wind
    spine = [UP * 0.3]
    for number, bend in enumerate(CROWN_BENDS):
        angle = (
            bend
            * (hat.lean + flutter * rig.ripple(lag=number / 16))
            * (1 - 0.2 * rig.skeleton.wind)
        )
        spine.append(spine[-1] + step * vector(x=-sin(angle), z=cos(angle)))
    return np.array(spine)
