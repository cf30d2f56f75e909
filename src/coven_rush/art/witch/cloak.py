"""Models the witch's cloak: cloth over ribs that hang from her collar and stream in the wind."""

from math import cos, sin

import numpy as np

from coven_rush.art.modeller.transforms import vector
from coven_rush.art.witch.builder import WitchBuilder
from coven_rush.art.witch.rig import NECK, TRAIL_JOINTS, UP
from coven_rush.art.witch.strands_and_cloth import Cloth, merge_strands, strand
from coven_rush.gfx.sprite import Floats

RIBS = np.linspace(1, -1, 7)
"""Where each rib hangs, from 1 at her left shoulder to -1 at her right."""
WRAP = 1.35
"""Radians from her spine round to either edge."""
COLLAR_RADIUS = 0.36
HANGING_LENGTH = 1.9
STREAMING_LENGTH = 3.0
TAPER = 0.25
"""How much shorter the cloak's edges stream than its middle."""
LONG_LIFT = 1.8
FLYING_WIND = 0.45
HANGING_FRACTION = 0.45
TATTER = 0.24
"""The fraction of its length that is torn off every other rib of a tattered cloak."""
STARS = ((1, 6), (3, 7), (5, 6), (2, 4), (4, 5))
"""The rib and the joint of each star on a starry cloak."""


def add_cloak(builder: WitchBuilder) -> None:
    style = builder.look.cloak.style
    if style == "none":
        return
    torn = TATTER if style == "tattered" else 0.0
    ribs = np.array([_rib(builder, side, torn * (n % 2 == 0)) for n, side in enumerate(RIBS)])
    # Every other joint is enough for the cloth, and halves the cost of tracing it.
    cloth = ribs[:, :TRAIL_JOINTS:2]
    builder.add(Cloth(cloth), "cloak", shade=-0.1)
    builder.add(Cloth(cloth[::-1]), "lining", shade=0.2)
    # Piping keeps the cloth from vanishing where it is seen edge on.
    piping = [builder.rig.visible_radius(0.07)]
    builder.add(strand(cloth[:, -1], piping), "cloak" if torn else "lining", shade=0.5)
    builder.add(merge_strands(strand(edge, piping) for edge in (cloth[0], cloth[-1])), "cloak")
    if style == "starry":
        for rib, joint in STARS:
            builder.stamp(builder.motif("sparkle"), ribs[rib, joint], hidden_depth=0.12)


def _rib(builder: WitchBuilder, side: float, torn_off: float) -> Floats:
    rig, pose = builder.rig, builder.pose
    outward = vector(x=-cos(WRAP * side), y=sin(WRAP * side))
    streaming = STREAMING_LENGTH * (1 - TAPER * abs(side))
    length = HANGING_LENGTH + (streaming - HANGING_LENGTH) * pose.wind
    # A long cloak shows its length only as it streams across the screen, and rides a little
    # higher, so that it neither heaps on the ground nor hides her broom.
    extra = builder.look.cloak.length - 1
    flying = pose.wind > FLYING_WIND
    shown = 1 - max(0.0, rig.forward[1]) if flying else HANGING_FRACTION
    raised = LONG_LIFT * max(extra, 0.0) * (1 - pose.wind) if flying else 0.0
    length *= 1 + (extra * shown if extra > 0 else extra)
    spread = vector(x=0.05, y=0.38 + 0.7 * pose.billow - 0.15 * pose.wind)
    return rig.trailing_path(
        rig.torso.apply(NECK - UP * 0.12 + outward * COLLAR_RADIUS),
        length=length * (1 - torn_off),
        flare=rig.heading @ (outward * spread),
        lift=raised - 0.08 * abs(side),
        lag=side / 10,
    )
