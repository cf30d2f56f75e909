"""The body plan that lives on the wing: a tuft of a body, with feet that only dangle or grip."""

from coven_rush.art.creatures.figure import FAR, NEAR, Figure, Joint
from coven_rush.art.creatures.legs import Bone, Leg, dangling, halfway, leg_host, leg_radius
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.creatures.wings import add_wings
from coven_rush.art.modeller.space import vector
from coven_rush.content.postures import Step

WING_TURN = 0.74
"""Nearly face on: its wings are most of what there is to see of it."""
WING_LEAN = 0.25


def add_flyer_wings(figure: Figure, torso: Torso) -> None:
    add_wings(figure, torso, turn=WING_TURN, lean=WING_LEAN)


def flyer_legs(figure: Figure, torso: Torso) -> list[Leg]:
    near, far = figure.posture.hind
    return [_leg(figure, torso, NEAR, near), _leg(figure, torso, FAR, far)]


def _leg(figure: Figure, torso: Torso, side: int, step: Step) -> Leg:
    host = leg_host(figure, torso, "far leg", side)
    radius = leg_radius(figure)
    hip = torso.place(vector(x=-torso.half_length - 0.4 * torso.rump, y=0.5 * side * torso.rump))
    length = torso.clearance + 0.55 * torso.rump
    foot = hip + length * vector(step.forward, side * step.out, step.up - 1)
    thigh = Joint(hip, figure.form.legs.haunch * torso.rump)
    toe, bone = Joint(foot, radius), Bone("leg", light=-host.shade / 2)
    knee = halfway(thigh, toe)
    return Leg(side, host, thigh, knee, toe, toe, (bone, bone, bone), dangling("hind-foot", step))
