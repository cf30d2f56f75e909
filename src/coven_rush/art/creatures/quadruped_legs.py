"""The body plan with four legs."""

from coven_rush.art.creatures.builder import FAR, NEAR, BodyJoint, CreatureBuilder
from coven_rush.art.creatures.legs import (
    Bone,
    Leg,
    dangling_foot,
    foot_position,
    leg_parent,
    leg_radius,
    solve_knee,
)
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.transforms import vector
from coven_rush.content.art.creature_postures import FootOffset

SHIN = Bone("leg", light=0.22)
UPPER_ARM = Bone("coat", light=0.11)
THIGH = Bone("coat", light=0.07)
SHOULDER = vector(x=0.1, y=0.52, z=-0.3)
HIP = vector(x=-0.05, y=0.58, z=-0.2)
FORELEG_IN_CHEST, HIND_LEG_IN_RUMP = 0.7, 0.85
"""How much of a leg's length lies within the trunk, in the trunk's radii."""
SHOULDER_GIRTH, KNEE_GIRTH = 0.45, 0.35
"""Relative to the radii of the chest and the haunch."""
ELBOW_GIRTH, HOCK_GIRTH = 1.15, 1.05
"""Relative to the shin's radius."""
HOCK_BACK, HOCK_UP = 0.1, 0.3
"""From the paw, in leg lengths."""
HOCK_SLIDE = 0.15
"""How much farther back the hock goes as the animal lies down."""
ABOVE_HOCK = 0.72
"""The fraction of the leg's length that folds at the knee."""


def quadruped_legs(builder: CreatureBuilder, torso: Torso) -> list[Leg]:
    posture = builder.posture
    return [
        _foreleg(builder, torso, NEAR, posture.near_fore),
        _foreleg(builder, torso, FAR, posture.far_fore),
        _hind_leg(builder, torso, NEAR, posture.near_hind),
        _hind_leg(builder, torso, FAR, posture.far_hind),
    ]


def _foreleg(builder: CreatureBuilder, torso: Torso, side: int, step: FootOffset) -> Leg:
    parent = leg_parent(builder, torso, "far foreleg", side)
    radius = leg_radius(builder)
    shoulder = torso.on_chest(SHOULDER, side)
    length = torso.clearance + FORELEG_IN_CHEST * torso.chest
    paw = foot_position(builder, shoulder, step, side, length)
    # A raised leg folds at the wrist, and a crouching one at the elbow.
    elbow = solve_knee(shoulder, paw, length - radius, forward=step.up > 0)
    return Leg(
        side,
        parent,
        hip=BodyJoint(shoulder, max(SHOULDER_GIRTH * torso.chest, radius)),
        knee=BodyJoint(elbow, ELBOW_GIRTH * radius),
        ankle=BodyJoint(paw, radius),
        toe=BodyJoint(paw, radius),
        bones=(UPPER_ARM, SHIN, SHIN),
        foot=dangling_foot("fore-foot", step),
    )


def _hind_leg(builder: CreatureBuilder, torso: Torso, side: int, step: FootOffset) -> Leg:
    parent = leg_parent(builder, torso, "far hind leg", side)
    radius = leg_radius(builder)
    hip = torso.on_rump(HIP, side)
    length = torso.clearance + HIND_LEG_IN_RUMP * torso.rump
    paw = foot_position(builder, hip, step, side, length)
    crouch = builder.posture.crouch
    hock = paw + length * vector(x=-HOCK_BACK - HOCK_SLIDE * crouch, z=HOCK_UP * (1 - crouch))
    knee = solve_knee(hip, hock, ABOVE_HOCK * length, forward=True)
    haunch = builder.form.legs.haunch * torso.rump
    return Leg(
        side,
        parent,
        hip=BodyJoint(hip, haunch),
        knee=BodyJoint(knee, KNEE_GIRTH * haunch + radius),
        ankle=BodyJoint(hock, HOCK_GIRTH * radius),
        toe=BodyJoint(paw, radius),
        bones=(THIGH, THIGH, SHIN),
        foot=dangling_foot("hind-foot", step),
    )
