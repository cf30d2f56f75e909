"""Where a posture puts an animal's joints, and the postures in which its pieces are baked."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from coven_rush.art.creatures.arms import arm_root
from coven_rush.art.creatures.assembly import legs_of
from coven_rush.art.creatures.builder import BodyJoint, CreatureBuilder
from coven_rush.art.creatures.creature_spec import CreatureSpec
from coven_rush.art.creatures.head import NAPE_AHEAD, head_centre
from coven_rush.art.creatures.legs import Leg
from coven_rush.art.creatures.serpent import spine_of, withers_of
from coven_rush.art.creatures.torso import TAIL_BACK, Torso
from coven_rush.art.creatures.wings import wing_root
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.content.art.creature_postures import Posture
from coven_rush.gfx.creature_poses import ARM_HOLDS, CREATURE_POSES, HEADS, TORSOS, WING_BEATS

MAX_PITCH = 0.3
"""Radians that a torso can be tipped by sliding its columns, before it looks sheared."""
GROUND_CLEARANCE = 4.0
HIGH_HOVER = 1.0
"""An animal hovers above this to clear a long tail, which a bake on the ground would cut off."""
DROOP_KEPT = 0.3
"""Each pair of wings serves the upstroke and the downstroke, so its tips trail only a little."""
ARM_KEYFRAMES = (
    ("stand", 0), ("walk", 0), ("walk", 2), ("wind-up", 0), ("attack", 0), ("guard", 0),
    ("dance", 1), ("dance", 3), ("dazed", 0),
)  # fmt: skip
"""The poses whose arms are baked, each with a quarter of its cycle. Others take the nearest."""


class CreatureSkeleton(NamedTuple):
    """The positions of an animal's main joints, in the genome's units."""

    middle: Vector
    shoulders: BodyJoint
    head: Vector
    tail_root: Vector
    arm_root: Vector
    """Between its wings, pincers or flippers."""
    legs: list[Leg]
    spine: list[BodyJoint]


def skeleton_of(builder: CreatureBuilder) -> CreatureSkeleton:
    if builder.form.plan == "serpent":
        spine = spine_of(builder)
        neck, tip = spine[0], spine[-1].point
        withers = withers_of(spine).point
        return CreatureSkeleton(vector(), neck, head_centre(builder, neck), tip, withers, [], spine)
    torso = Torso(builder)
    nape = vector(x=torso.half_length + NAPE_AHEAD * torso.chest)
    tail_root = vector(x=-torso.half_length - TAIL_BACK * torso.rump, z=torso.rump / 3)
    shoulders = BodyJoint(torso.to_body_space(nape), torso.chest)
    return CreatureSkeleton(
        middle=torso.middle,
        shoulders=shoulders,
        head=head_centre(builder, shoulders),
        tail_root=torso.to_body_space(tail_root),
        arm_root=arm_root(torso) if builder.has_arms else wing_root(torso),
        legs=legs_of(builder, torso),
        spine=[],
    )


def spine_pitch(spec: CreatureSpec, posture: Posture) -> float:
    return spec.form.body.slope * posture.upright + posture.pitch


def torso_postures(spec: CreatureSpec) -> dict[str, Posture]:
    """The torsos to bake: one, or two if the animal sits up to rest or opens its wings to fly."""
    stand, walk = spec.posture("stand"), spec.posture("walk")
    hop = GROUND_CLEARANCE if stand.hop > HIGH_HOVER else 0.0
    resting = Posture(hop=hop, upright=stand.upright, pitch=stand.pitch, wings=stand.wings)
    travelling = Posture(hop=hop, upright=walk.upright, wings=walk.wings)
    tipped = abs(spine_pitch(spec, resting) - spine_pitch(spec, travelling)) > MAX_PITCH
    unfolds = resting.wings is None and travelling.wings is not None
    both = (resting, travelling) if tipped or unfolds else (resting,)
    return dict(zip(TORSOS, both, strict=False))


def head_postures(spec: CreatureSpec) -> dict[str, Posture]:
    springing = spec.posture("dance", 1, CREATURE_POSES["dance"])
    postures = (spec.posture("stand"), spec.posture("attack"), springing)
    lying = replace(spec.posture("dazed"), face=None)
    return dict(zip(HEADS, (*postures, lying), strict=True))


def arm_postures(spec: CreatureSpec) -> dict[str, Posture]:
    """The holds of its pincers or flippers to bake, no two alike."""
    if not spec.new_builder(Posture()).has_arms:
        return {}
    holds = dict.fromkeys(spec.posture(pose, quarter, 4).arms for pose, quarter in ARM_KEYFRAMES)
    return {
        name: Posture(hop=GROUND_CLEARANCE, near_arm=near, far_arm=far)
        for name, (near, far) in zip(ARM_HOLDS, holds, strict=False)
    }


def wing_postures(spec: CreatureSpec) -> dict[str, Posture]:
    """The wings to bake, evenly spaced through the stroke from the lowest."""
    beats = {each.wings: each for each in spec.cycles["walk"] if each.wings is not None}
    if not beats:
        return {}
    heights = np.array(list(beats))
    wanted = np.linspace(0.6 * heights.min(), heights.max(), len(WING_BEATS))
    nearest = heights[np.abs(heights - wanted[:, None]).argmin(axis=1)].tolist()
    return {
        name: Posture(
            hop=GROUND_CLEARANCE, wings=beat, wing_droop=DROOP_KEPT * beats[beat].wing_droop
        )
        for name, beat in zip(WING_BEATS, nearest, strict=True)
    }
