"""A tree fern's crown: a parasol of fronds over a skirt of dead ones."""

import numpy as np

from coven_rush.art.modeller.space import vector
from coven_rush.art.plants.curves import bend, point
from coven_rush.art.plants.easel import MIDDLE, SHADED, Easel, Paint
from coven_rush.art.plants.stems import JOINTS, paint_frond
from coven_rush.art.plants.sway import STILL, Give
from coven_rush.content.crowns import Fronds
from coven_rush.drawing.sprite import Floats

LEAFLET = 0.19
"""This and the lengths below are over the parasol's radius."""
ARCH = 0.55
HEM_DEPTH = 0.42
"""How much higher the far fronds end, and the near ones lower."""
FALL = 0.1
SKIRT_TIPS = (point(-0.36, -0.62), point(0.34, -0.66), point(-0.1, -0.7), point(0.14, -0.55))


def paint_fronds(
    easel: Easel, crown: Fronds, heart: Floats, radius_m: float, dice: np.random.Generator
) -> None:
    if crown.skirt:
        for tip in SKIRT_TIPS:
            spine = heart + bend(point(), point(tip[0]), tip, JOINTS) * radius_m
            paint = Paint(crown.skirt, SHADED + 0.4 - tip[0], vector(x=tip[0], z=1), STILL)
            _paint_ribbed(easel, spine, radius_m * LEAFLET * 0.6, paint)
    turns = (np.arange(crown.count) + dice.uniform(-0.3, 0.3, crown.count)) / crown.count
    bearings = (turns + dice.uniform()) * 2 * np.pi
    for bearing in sorted(bearings, key=np.cos):
        side, nearness = np.sin(bearing), np.cos(bearing)
        tip = point(side, -nearness * HEM_DEPTH - FALL * abs(side)) * dice.uniform(0.85, 1.05)
        pull = tip * point(0.5, 0.4) + point(up=ARCH * dice.uniform(0.75, 1.15))
        spine = heart + bend(point(), pull, tip, JOINTS) * radius_m
        paint = Paint(
            crown.ramp,
            step=MIDDLE + nearness * 0.8 - side * 0.6,
            normal=vector(x=side * 0.6, y=0.6, z=0.7),
            sway=easel.new_sway(Give.SPRINGY),
        )
        _paint_ribbed(easel, spine, radius_m * LEAFLET, paint)


def _paint_ribbed(easel: Easel, spine: Floats, leaflet_m: float, paint: Paint) -> None:
    paint_frond(easel, spine, leaflet_m, paint)
    rib, _ = easel.pixels_along(spine, np.linspace(leaflet_m / 7, 0, JOINTS))
    easel.dab(rib, paint.lifted(1.3))
