"""Assembles the model of a whole animal from its body plan."""

from collections.abc import Callable
from functools import partial

from coven_rush.art.creatures.arms import add_arms
from coven_rush.art.creatures.attachments import PartParent, attach_parts
from coven_rush.art.creatures.bird_limbs import add_avian_wings, avian_leg
from coven_rush.art.creatures.builder import BodyJoint, CreatureBuilder
from coven_rush.art.creatures.coat_texture import add_coat_anchors
from coven_rush.art.creatures.flyer_limbs import add_flyer_wings, flyer_leg
from coven_rush.art.creatures.head import add_head, add_neck
from coven_rush.art.creatures.insectoid import add_segments, insectoid_legs
from coven_rush.art.creatures.legs import Leg, add_leg, two_legs
from coven_rush.art.creatures.quadruped_legs import quadruped_legs
from coven_rush.art.creatures.serpent import add_serpent
from coven_rush.art.creatures.squat_legs import add_sole, squat_legs
from coven_rush.art.creatures.torso import Torso, add_ground_parts, add_torso
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.gfx.creature_poses import FOOT_ANCHORS

LEG_BUILDERS: dict[str, Callable[[CreatureBuilder, Torso], list[Leg]]] = {
    "quadruped": quadruped_legs,
    "avian": partial(two_legs, avian_leg),
    "flyer": partial(two_legs, flyer_leg),
    "insectoid": insectoid_legs,
    "squat": squat_legs,
}
EXTRA_BUILDERS = {
    "avian": add_avian_wings,
    "flyer": add_flyer_wings,
    "insectoid": add_segments,
    "squat": add_sole,
}
"""What a plan has besides a torso, a head and legs."""
BALL_RADIUS = 1.25
"""The radius of a curled animal, in trunk radii. It allows for the head, spines or shell."""


def squash_scale(builder: CreatureBuilder) -> Vector:
    """The scale of the whole animal along each axis."""
    height = 1 - builder.posture.squash
    return vector(height**-0.5, height**-0.5, height)


def legs_of(builder: CreatureBuilder, torso: Torso) -> list[Leg]:
    """The legs in pairs from the front, the near leg of each pair first."""
    return LEG_BUILDERS[builder.form.plan](builder, torso)


def add_animal(builder: CreatureBuilder) -> None:
    with builder.at(roll=builder.posture.sway, scale=builder.unit_m * squash_scale(builder)):
        if builder.form.plan == "serpent":
            add_serpent(builder)
            return
        torso = Torso(builder)
        if builder.posture.curled:
            _add_ball(builder, torso)
        elif builder.posture.roost:
            _add_roosting(builder, torso)
        else:
            _add_body(builder, torso)
        rump, chest = (vector(x=end * torso.half_length) for end in (-1, 1))
        add_ground_parts(builder, [BodyJoint(rump, torso.rump), BodyJoint(chest, torso.chest)])


def _add_body(builder: CreatureBuilder, torso: Torso) -> None:
    with builder.piece("torso"):
        add_torso(builder, torso)
    with builder.piece("head"):
        head = add_head(builder, add_neck(builder, torso))
    if add_extras := EXTRA_BUILDERS.get(builder.form.plan):
        add_extras(builder, torso)
    if builder.has_arms:
        add_arms(builder, torso)
    legs, anchors = legs_of(builder, torso), iter(FOOT_ANCHORS)
    # In a small frame, shoes on every one of many feet would run together.
    spacing = 1 if len(legs) <= len(FOOT_ANCHORS) else 3
    for number, leg in enumerate(legs):
        add_leg(builder, leg, None if number // 2 % spacing else next(anchors))
    add_coat_anchors(builder, torso.middle, head)


def _add_ball(builder: CreatureBuilder, torso: Torso) -> None:
    hub = BALL_RADIUS * torso.middle
    with builder.at(hub, pitch=-builder.posture.phase), builder.at(-torso.middle):
        _add_body(builder, torso)
    builder.model.add_anchor("crown", 2 * hub)


def _add_roosting(builder: CreatureBuilder, torso: Torso) -> None:
    """Adds the animal gripping a perch, which is as high as its posture lifts it."""
    grip = vector(z=builder.posture.hop)
    with builder.at(scale=builder.posture.hop):
        attach_parts(builder, "perch", PartParent(torso.group))
    hanging = builder.posture.roost == "hanging"
    with builder.at(grip, scale=vector(1, 1, -1 if hanging else 1)), builder.at(-grip):
        _add_body(builder, torso)
    if hanging:
        builder.model.add_anchor("crown", grip)
