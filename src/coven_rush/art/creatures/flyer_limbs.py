"""The body plan of bats and moths: a small body, with feet that only dangle or grip."""

from coven_rush.art.creatures.builder import BodyJoint, CreatureBuilder
from coven_rush.art.creatures.legs import (
    Bone,
    Leg,
    dangling_foot,
    leg_parent,
    leg_radius,
    midpoint_joint,
)
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.creatures.wings import add_wings
from coven_rush.art.modeller.transforms import vector
from coven_rush.content.art.creature_postures import FootOffset

WING_TURN = 0.74
"""The wings nearly face the viewer, since they are most of what there is to see."""
WING_LEAN = 0.25
HIP_BACK, HIP_OUT, LEG_IN_RUMP = 0.4, 0.5, 0.55
"""In rump radii."""


def add_flyer_wings(builder: CreatureBuilder, torso: Torso) -> None:
    add_wings(builder, torso, turn=WING_TURN, lean=WING_LEAN)


def flyer_leg(builder: CreatureBuilder, torso: Torso, side: int, step: FootOffset) -> Leg:
    parent = leg_parent(builder, torso, "far leg", side)
    radius = leg_radius(builder)
    back, out = HIP_BACK * torso.rump, HIP_OUT * side * torso.rump
    hip = torso.to_body_space(vector(x=-torso.half_length - back, y=out))
    length = torso.clearance + LEG_IN_RUMP * torso.rump
    foot = hip + length * vector(step.forward, side * step.out, step.up - 1)
    thigh = BodyJoint(hip, builder.form.legs.haunch * torso.rump)
    toe, bone = BodyJoint(foot, radius), Bone("leg", light=-parent.shade / 2)
    knee = midpoint_joint(thigh, toe)
    return Leg(
        side, parent, thigh, knee, toe, toe, (bone, bone, bone), dangling_foot("hind-foot", step)
    )
