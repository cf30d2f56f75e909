"""What the legs of every animal have in common."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

from coven_rush.art.creatures.figure import FAR, NEAR, Figure, Joint
from coven_rush.art.creatures.parts import Host, fit
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.space import Vector, length_of, unit, vector
from coven_rush.content.art.genome_kit import Role, Socket
from coven_rush.content.art.postures import Step
from coven_rush.gfx.creature_poses import FAR_SHADE

LEG_MELT = 0.1
THINNEST_LEG_PX = 0.95
FOOT_BURIAL = 3.5
"""In leg radii: a foot with more than this in front of it is hidden, and shows no shoe."""


class Bone(NamedTuple):
    colour: Role
    light: float = 0.0
    """Upright legs catch little of a light from above, and need some of their own."""


class Foot(NamedTuple):
    socket: Socket
    yaw: float = 0.0
    pitch: float = 0.0


class Leg(NamedTuple):
    side: int
    host: Host
    hip: Joint
    knee: Joint
    ankle: Joint
    toe: Joint
    """The same as the ankle, in a leg of two bones."""
    bones: tuple[Bone, Bone, Bone]
    foot: Foot | None

    @property
    def joints(self) -> tuple[Joint, Joint, Joint, Joint]:
        return self.hip, self.knee, self.ankle, self.toe


def add_leg(figure: Figure, leg: Leg, anchor: str | None) -> None:
    host, radius = leg.host, leg_radius(figure)
    with figure.piece("bones"):
        for upper, (colour, light) in enumerate(leg.bones):
            figure.strand(leg.joints[upper : upper + 2], colour, host.mass, host.shade + light)
    if foot := leg.foot:
        with figure.at(leg.toe.point, yaw=foot.yaw, pitch=foot.pitch, scale=radius):
            fit(figure, foot.socket, host)
    if anchor:
        burial = FOOT_BURIAL * radius * figure.unit_m
        figure.model.anchor(anchor, leg.toe.point, burial=burial)


def two_legs(
    leg: Callable[[Figure, Torso, int, Step], Leg], figure: Figure, torso: Torso
) -> list[Leg]:
    near, far = figure.posture.hind
    return [leg(figure, torso, NEAR, near), leg(figure, torso, FAR, far)]


def leg_host(figure: Figure, torso: Torso, name: str, side: int) -> Host:
    """Near legs melt into the body. Far legs stand apart in its shadow, which tells them apart."""
    return Host(figure.mass(name, LEG_MELT), FAR_SHADE) if side == FAR else Host(torso.mass)


def leg_radius(figure: Figure) -> float:
    radius = figure.form.legs.thickness * figure.form.growth.leg_thickness
    return max(radius, THINNEST_LEG_PX / (figure.unit_m * figure.scale))


def footfall(figure: Figure, top: Vector, step: Step, side: int, length: float) -> Vector:
    """Where a foot lands, for a leg of some length that hangs from `top`."""
    posture = figure.posture
    standing = vector(top[0] - posture.surge, top[1], leg_radius(figure) + posture.hop)
    foot = standing + length * vector(step.forward, side * step.out, step.up)
    longest = max(1.15 * length, top[2] - posture.hop if step.up == 0 else 0.0)
    reach = length_of(foot - top)
    return top + (foot - top) * min(1.0, longest / reach)


def dangling(socket: Socket, step: Step, yaw: float = 0.0) -> Foot:
    return Foot(socket, yaw, pitch=-min(0.9, 2 * step.up + max(0.0, -step.forward)))


def halfway(top: Joint, bottom: Joint) -> Joint:
    """The knee of a leg too short to show one."""
    return Joint((top.point + bottom.point) / 2, (top.radius + bottom.radius) / 2)


def knee_between(top: Vector, bottom: Vector, length: float, *, forward: bool) -> Vector:
    """The joint of two equal bones that together have some length. It keeps above the ground."""
    span = bottom - top
    slack = max(sqrt(max(0.0, length**2 - float(span @ span))) / 2, 0.01 * length)
    ahead = unit(vector(x=-span[2], z=span[0]))
    knee = (top + bottom) / 2 + ahead * (slack if forward else -slack)
    knee[2] = max(knee[2], min(top[2], bottom[2]))
    return knee
