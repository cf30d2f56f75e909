"""The pointed hat."""

from math import cos, sin

import numpy as np

from coven_rush.art.modeller.model import Model
from coven_rush.art.modeller.shapes import Cylinder, Ellipsoid
from coven_rush.art.modeller.space import vector
from coven_rush.art.witch.drapery import Strand
from coven_rush.art.witch.dyes import dyed
from coven_rush.art.witch.head import at_head
from coven_rush.art.witch.rig import UP, Rig
from coven_rush.content.looks import Hat
from coven_rush.drawing.sprite import Floats

PERCH = vector(y=-0.3, z=0.63)
"""Above the middle of her head, and near enough that her hair stays under the brim."""
TIPPED_TO_VIEWER = 0.17
BRIM_REACH = 1.15
BRIM_WIDTHS = (0.3, 0.7, 0.9, 0.95, 0.9, 0.7, 0.3)
BRIM_THICKNESS = 0.13
BRIM_DROOP = 0.22
CROWN_LENGTH = 1.78
CROWN_RADII = (0.54, 0.35, 0.22, 0.14, 0.06)
CROWN_BENDS = (0.0, 0.1, 0.25, 0.7, 1.4, 2.0, 2.3, 1.9)
"""Radians from upright of each length of the crown, from the brim to the tip."""
LOST_HEIGHT = 0.15
LOST_TILT = -0.16
LOST_BRIM_REACH = 1.3


def add_hat(model: Model, rig: Rig, hat: Hat) -> None:
    pose = rig.skeleton
    with (
        at_head(model, rig),
        model.at(vector(), pitch=pose.hat_tilt_rad),
        model.at(PERCH + UP * pose.hat_lift_m, roll=TIPPED_TO_VIEWER),
    ):
        _add_brim(model, rig, hat)
        _add_crown(model, rig, hat)


def add_lost_hat(model: Model, rig: Rig, hat: Hat) -> None:
    """Seen from above like anything else on the ground, so that its whole brim shows."""
    with model.at(UP * LOST_HEIGHT, pitch=LOST_TILT, scale=rig.head_size):
        reach = LOST_BRIM_REACH * hat.brim
        brim = Ellipsoid(vector(), radii=vector(reach, 0.85 * reach, BRIM_THICKNESS))
        model.add(brim, dyed("brim", hat.colour), shade=-0.2)
        model.grain(dyed("brim", hat.colour), _sheen)
        _add_crown(model, rig, hat)


def _add_crown(model: Model, rig: Rig, hat: Hat) -> None:
    band = Cylinder(UP * 0.1, UP * 0.32, start_radius=0.66, end_radius=0.6)
    model.add(band, dyed("band", hat.band_colour, glow=0.9), shade=0.2)
    spine = _spine(rig, hat)
    crown = Strand(spine, [rig.visible(radius, pixels=0.85) for radius in CROWN_RADII])
    model.add(crown, dyed("felt", hat.colour), shade=0.04)
    model.grain(dyed("felt", hat.colour), _sheen)
    model.anchor("crown", crown.top())


def _add_brim(model: Model, rig: Rig, hat: Hat) -> None:
    """A flattened strand from ear to ear, which arches over her brow to frame her face."""
    across = np.linspace(-1, 1, 9)
    thickness = rig.visible(BRIM_THICKNESS, pixels=1.0)
    droop = BRIM_DROOP / thickness * across**2
    path = np.column_stack([across * BRIM_REACH, np.zeros_like(across), -droop])
    with model.at(vector(), scale=vector(x=hat.brim, y=hat.brim, z=thickness)):
        model.add(Strand(path, BRIM_WIDTHS), dyed("brim", hat.colour), shade=-0.04)


def _sheen(points: Floats) -> Floats:
    """Widens the light and the shadow on the crown, which would otherwise be one flat tone."""
    rightward: Floats = points[:, 0].clip(min=-0.4)
    return -0.3 * rightward


def _spine(rig: Rig, hat: Hat) -> Floats:
    wind = rig.skeleton.wind
    step = CROWN_LENGTH * hat.crown_height / len(CROWN_BENDS)
    spine = [UP * 0.28]
    for number, bend in enumerate(CROWN_BENDS):
        flutter = (0.08 + 0.12 * wind) * rig.ripple(lag=number / 16)
        angle = bend * (hat.lean + flutter) * (1 - 0.3 * wind) + 0.2 * wind
        spine.append(spine[-1] + step * vector(x=-sin(angle), z=cos(angle)))
    return np.array(spine)
