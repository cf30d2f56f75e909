"""The body plan with one round trunk, on stubby legs or on none."""

from math import sin

from coven_rush.art.creatures.attachments import PartParent
from coven_rush.art.creatures.builder import FAR, NEAR, BodyJoint, CreatureBuilder
from coven_rush.art.creatures.legs import (
    Bone,
    Leg,
    dangling_foot,
    leg_parent,
    leg_radius,
    midpoint_joint,
)
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.content.art.creature_postures import FootOffset

STUB_LIGHT = 0.2
HAUNCH_BLEND = 0.04
SOLE_RIPPLES = 7
SOLE_FLATNESS = 0.4
SOLE_GIRTH, RIPPLE_DEPTH = 1.08, 0.12
"""Relative to the waist's radius."""
RIPPLE_LAG = 2.2
"""Radians from each ripple to the next."""

SHOULDER = vector(x=0.35, y=0.65, z=-0.4)
SHOULDER_GIRTH = 1.7
"""Relative to the paw's radius."""
HIP = vector(x=-0.1, y=0.75, z=-0.4)
KNEE = vector(x=0.6, y=0.35, z=0.6)
"""From half way down the leg. This and its girth are in haunch radii."""
KNEE_GIRTH = 0.75


def squat_legs(builder: CreatureBuilder, torso: Torso) -> list[Leg]:
    posture = builder.posture
    if not builder.form.legs.thickness:
        return []
    return [
        _arm(builder, torso, NEAR, posture.near_fore),
        _arm(builder, torso, FAR, posture.far_fore),
        _haunch(builder, torso, NEAR, posture.near_hind),
        _haunch(builder, torso, FAR, posture.far_hind),
    ]


def _foot_under(
    builder: CreatureBuilder, torso: Torso, top: Vector, side: int, step: FootOffset
) -> Vector:
    """Where a foot lands. The legs are so short that a step is measured in chest radii."""
    posture = builder.posture
    standing = vector(top[0] - posture.surge / 2, top[1], leg_radius(builder) + posture.hop)
    return standing + torso.chest * vector(step.forward, side * step.out, step.up)


def _arm(builder: CreatureBuilder, torso: Torso, side: int, step: FootOffset) -> Leg:
    parent = leg_parent(builder, torso, "far arm", side)
    radius = leg_radius(builder)
    shoulder = torso.on_chest(SHOULDER, side)
    splay = step.out + builder.form.legs.spread
    paw = _foot_under(builder, torso, shoulder, side, step) + vector(y=side * splay * radius)
    top, toe = BodyJoint(shoulder, SHOULDER_GIRTH * radius), BodyJoint(paw, radius)
    bone = Bone("leg", STUB_LIGHT)
    foot = dangling_foot("fore-foot", step, yaw=side * splay)
    return Leg(side, parent, top, midpoint_joint(top, toe), toe, toe, (bone, bone, bone), foot)


def _haunch(builder: CreatureBuilder, torso: Torso, side: int, step: FootOffset) -> Leg:
    """A ball of a thigh, which stands apart from the flank and unfolds as the foot kicks back."""
    shade = leg_parent(builder, torso, "far haunch", side).shade
    parent = PartParent(builder.blend_group(f"haunch {side}", HAUNCH_BLEND), shade)
    radius, haunch = leg_radius(builder), builder.form.legs.haunch * torso.rump
    hip = torso.on_rump(HIP, side)
    paw = _foot_under(builder, torso, hip, side, step)
    knee = (hip + paw) / 2 + haunch * (KNEE * vector(1, side, 1))
    bone = Bone("leg", STUB_LIGHT / 2)
    return Leg(
        side,
        parent,
        hip=BodyJoint(hip, haunch),
        knee=BodyJoint(knee, KNEE_GIRTH * haunch),
        ankle=BodyJoint(paw, radius),
        toe=BodyJoint(paw, radius),
        bones=(bone, bone, bone),
        foot=dangling_foot("hind-foot", step),
    )


def add_sole(builder: CreatureBuilder, torso: Torso) -> None:
    """Gives a limbless animal a frilled foot, down which ripples run as it glides."""
    if builder.form.legs.thickness or builder.has_arms:
        return
    back, front = -torso.half_length - 0.5 * torso.rump, torso.half_length + 0.3 * torso.chest
    joints = []
    for number in range(SOLE_RIPPLES):
        along = back + (front - back) * number / (SOLE_RIPPLES - 1)
        swell = SOLE_GIRTH + RIPPLE_DEPTH * sin(RIPPLE_LAG * number + builder.posture.phase)
        joints.append(BodyJoint(vector(x=along, z=torso.waist), swell * torso.waist))
    underside = torso.to_body_space(vector(z=-torso.waist))
    flattened = vector(1, torso.width, SOLE_FLATNESS)
    with builder.piece("torso"), builder.at(underside, pitch=torso.pitch, scale=flattened):
        builder.add_strand(joints, "leg", torso.group, STUB_LIGHT)
