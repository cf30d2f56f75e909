"""The body plan with two legs and two wings."""

from coven_rush.art.creatures.figure import FAR, NEAR, Figure, Joint
from coven_rush.art.creatures.legs import footfall, knee_between, leg_host, leg_radius
from coven_rush.art.creatures.parts import Host, fit
from coven_rush.art.creatures.posture import Step
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.space import vector

WING_MELT = 0.03
UNFOLDING_WINGS_REST = 0.5
WING_PITCH = 1.45
WING_TURN = 0.4
"""Open wings hang like banners and are turned to the viewer, so as never to be seen edge on."""


def add_avian_limbs(figure: Figure, torso: Torso) -> None:
    for side, step in zip((NEAR, FAR), figure.posture.hind, strict=True):
        if figure.form.legs.thickness:
            _add_leg(figure, torso, side, step)
        _add_wing(figure, torso, side)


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


def _add_wing(figure: Figure, torso: Torso, side: int) -> None:
    raised = figure.posture.wings
    host = Host(figure.mass(f"wing {side}", WING_MELT))
    if raised is None and not any(part.socket == "folded-wing" for _, part in figure.fittings):
        raised = UNFOLDING_WINGS_REST - 0.35 * figure.posture.crouch
    if raised is None:
        chest = torso.place(vector(x=torso.half_length))
        size = vector(1, side * torso.width, 1) * torso.chest
        with figure.at(chest, pitch=torso.pitch, scale=size):
            fit(figure, "folded-wing", host)
        return
    shoulder = torso.place(vector(0.7 * torso.half_length, side * 0.6 * torso.chest, 0.2))
    turn = WING_TURN if figure.posture.away else -WING_TURN
    with (
        figure.at(shoulder, yaw=turn, pitch=-turn, roll=torso.roll),
        figure.on_side(side),
        figure.at(roll=raised),
        figure.at(pitch=WING_PITCH, scale=torso.chest),
    ):
        fit(figure, "open-wing", host)
