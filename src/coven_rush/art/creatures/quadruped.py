"""The body plan with four legs."""

from coven_rush.art.creatures.figure import FAR, NEAR, Figure, Joint
from coven_rush.art.creatures.legs import (
    Bone,
    Leg,
    dangling,
    footfall,
    knee_between,
    leg_host,
    leg_radius,
)
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.space import vector
from coven_rush.content.art.postures import Step

SHIN = Bone("leg", light=0.22)
UPPER_ARM = Bone("coat", light=0.11)
THIGH = Bone("coat", light=0.07)
SHOULDER = vector(x=0.1, y=0.52, z=-0.3)
HIP = vector(x=-0.05, y=0.58, z=-0.2)
FORELEG_IN_CHEST, HIND_LEG_IN_RUMP = 0.7, 0.85
"""How much of a leg's length lies within the trunk, in the trunk's radii."""
SHOULDER_GIRTH, KNEE_GIRTH = 0.45, 0.35
"""Against the chest's and the haunch's."""
ELBOW_GIRTH, HOCK_GIRTH = 1.15, 1.05
"""Against the shin's."""
HOCK_BACK, HOCK_UP = 0.1, 0.3
"""From the paw, in leg lengths."""
HOCK_SLIDE = 0.15
"""How much farther back it goes as the animal lies down."""
ABOVE_HOCK = 0.72
"""The share of the leg's length that folds at the knee."""


def quadruped_legs(figure: Figure, torso: Torso) -> list[Leg]:
    posture = figure.posture
    return [
        _foreleg(figure, torso, NEAR, posture.near_fore),
        _foreleg(figure, torso, FAR, posture.far_fore),
        _hind_leg(figure, torso, NEAR, posture.near_hind),
        _hind_leg(figure, torso, FAR, posture.far_hind),
    ]


def _foreleg(figure: Figure, torso: Torso, side: int, step: Step) -> Leg:
    host = leg_host(figure, torso, "far foreleg", side)
    radius = leg_radius(figure)
    shoulder = torso.on_chest(SHOULDER, side)
    length = torso.clearance + FORELEG_IN_CHEST * torso.chest
    paw = footfall(figure, shoulder, step, side, length)
    # A raised leg folds at the wrist, and a crouching one at the elbow.
    elbow = knee_between(shoulder, paw, length - radius, forward=step.up > 0)
    return Leg(
        side,
        host,
        hip=Joint(shoulder, max(SHOULDER_GIRTH * torso.chest, radius)),
        knee=Joint(elbow, ELBOW_GIRTH * radius),
        ankle=Joint(paw, radius),
        toe=Joint(paw, radius),
        bones=(UPPER_ARM, SHIN, SHIN),
        foot=dangling("fore-foot", step),
    )


def _hind_leg(figure: Figure, torso: Torso, side: int, step: Step) -> Leg:
    host = leg_host(figure, torso, "far hind leg", side)
    radius = leg_radius(figure)
    hip = torso.on_rump(HIP, side)
    length = torso.clearance + HIND_LEG_IN_RUMP * torso.rump
    paw = footfall(figure, hip, step, side, length)
    crouch = figure.posture.crouch
    hock = paw + length * vector(x=-HOCK_BACK - HOCK_SLIDE * crouch, z=HOCK_UP * (1 - crouch))
    knee = knee_between(hip, hock, ABOVE_HOCK * length, forward=True)
    haunch = figure.form.legs.haunch * torso.rump
    return Leg(
        side,
        host,
        hip=Joint(hip, haunch),
        knee=Joint(knee, KNEE_GIRTH * haunch + radius),
        ankle=Joint(hock, HOCK_GIRTH * radius),
        toe=Joint(paw, radius),
        bones=(THIGH, THIGH, SHIN),
        foot=dangling("hind-foot", step),
    )
