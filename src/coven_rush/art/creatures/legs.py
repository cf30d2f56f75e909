"""The leg geometry that the body plans share: bones, feet and the solving of knees."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

from coven_rush.art.creatures.attachments import PartParent, attach_parts
from coven_rush.art.creatures.builder import FAR, NEAR, BodyJoint, CreatureBuilder
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.transforms import Vector, length_of, normalise, vector
from coven_rush.content.art.creature_parts import ColourRole, Socket
from coven_rush.content.art.creature_postures import FootOffset
from coven_rush.gfx.creature_poses import FAR_LEG_SHADE

LEG_BLEND = 0.1
MIN_LEG_RADIUS_PX = 0.95
FOOT_HIDDEN_DEPTH = 3.5
"""In leg radii: a foot with more than this in front of it is hidden, and shows no shoe."""


class Bone(NamedTuple):
    colour: ColourRole
    light: float = 0.0
    """Upright legs catch little of a light from above, and need some of their own."""


class Foot(NamedTuple):
    socket: Socket
    yaw: float = 0.0
    pitch: float = 0.0


class Leg(NamedTuple):
    side: int
    parent: PartParent
    hip: BodyJoint
    knee: BodyJoint
    ankle: BodyJoint
    toe: BodyJoint
    """The same as the ankle, in a leg of two bones."""
    bones: tuple[Bone, Bone, Bone]
    foot: Foot | None

    @property
    def joints(self) -> tuple[BodyJoint, BodyJoint, BodyJoint, BodyJoint]:
        return self.hip, self.knee, self.ankle, self.toe


def add_leg(builder: CreatureBuilder, leg: Leg, anchor: str | None) -> None:
    parent, radius = leg.parent, leg_radius(builder)
    with builder.piece("bones"):
        for upper, (colour, light) in enumerate(leg.bones):
            builder.add_strand(
                leg.joints[upper : upper + 2], colour, parent.group, parent.shade + light
            )
    if foot := leg.foot:
        with builder.at(leg.toe.point, yaw=foot.yaw, pitch=foot.pitch, scale=radius):
            attach_parts(builder, foot.socket, parent)
    if anchor:
        hidden_depth = FOOT_HIDDEN_DEPTH * radius * builder.unit_m
        builder.model.add_anchor(anchor, leg.toe.point, hidden_depth=hidden_depth)


def two_legs(
    leg: Callable[[CreatureBuilder, Torso, int, FootOffset], Leg],
    builder: CreatureBuilder,
    torso: Torso,
) -> list[Leg]:
    near, far = builder.posture.hind
    return [leg(builder, torso, NEAR, near), leg(builder, torso, FAR, far)]


def leg_parent(builder: CreatureBuilder, torso: Torso, name: str, side: int) -> PartParent:
    """Near legs blend into the body. Far legs are separate and shaded, so as to look distinct."""
    return (
        PartParent(builder.blend_group(name, LEG_BLEND), FAR_LEG_SHADE)
        if side == FAR
        else PartParent(torso.group)
    )


def leg_radius(builder: CreatureBuilder) -> float:
    radius = builder.form.legs.thickness * builder.form.growth.leg_thickness
    return max(radius, MIN_LEG_RADIUS_PX / (builder.unit_m * builder.scale))


def foot_position(
    builder: CreatureBuilder, top: Vector, step: FootOffset, side: int, length: float
) -> Vector:
    """Where a foot lands, for a leg of some length that hangs from `top`."""
    posture = builder.posture
    standing = vector(top[0] - posture.surge, top[1], leg_radius(builder) + posture.hop)
    foot = standing + length * vector(step.forward, side * step.out, step.up)
    longest = max(1.15 * length, top[2] - posture.hop if step.up == 0 else 0.0)
    reach = length_of(foot - top)
    return top + (foot - top) * min(1.0, longest / reach)


def dangling_foot(socket: Socket, step: FootOffset, yaw: float = 0.0) -> Foot:
    return Foot(socket, yaw, pitch=-min(0.9, 2 * step.up + max(0.0, -step.forward)))


def midpoint_joint(top: BodyJoint, bottom: BodyJoint) -> BodyJoint:
    """The knee of a leg too short to show one."""
    return BodyJoint((top.point + bottom.point) / 2, (top.radius + bottom.radius) / 2)


def solve_knee(top: Vector, bottom: Vector, length: float, *, forward: bool) -> Vector:
    """The joint between two equal bones of total `length`. It stays above the ground."""
    span = bottom - top
    slack = max(sqrt(max(0.0, length**2 - float(span @ span))) / 2, 0.01 * length)
    ahead = normalise(vector(x=-span[2], z=span[0]))
    knee = (top + bottom) / 2 + ahead * (slack if forward else -slack)
    knee[2] = max(knee[2], min(top[2], bottom[2]))
    return knee
