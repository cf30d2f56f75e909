"""A crystal-leaf's crown: bursts of shards, each cut in four facets."""

import numpy as np

from coven_rush.art.modeller.space import vector
from coven_rush.art.plants.curves import Oval, point, tilted, to_the_right
from coven_rush.art.plants.easel import MIDDLE, SHADED, Easel, Paint
from coven_rush.art.plants.sway import Give
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.art.tree_crowns import Crystals
from coven_rush.gfx.sprite import Floats

BACK_FAN = (-1.9, 1.9, -1.15, 1.15, -0.4, 0.4)
"""The turn of each shard from the way that its burst faces, in radians."""
MIDDLE_FAN = (-0.85, 0.8, 0.0)
HEART_FAN = (-1.5, 1.4, -0.4, 0.5)
SPLAY = 1.3
SHOULDER = 0.76
"""How far along a shard it is widest."""
SLENDERNESS = 5.6
FACET_RELIEF = 1.0


def paint_bursts(
    easel: Easel, crown: Crystals, plots: list[Oval], dice: np.random.Generator
) -> None:
    """All of one size, from the highest down, and each turned out from the trunk."""
    radii = np.mean([plot.radii for plot in plots], axis=0)
    for plot in sorted(plots, key=lambda plot: -float(plot.centre[1])):
        facing = float(np.arctan2(*plot.centre)) * SPLAY
        _paint_burst(easel, crown, Oval(plot.centre, radii), facing, dice)


def _paint_burst(
    easel: Easel, crown: Crystals, burst: Oval, facing: float, dice: np.random.Generator
) -> None:
    """Dark shards behind, bright ones before them, and a few of another colour at the heart."""
    sway = easel.new_sway(Give.SPRINGY)
    ranks = (
        (BACK_FAN, 1.3, crown.ramp, SHADED - 0.2),
        (MIDDLE_FAN, 1.6, crown.ramp, MIDDLE + 0.2),
        (HEART_FAN, 0.85, crown.heart, MIDDLE + 0.3),
    )
    for fan, size, ramp, step in ranks:
        for turn in fan:
            way = tilted(np.array(facing + turn + dice.uniform(-0.12, 0.12)))
            length_m = burst.radii[0] * size * dice.uniform(0.7, 1.2) * (1.15 - abs(turn) / 4)
            paint = Paint(ramp, step, vector(x=way[0] / 2, y=way[1] / 2, z=1), sway)
            _paint_shard(easel, burst.centre + way * 0.15 - point(up=0.2), way * length_m, paint)


def _paint_shard(easel: Easel, root: Floats, way: Floats, paint: Paint) -> None:
    half_width = to_the_right(way) / SLENDERNESS
    shoulder, ridge, tip = root + way * SHOULDER, root + way * (SHOULDER + 0.06), root + way
    lit_side = np.sign(half_width @ KEY_LIGHT[:2])
    for side in (-1, 1):
        corner = shoulder + half_width * side
        flank = paint.lifted(FACET_RELIEF * (side * lit_side) * 0.6)
        easel.facet(np.array([root, root + half_width * side * 0.6, corner, ridge]), flank)
        easel.facet(np.array([ridge, corner, tip]), flank.lifted(FACET_RELIEF))
