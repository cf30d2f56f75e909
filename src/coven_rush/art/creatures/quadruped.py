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
from coven_rush.content.postures import Step

SHIN = Bone("leg", light=0.22)
UPPER_ARM = Bone("coat", light=0.11)
THIGH = Bone("coat", light=0.07)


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
    inset = vector(0.1, side * 0.52 * torso.width, -0.3) * torso.chest
    shoulder = torso.place(vector(x=torso.half_length) + inset)
    length = torso.clearance + 0.7 * torso.chest
    paw = footfall(figure, shoulder, step, side, length)
    # A raised leg folds at the wrist, and a crouching one at the elbow.
    elbow = knee_between(shoulder, paw, length - radius, forward=step.up > 0)
    return Leg(
        side,
        host,
        hip=Joint(shoulder, max(0.45 * torso.chest, radius)),
        knee=Joint(elbow, 1.15 * radius),
        ankle=Joint(paw, radius),
        toe=Joint(paw, radius),
        bones=(UPPER_ARM, SHIN, SHIN),
        foot=dangling("fore-foot", step),
    )


def _hind_leg(figure: Figure, torso: Torso, side: int, step: Step) -> Leg:
    host = leg_host(figure, torso, "far hind leg", side)
    radius = leg_radius(figure)
    inset = vector(-0.05, side * 0.58 * torso.width, -0.2) * torso.rump
    hip = torso.place(vector(x=-torso.half_length) + inset)
    length = torso.clearance + 0.85 * torso.rump
    paw = footfall(figure, hip, step, side, length)
    crouch = figure.posture.crouch
    hock = paw + length * vector(x=-0.1 - 0.15 * crouch, z=0.3 * (1 - crouch))
    knee = knee_between(hip, hock, 0.72 * length, forward=True)
    haunch = figure.form.legs.haunch * torso.rump
    return Leg(
        side,
        host,
        hip=Joint(hip, haunch),
        knee=Joint(knee, 0.35 * haunch + radius),
        ankle=Joint(hock, 1.05 * radius),
        toe=Joint(paw, radius),
        bones=(THIGH, THIGH, SHIN),
        foot=dangling("hind-foot", step),
    )
