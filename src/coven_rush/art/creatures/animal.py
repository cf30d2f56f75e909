"""Puts a whole animal together, as its body plan has it."""

from collections.abc import Callable
from functools import partial

from coven_rush.art.creatures.avian import add_avian_wings, avian_leg
from coven_rush.art.creatures.figure import Figure, Joint
from coven_rush.art.creatures.flyer import add_flyer_wings, flyer_leg
from coven_rush.art.creatures.grain import add_grain
from coven_rush.art.creatures.head import add_head, add_neck
from coven_rush.art.creatures.insectoid import add_segments, insectoid_legs
from coven_rush.art.creatures.legs import Leg, add_leg, two_legs
from coven_rush.art.creatures.parts import Host, fit
from coven_rush.art.creatures.quadruped import quadruped_legs
from coven_rush.art.creatures.serpent import add_serpent
from coven_rush.art.creatures.squat import add_sole, squat_legs
from coven_rush.art.creatures.torso import Torso, add_ground, add_torso
from coven_rush.art.modeller.space import Vector, vector
from coven_rush.gfx.creature_poses import FOOT_ANCHORS

LEGS: dict[str, Callable[[Figure, Torso], list[Leg]]] = {
    "quadruped": quadruped_legs,
    "avian": partial(two_legs, avian_leg),
    "flyer": partial(two_legs, flyer_leg),
    "insectoid": insectoid_legs,
    "squat": squat_legs,
}
TRIMMINGS = {
    "avian": add_avian_wings,
    "flyer": add_flyer_wings,
    "insectoid": add_segments,
    "squat": add_sole,
}
"""What a plan has besides a torso, a head and legs."""
BALL_RADIUS = 1.25
"""Against the trunk's, to allow for the head, spines or shell that roll with it."""


def squashed(figure: Figure) -> Vector:
    """The scale of the whole animal along each axis."""
    height = 1 - figure.posture.squash
    return vector(height**-0.5, height**-0.5, height)


def legs_of(figure: Figure, torso: Torso) -> list[Leg]:
    """In pairs from the front, the near leg of each first."""
    return LEGS[figure.form.plan](figure, torso)


def add_animal(figure: Figure) -> None:
    with figure.at(scale=figure.unit_m * squashed(figure)):
        if figure.form.plan == "serpent":
            add_serpent(figure)
            return
        torso = Torso(figure)
        if figure.posture.curled:
            _add_ball(figure, torso)
        elif figure.posture.roost:
            _add_roosting(figure, torso)
        else:
            _add_body(figure, torso)
        rump, chest = (vector(x=end * torso.half_length) for end in (-1, 1))
        add_ground(figure, [Joint(rump, torso.rump), Joint(chest, torso.chest)])


def _add_body(figure: Figure, torso: Torso) -> None:
    with figure.piece("torso"):
        add_torso(figure, torso)
    with figure.piece("head"):
        head = add_head(figure, add_neck(figure, torso))
    if add_trimmings := TRIMMINGS.get(figure.form.plan):
        add_trimmings(figure, torso)
    legs, anchors = legs_of(figure, torso), iter(FOOT_ANCHORS)
    # In a small frame, shoes on every one of many feet would run together.
    spacing = 1 if len(legs) <= len(FOOT_ANCHORS) else 3
    for number, leg in enumerate(legs):
        add_leg(figure, leg, None if number // 2 % spacing else next(anchors))
    add_grain(figure, torso.middle, head)


def _add_ball(figure: Figure, torso: Torso) -> None:
    hub = BALL_RADIUS * torso.middle
    with figure.at(hub, pitch=-figure.posture.phase), figure.at(-torso.middle):
        _add_body(figure, torso)
    figure.model.anchor("crown", 2 * hub)


def _add_roosting(figure: Figure, torso: Torso) -> None:
    """Its feet grip the perch, as high above the ground as its posture lifts it."""
    grip = vector(z=figure.posture.hop)
    with figure.at(scale=figure.posture.hop):
        fit(figure, "perch", Host(torso.mass))
    hanging = figure.posture.roost == "hanging"
    with figure.at(grip, scale=vector(1, 1, -1 if hanging else 1)), figure.at(-grip):
        _add_body(figure, torso)
    if hanging:
        figure.model.anchor("crown", grip)
