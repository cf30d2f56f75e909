"""The body plan with a trunk in segments, slung between rows of jointed legs."""

from math import cos, pi, sin, sqrt

import numpy as np

from coven_rush.art.creatures.figure import FAR, NEAR, Figure, Joint
from coven_rush.art.creatures.legs import FAR_SHADE, Bone, Leg, leg_radius
from coven_rush.art.creatures.parts import Host, fit
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.space import length_of, vector
from coven_rush.content.postures import Step

SHANK = Bone("leg", light=0.3)
TIP = Bone("paw", light=0.3)
FAN = 0.95
"""Radians from straight out that the first legs point forward, and the last back."""
SWEEP = 0.25
"""The whole fan is swept back by this, so that no knee hides the face."""
RIPPLE = 0.85 * pi
"""Each leg lags the one before by a little under half a stride, so a wave runs down the row."""
STEP_HEIGHT = 0.9
"""Against the stride."""
LONGEST_REACH = 1.05
KNEE_SHARE = 0.62
"""Of the way out to the foot."""
SEGMENT_LEAN = 0.5
"""Radians that the end segments lean out from the middle one."""


def insectoid_legs(figure: Figure, torso: Torso) -> list[Leg]:
    posture = figure.posture
    if posture.curled:
        return []
    legs = []
    for number, along in enumerate(np.linspace(1, -1, figure.form.legs.pairs)):
        for side, held in zip((NEAR, FAR), posture.hind if number else posture.fore, strict=True):
            phase = posture.phase + RIPPLE * number + (pi if side == FAR else 0.0)
            forward = held.forward + posture.scuttle * cos(phase)
            up = held.up + STEP_HEIGHT * posture.scuttle * max(0.0, -sin(phase))
            legs.append(_leg(figure, torso, side, along, Step(forward, up, held.out)))
    return legs


def _leg(figure: Figure, torso: Torso, side: int, along: float, step: Step) -> Leg:
    """`along` runs from 1 for the first leg to -1 for the last."""
    legs, posture = figure.form.legs, figure.posture
    flank = 0.75 * torso.width * torso.chest
    root = vector(along * torso.half_length, side * flank, -0.35 * torso.chest)
    hip = torso.place(root)
    bearing = FAN * along - SWEEP
    outward = vector(sin(bearing), side * cos(bearing))
    standing = vector(root[0], root[1], posture.hop) + legs.spread * (1 + step.out) * outward
    length = legs.spread + torso.clearance
    foot = standing + length * vector(x=step.forward, z=step.up)
    # A rearing body takes its feet with it.
    longest = LONGEST_REACH * (length + 0.65 * torso.chest)
    foot = hip + (foot - hip) * min(1.0, longest / length_of(foot - hip))
    knee = hip + KNEE_SHARE * (foot - hip) + 0.15 * legs.spread * outward
    knee[2] = hip[2] + legs.arch * figure.form.growth.legs + 0.45 * length * step.up
    radius = leg_radius(figure)
    ankle = Joint(foot + 0.3 * (knee - foot) + 0.1 * legs.spread * outward, 0.9 * radius)
    return Leg(
        side,
        Host(figure.mass("legs", melt=0.0), FAR_SHADE if side == FAR else 0.0),
        hip=Joint(hip, radius),
        knee=Joint(knee, 1.15 * radius),
        ankle=ankle,
        toe=Joint(foot, 0.6 * radius),
        bones=(SHANK, SHANK, TIP),
        foot=None,
    )


def add_segments(figure: Figure, torso: Torso) -> None:
    """They make a dome, or fan out round one hub to close into a ball."""
    count, curled = figure.form.body.segments, figure.posture.curled
    breadth = vector(1, torso.width, 1)
    with figure.at(torso.middle, pitch=torso.pitch, roll=torso.roll, scale=breadth):
        for number, along in enumerate(np.linspace(1, -1, count)):
            point = vector(x=along * (torso.half_length + 0.3 * torso.waist))
            lean, size = -SEGMENT_LEAN * along, sqrt(1 - 0.3 * along**2)
            if curled:
                point, lean, size = vector(), pi * number / count, 1.25
            with figure.piece("torso"), figure.at(point, pitch=lean, scale=size * torso.waist):
                fit(figure, "segment", Host(figure.mass(f"segment {number}", 0.01)))
