"""The body plan with a trunk in segments, slung between rows of jointed legs."""

from math import cos, pi, sin, sqrt

import numpy as np

from coven_rush.art.creatures.attachments import PartParent, attach_parts
from coven_rush.art.creatures.builder import FAR, NEAR, BodyJoint, CreatureBuilder
from coven_rush.art.creatures.legs import Bone, Leg, leg_radius
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.transforms import length_of, vector
from coven_rush.content.art.creature_postures import FootOffset
from coven_rush.gfx.creature_poses import FAR_LEG_SHADE

SHANK = Bone("leg", light=0.3)
TIP = Bone("paw", light=0.3)
FAN = 0.95
"""Radians from straight out that the first legs point forward, and the last back."""
SWEEP = 0.25
"""The whole fan of legs is swept back by this, so that no knee hides the face."""
LEG_PHASE_LAG = 0.85 * pi
"""Each leg lags the one before by a little under half a stride, so a wave runs down the row."""
STEP_HEIGHT = 0.9
"""Relative to the stride."""
MAX_REACH = 1.05
KNEE_FRACTION = 0.62
"""How far the knee is along the way from the hip to the foot."""
ANKLE_FRACTION = 0.3
"""How far the ankle is along the way from the foot to the knee."""
KNEE_BOW, ANKLE_BOW = 0.15, 0.1
"""How far each joint stands out of line, relative to the spread of the legs."""
KNEE_LIFT = 0.45
"""How far the knee lifts in a step, relative to the foot."""
KNEE_GIRTH, ANKLE_GIRTH, TOE_GIRTH = 1.15, 0.9, 0.6
TAPERED_KNEE, TAPERED_ANKLE, TAPERED_TOE = 0.4, 0.2, -0.45
"""What a full taper adds to each of those."""
HIP_OUT, HIP_DOWN, LEG_IN_CHEST = 0.75, 0.35, 0.65
"""In chest radii."""
SEGMENT_LEAN = 0.5
"""Radians that the end segments lean out from the middle one."""


def insectoid_legs(builder: CreatureBuilder, torso: Torso) -> list[Leg]:
    posture = builder.posture
    gait = builder.genome.moves[builder.level].footfalls
    sideways = gait is not None and gait.sideways
    if posture.curled:
        return []
    legs = []
    for number, along in enumerate(np.linspace(1, -1, builder.form.legs.pairs)):
        for side, held in zip((NEAR, FAR), posture.hind if number else posture.fore, strict=True):
            phase = posture.phase + LEG_PHASE_LAG * number + (pi if side == FAR else 0.0)
            stride = posture.scuttle * cos(phase)
            forward = held.forward + (0.0 if sideways else stride)
            out = held.out + (side * stride if sideways else 0.0)
            up = held.up + STEP_HEIGHT * posture.scuttle * max(0.0, -sin(phase))
            legs.append(_leg(builder, torso, side, along, FootOffset(forward, up, out)))
    return legs


def _leg(builder: CreatureBuilder, torso: Torso, side: int, along: float, step: FootOffset) -> Leg:
    """`along` runs from 1 for the first leg to -1 for the last."""
    legs, posture = builder.form.legs, builder.posture
    flank = HIP_OUT * torso.width * torso.chest
    root = vector(along * torso.half_length, side * flank, -HIP_DOWN * torso.chest)
    hip = torso.to_body_space(root)
    bearing = FAN * along - SWEEP
    outward = vector(sin(bearing), side * cos(bearing))
    standing = vector(root[0], root[1], posture.hop) + legs.spread * (1 + step.out) * outward
    length = legs.spread + torso.clearance
    foot = standing + length * vector(x=step.forward, z=step.up)
    # A rearing body takes its feet with it.
    longest = MAX_REACH * (length + LEG_IN_CHEST * torso.chest)
    foot = hip + (foot - hip) * min(1.0, longest / length_of(foot - hip))
    knee = hip + KNEE_FRACTION * (foot - hip) + KNEE_BOW * legs.spread * outward
    knee[2] = hip[2] + legs.arch * builder.form.growth.legs + KNEE_LIFT * length * step.up
    radius = leg_radius(builder)
    ankle = foot + ANKLE_FRACTION * (knee - foot) + ANKLE_BOW * legs.spread * outward
    return Leg(
        side,
        PartParent(builder.blend_group("legs", blend=0.0), FAR_LEG_SHADE if side == FAR else 0.0),
        hip=BodyJoint(hip, radius),
        knee=BodyJoint(knee, (KNEE_GIRTH + TAPERED_KNEE * legs.taper) * radius),
        ankle=BodyJoint(ankle, (ANKLE_GIRTH + TAPERED_ANKLE * legs.taper) * radius),
        toe=BodyJoint(foot, (TOE_GIRTH + TAPERED_TOE * legs.taper) * radius),
        bones=(SHANK, SHANK, TIP),
        foot=None,
    )


def add_segments(builder: CreatureBuilder, torso: Torso) -> None:
    """Adds the trunk's segments as a dome, or fanned round one hub when it curls into a ball."""
    count, curled = builder.form.body.segments, builder.posture.curled
    breadth = vector(1, torso.width, 1)
    with builder.at(torso.middle, pitch=torso.pitch, roll=torso.roll, scale=breadth):
        for number, along in enumerate(np.linspace(1, -1, count)):
            point = vector(x=along * (torso.half_length + 0.3 * torso.waist))
            lean, size = -SEGMENT_LEAN * along, sqrt(1 - 0.3 * along**2)
            if curled:
                point, lean, size = vector(), pi * number / count, 1.25
            with builder.piece("torso"), builder.at(point, pitch=lean, scale=size * torso.waist):
                attach_parts(
                    builder, "segment", PartParent(builder.blend_group(f"segment {number}", 0.01))
                )
