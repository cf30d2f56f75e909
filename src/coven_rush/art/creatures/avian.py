"""The body plan with two legs and two wings."""

from coven_rush.art.creatures.figure import Figure, Joint
from coven_rush.art.creatures.legs import (
    Bone,
    Foot,
    Leg,
    footfall,
    knee_between,
    leg_host,
    leg_radius,
)
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.creatures.wings import add_wings
from coven_rush.art.modeller.space import vector
from coven_rush.content.art.postures import Step

WING_TURN = 0.41
WING_LEAN = 0.4
BELLY_BACK, BELLY_OUT = 0.6, 0.42
"""Where a leg leaves the trunk: toward its end, and out in rump radii."""
HIP = vector(x=0.2, z=-0.6)
"""From there, however the trunk is tipped."""
LEG_IN_RUMP = 0.5
HEEL_GIRTH = 1.1
TOES_OUT, TOES_TO_VIEWER, TOE_LIFT = 0.3, 0.2, 0.7
"""Radians."""


def add_avian_wings(figure: Figure, torso: Torso) -> None:
    add_wings(figure, torso, turn=WING_TURN, lean=WING_LEAN)


def avian_leg(figure: Figure, torso: Torso, side: int, step: Step) -> Leg:
    host = leg_host(figure, torso, "far leg", side)
    radius = leg_radius(figure)
    belly = torso.place(vector(x=-BELLY_BACK * torso.half_length, y=side * BELLY_OUT * torso.rump))
    hip = belly + HIP * torso.rump
    length = torso.clearance + LEG_IN_RUMP * torso.rump
    foot = footfall(figure, hip, step, side, length)
    heel = knee_between(hip, foot, length - radius, forward=False)
    toes_up = TOE_LIFT * step.forward * step.up
    return Leg(
        side,
        host,
        hip=Joint(hip, figure.form.legs.haunch * torso.rump),
        knee=Joint(heel, HEEL_GIRTH * radius),
        ankle=Joint(foot, radius),
        toe=Joint(foot, radius),
        bones=(Bone("leg"), Bone("paw"), Bone("paw")),
        foot=Foot("hind-foot", yaw=TOES_OUT * side - TOES_TO_VIEWER, pitch=toes_up),
    )
