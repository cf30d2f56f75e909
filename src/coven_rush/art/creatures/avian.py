"""The body plan with two legs and two wings."""

from coven_rush.art.creatures.figure import FAR, NEAR, Figure, Joint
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
from coven_rush.content.postures import Step

WING_TURN = 0.41
WING_LEAN = 0.4


def add_avian_wings(figure: Figure, torso: Torso) -> None:
    add_wings(figure, torso, turn=WING_TURN, lean=WING_LEAN)


def avian_legs(figure: Figure, torso: Torso) -> list[Leg]:
    near, far = figure.posture.hind
    return [_leg(figure, torso, NEAR, near), _leg(figure, torso, FAR, far)]


def _leg(figure: Figure, torso: Torso, side: int, step: Step) -> Leg:
    host = leg_host(figure, torso, "far leg", side)
    radius = leg_radius(figure)
    belly = torso.place(vector(x=-0.6 * torso.half_length, y=side * 0.42 * torso.rump))
    hip = belly + vector(0.2, 0, -0.6) * torso.rump
    length = torso.clearance + 0.5 * torso.rump
    foot = footfall(figure, hip, step, side, length)
    heel = knee_between(hip, foot, length - radius, forward=False)
    return Leg(
        side,
        host,
        hip=Joint(hip, figure.form.legs.haunch * torso.rump),
        knee=Joint(heel, 1.1 * radius),
        ankle=Joint(foot, radius),
        toe=Joint(foot, radius),
        bones=(Bone("leg"), Bone("paw"), Bone("paw")),
        foot=Foot("hind-foot", yaw=0.3 * side - 0.2, pitch=0.7 * step.forward * step.up),
    )
