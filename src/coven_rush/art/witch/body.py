"""Her top, skirt, arms and legs."""

from math import pi

import numpy as np

from coven_rush.art.canvas import Pattern
from coven_rush.art.material import Material
from coven_rush.art.modeller.model import Mass, Model
from coven_rush.art.modeller.shapes import Box, Cone, Cylinder
from coven_rush.art.modeller.space import Vector, unit, vector
from coven_rush.art.witch.dyes import dyed
from coven_rush.art.witch.rig import PICTURE_UP, UP, Rig
from coven_rush.content.looks import Look, Outfit
from coven_rush.drawing.sprite import PITCH, Floats, Mask

LEFT, RIGHT = 1, -1
ARM_LENGTH = 0.9
LEG_LENGTH = 1.15
BOOT_HEIGHT = 0.12
BOOT_RADIUS = 0.175
PLEATS = 9
BOW = ("bbb", ".b.")
PAPER = Material("paper", "#fff8ec", contrast=0.2)
SEAL = Pattern(rows=("h.h", ".h."), inks={"h": Material("seal", "#ff3870")})


def add_body(model: Model, rig: Rig, look: Look) -> None:
    pose = rig.skeleton
    _add_dress(model, rig, look.outfit)
    for side, hand in ((RIGHT, pose.right_hand), (LEFT, pose.left_hand)):
        _add_arm(model, rig, look, side, rig.reach(hand))
    for side, foot in ((RIGHT, pose.right_foot), (LEFT, pose.left_foot)):
        _add_leg(model, rig, look.outfit, side, rig.reach(foot))
    _stripe_stockings(model, rig, look.outfit)
    if pose.holds == "letter":
        _add_letter(model, rig.reach(pose.right_hand))


def _add_dress(model: Model, rig: Rig, outfit: Outfit) -> None:
    top = dyed("top", outfit.top_colour)
    waist, chest = rig.torso.place(UP * 0.3), rig.torso.place(UP * 0.58)
    model.add(Cone(waist, chest, start_radius=0.28, end_radius=0.3), top, shade=0.25)
    bow = Pattern(BOW, inks={"b": dyed("bow", outfit.trim_colour)})
    model.stamp(bow, rig.torso.place(vector(x=0.3, z=0.6)), burial=0.12)

    skirt = dyed("skirt", outfit.bottom_colour)
    hem = rig.hips - UP * 0.1
    model.add(Cylinder(waist, hem, start_radius=0.29, end_radius=0.62), skirt, shade=0.1)
    with model.at(rig.hips, yaw=rig.skeleton.turn_rad):
        model.grain(skirt, _pleats)


def _pleats(points: Floats) -> Floats:
    bearings: Floats = np.arctan2(points[:, 1], points[:, 0])
    return 0.2 * np.cos(PLEATS * bearings)


def _add_arm(model: Model, rig: Rig, look: Look, side: int, hand: Vector) -> None:
    sleeve, skin = dyed("top", look.outfit.top_colour), dyed("skin", look.face.skin_colour)
    shoulder = rig.torso.place(vector(x=0.05, y=0.28 * side, z=0.65))
    elbow = _joint(shoulder, hand, ARM_LENGTH, bends=rig.left * side - UP * 0.6)
    model.add(Cone(shoulder, elbow, start_radius=0.13, end_radius=0.15), sleeve, shade=0.2)
    cuff = hand + unit(elbow - hand) * 0.2
    model.add(Cylinder(elbow, cuff, start_radius=0.15, end_radius=0.17), sleeve, shade=0.3)
    model.add(Cone(cuff, hand, rig.visible(0.1), rig.visible(0.15, pixels=1.0)), skin)


def _add_leg(model: Model, rig: Rig, outfit: Outfit, side: int, ankle: Vector) -> None:
    stocking, boot = dyed("stockings", outfit.trim_colour), dyed("boots", outfit.boot_colour)
    hip = rig.hips + rig.left * side * 0.24 - UP * 0.12
    knee = _joint(hip, ankle, LEG_LENGTH, bends=rig.forward + rig.left * side * 0.3)
    thigh_radius, calf_radius = rig.visible(0.17), rig.visible(0.15)
    model.add(Cone(hip, knee, thigh_radius, calf_radius), stocking, shade=0.3)
    model.add(Cone(knee, ankle, calf_radius, calf_radius), stocking, shade=0.3)

    shin = unit(knee - ankle)
    toe = ankle + np.cross(rig.left, shin) * 0.24 + rig.left * side * 0.08 - shin * 0.04
    leather = Mass("boot", melt=0.1)
    model.add(Cone(ankle + shin * BOOT_HEIGHT, ankle, BOOT_RADIUS, BOOT_RADIUS), boot, leather)
    model.add(Cone(ankle, toe, BOOT_RADIUS, end_radius=0.15), boot, leather)


def _stripe_stockings(model: Model, rig: Rig, outfit: Outfit) -> None:
    """By rows of the picture: stripes that ran round so thin a leg would be only speckle."""

    def odd_rows(points: Floats) -> Mask:
        return np.asarray((points - rig.hips) @ PICTURE_UP * rig.scale % 2 < 1)

    stocking = dyed("stockings", outfit.trim_colour)
    model.mark(odd_rows, dyed("stripes", outfit.stocking_colour), over=stocking)


def _add_letter(model: Model, hand: Vector) -> None:
    with model.at(hand, yaw=-pi / 2, pitch=PITCH):
        centre = vector(x=0.1, y=-0.15, z=0.3)
        model.add(Box(centre, size=vector(x=0.05, y=0.7, z=0.5)), PAPER)
        model.stamp(SEAL, centre)


def _joint(root: Vector, end: Vector, length: float, *, bends: Vector) -> Vector:
    """The elbow or knee of a limb. One that cannot reach stretches, as a cartoon's would."""
    span = float(np.linalg.norm(end - root))
    along = (end - root) / span
    outward = unit(bends - along * (bends @ along))
    slack = max(length**2 - span**2, 0.0) ** 0.5
    return np.asarray((root + end) / 2 + outward * slack / 2)
