"""The body plan with two legs and two wings."""

from coven_rush.art.creatures.builder import BodyJoint, CreatureBuilder
from coven_rush.art.creatures.legs import (
    Bone,
    Foot,
    Leg,
    foot_position,
    leg_parent,
    leg_radius,
    solve_knee,
)
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.creatures.wings import add_wings
from coven_rush.art.modeller.transforms import vector
from coven_rush.content.art.creature_postures import FootOffset

WING_TURN = 0.41
WING_LEAN = 0.4
BELLY_BACK, BELLY_OUT = 0.6, 0.42
"""Where a leg leaves the trunk: toward its end, and out in rump radii."""
HIP = vector(x=0.2, z=-0.6)
"""The offset from that point to the hip, however the trunk is tipped."""
LEG_IN_RUMP = 0.5
HEEL_GIRTH = 1.1
TOES_OUT, TOES_TO_VIEWER, TOE_LIFT = 0.3, 0.2, 0.7
"""Radians."""


def add_avian_wings(builder: CreatureBuilder, torso: Torso) -> None:
    add_wings(builder, torso, turn=WING_TURN, lean=WING_LEAN)


def avian_leg(builder: CreatureBuilder, torso: Torso, side: int, step: FootOffset) -> Leg:
    parent = leg_parent(builder, torso, "far leg", side)
    radius = leg_radius(builder)
    belly = torso.to_body_space(
        vector(x=-BELLY_BACK * torso.half_length, y=side * BELLY_OUT * torso.rump)
    )
    hip = belly + HIP * torso.rump
    length = torso.clearance + LEG_IN_RUMP * torso.rump
    foot = foot_position(builder, hip, step, side, length)
    heel = solve_knee(hip, foot, length - radius, forward=False)
    toes_up = TOE_LIFT * step.forward * step.up
    return Leg(
        side,
        parent,
        hip=BodyJoint(hip, builder.form.legs.haunch * torso.rump),
        knee=BodyJoint(heel, HEEL_GIRTH * radius),
        ankle=BodyJoint(foot, radius),
        toe=BodyJoint(foot, radius),
        bones=(Bone("leg"), Bone("paw"), Bone("paw")),
        foot=Foot("hind-foot", yaw=TOES_OUT * side - TOES_TO_VIEWER, pitch=toes_up),
    )
