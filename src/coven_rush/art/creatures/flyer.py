"""The body plan that lives on the wing: a tuft of a body, with feet that only dangle or grip."""

from coven_rush.art.creatures.figure import Figure, Joint
from coven_rush.art.creatures.legs import Bone, Leg, dangling, halfway, leg_host, leg_radius
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.creatures.wings import add_wings
from coven_rush.art.modeller.space import vector
from coven_rush.content.art.postures import Step

WING_TURN = 0.74
"""Nearly face on: its wings are most of what there is to see of it."""
WING_LEAN = 0.25
HIP_BACK, HIP_OUT, LEG_IN_RUMP = 0.4, 0.5, 0.55
"""In rump radii."""


def add_flyer_wings(figure: Figure, torso: Torso) -> None:
    add_wings(figure, torso, turn=WING_TURN, lean=WING_LEAN)


def flyer_leg(figure: Figure, torso: Torso, side: int, step: Step) -> Leg:
    host = leg_host(figure, torso, "far leg", side)
    radius = leg_radius(figure)
    back, out = HIP_BACK * torso.rump, HIP_OUT * side * torso.rump
    hip = torso.place(vector(x=-torso.half_length - back, y=out))
    length = torso.clearance + LEG_IN_RUMP * torso.rump
    foot = hip + length * vector(step.forward, side * step.out, step.up - 1)
    thigh = Joint(hip, figure.form.legs.haunch * torso.rump)
    toe, bone = Joint(foot, radius), Bone("leg", light=-host.shade / 2)
    knee = halfway(thigh, toe)
    return Leg(side, host, thigh, knee, toe, toe, (bone, bone, bone), dangling("hind-foot", step))
