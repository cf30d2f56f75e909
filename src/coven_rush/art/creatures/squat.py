"""The body plan that is all one dumpling, on stubs of legs or on none."""

from math import sin

from coven_rush.art.creatures.figure import FAR, NEAR, Figure, Joint
from coven_rush.art.creatures.legs import Bone, Leg, dangling, halfway, leg_host, leg_radius
from coven_rush.art.creatures.parts import Host
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.space import Vector, vector
from coven_rush.content.art.postures import Step

STUB_LIGHT = 0.2
HAUNCH_MELT = 0.04
SOLE_RIPPLES = 7
SOLE_FLATNESS = 0.4
SOLE_GIRTH, RIPPLE_DEPTH = 1.08, 0.12
"""Against the waist's."""
RIPPLE_LAG = 2.2
"""Radians from each ripple to the next."""

SHOULDER = vector(x=0.35, y=0.65, z=-0.4)
SHOULDER_GIRTH = 1.7
"""Against the paw's."""
HIP = vector(x=-0.1, y=0.75, z=-0.4)
KNEE = vector(x=0.6, y=0.35, z=0.6)
"""From half way down the leg. This and its girth are in haunch radii."""
KNEE_GIRTH = 0.75


def squat_legs(figure: Figure, torso: Torso) -> list[Leg]:
    posture = figure.posture
    if not figure.form.legs.thickness:
        return []
    return [
        _arm(figure, torso, NEAR, posture.near_fore),
        _arm(figure, torso, FAR, posture.far_fore),
        _haunch(figure, torso, NEAR, posture.near_hind),
        _haunch(figure, torso, FAR, posture.far_hind),
    ]


def _foot_under(figure: Figure, torso: Torso, top: Vector, side: int, step: Step) -> Vector:
    """With so little leg, a step is measured by the trunk."""
    posture = figure.posture
    standing = vector(top[0] - posture.surge / 2, top[1], leg_radius(figure) + posture.hop)
    return standing + torso.chest * vector(step.forward, side * step.out, step.up)


def _arm(figure: Figure, torso: Torso, side: int, step: Step) -> Leg:
    host = leg_host(figure, torso, "far arm", side)
    radius = leg_radius(figure)
    shoulder = torso.on_chest(SHOULDER, side)
    splay = step.out + figure.form.legs.spread
    paw = _foot_under(figure, torso, shoulder, side, step) + vector(y=side * splay * radius)
    top, toe = Joint(shoulder, SHOULDER_GIRTH * radius), Joint(paw, radius)
    bone = Bone("leg", STUB_LIGHT)
    foot = dangling("fore-foot", step, yaw=side * splay)
    return Leg(side, host, top, halfway(top, toe), toe, toe, (bone, bone, bone), foot)


def _haunch(figure: Figure, torso: Torso, side: int, step: Step) -> Leg:
    """A ball of a thigh, which stands apart from the flank and unfolds as the foot kicks back."""
    shade = leg_host(figure, torso, "far haunch", side).shade
    host = Host(figure.mass(f"haunch {side}", HAUNCH_MELT), shade)
    radius, haunch = leg_radius(figure), figure.form.legs.haunch * torso.rump
    hip = torso.on_rump(HIP, side)
    paw = _foot_under(figure, torso, hip, side, step)
    knee = (hip + paw) / 2 + haunch * (KNEE * vector(1, side, 1))
    bone = Bone("leg", STUB_LIGHT / 2)
    return Leg(
        side,
        host,
        hip=Joint(hip, haunch),
        knee=Joint(knee, KNEE_GIRTH * haunch),
        ankle=Joint(paw, radius),
        toe=Joint(paw, radius),
        bones=(bone, bone, bone),
        foot=dangling("hind-foot", step),
    )


def add_sole(figure: Figure, torso: Torso) -> None:
    """For want of legs, a frilled foot, down which ripples run as the animal glides."""
    if figure.form.legs.thickness:
        return
    back, front = -torso.half_length - 0.5 * torso.rump, torso.half_length + 0.3 * torso.chest
    joints = []
    for number in range(SOLE_RIPPLES):
        along = back + (front - back) * number / (SOLE_RIPPLES - 1)
        swell = SOLE_GIRTH + RIPPLE_DEPTH * sin(RIPPLE_LAG * number + figure.posture.phase)
        joints.append(Joint(vector(x=along, z=torso.waist), swell * torso.waist))
    underside = torso.place(vector(z=-torso.waist))
    flattened = vector(1, torso.width, SOLE_FLATNESS)
    with figure.piece("torso"), figure.at(underside, pitch=torso.pitch, scale=flattened):
        figure.strand(joints, "leg", torso.mass, STUB_LIGHT)
