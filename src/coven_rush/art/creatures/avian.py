"""The body plan with two legs and two wings."""

from coven_rush.art.creatures.figure import FAR, NEAR, Figure, Joint
from coven_rush.art.creatures.legs import footfall, knee_between, leg_host, leg_radius
from coven_rush.art.creatures.parts import Host, fit
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.creatures.wings import add_wings
from coven_rush.art.modeller.space import vector
from coven_rush.content.postures import Step

WING_TURN = 0.4


def add_avian_limbs(figure: Figure, torso: Torso) -> None:
    for side, step in zip((NEAR, FAR), figure.posture.hind, strict=True):
        _add_leg(figure, torso, side, step)
    add_wings(figure, torso, turn=WING_TURN, lean=WING_TURN)


def _add_leg(figure: Figure, torso: Torso, side: int, step: Step) -> None:
    host = leg_host(figure, torso, "far leg", side)
    radius = leg_radius(figure)
    belly = torso.place(vector(x=-0.6 * torso.half_length, y=side * 0.42 * torso.rump))
    hip = belly + vector(0.2, 0, -0.6) * torso.rump
    length = torso.clearance + 0.5 * torso.rump
    foot = footfall(figure, hip, step, side, length)
    heel = knee_between(hip, foot, length - radius, forward=False)
    thigh = [Joint(hip, figure.form.legs.haunch * torso.rump), Joint(heel, 1.1 * radius)]
    figure.strand(thigh, "leg", host.mass, host.shade)
    figure.strand([Joint(heel, radius), Joint(foot, radius)], "paw", host.mass, host.shade)
    with figure.at(foot, yaw=0.3 * side - 0.2, pitch=0.7 * step.forward * step.up, scale=radius):
        fit(figure, "hind-foot", Host(host.mass, host.shade / 2))
