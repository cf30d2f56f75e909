"""A tree fern's crown: a parasol of fronds over a skirt of dead ones."""

from typing import NamedTuple

import numpy as np

from coven_rush.art.modeller.transforms import vector
from coven_rush.art.plants.curves import bezier, point
from coven_rush.art.plants.grass_ferns_and_flowers import JOINTS, paint_frond
from coven_rush.art.plants.plant_canvas import MIDDLE, SHADED, Brush, PlantCanvas
from coven_rush.art.plants.sway_encoding import STILL, Flexibility
from coven_rush.content.art.tree_crowns import FrondCrown
from coven_rush.gfx.sprite import Floats


class FrondRank(NamedTuple):
    reach: float
    rise: float
    arch: float
    step: float


LEAFLET = 0.14
"""This and the lengths below are relative to the parasol's radius."""
RANKS = (
    FrondRank(reach=0.72, rise=0.42, arch=0.62, step=SHADED + 0.3),
    FrondRank(reach=1.0, rise=0.0, arch=0.55, step=MIDDLE - 0.2),
    FrondRank(reach=0.72, rise=-0.4, arch=0.36, step=MIDDLE + 0.5),
)
"""From the far side to the near."""
SKIRT_TIPS = (point(-0.26, -0.6), point(0.24, -0.64), point(-0.08, -0.72), point(0.1, -0.55))


def paint_fronds(
    canvas: PlantCanvas, crown: FrondCrown, heart: Floats, radius_m: float, rng: np.random.Generator
) -> None:
    if crown.skirt:
        for tip in SKIRT_TIPS:
            spine = heart + bezier(point(), point(tip[0]), tip, JOINTS) * radius_m
            brush = Brush(crown.skirt, SHADED + 0.4 - tip[0], vector(x=tip[0], z=1), STILL)
            _paint_ribbed(canvas, spine, radius_m * LEAFLET, brush)
    sides = np.linspace(-1, 1, max(crown.count // len(RANKS), 2))
    for rank in RANKS:
        for side in sorted(sides + rng.uniform(-0.1, 0.1, len(sides)), key=abs, reverse=True):
            # The middle rank is seen side on, so all its fronds reach out, one above another.
            out = side if rank.rise else np.sign(side) * (0.8 + abs(side) / 5)
            tip = point(out * rank.reach, rank.rise * (1.25 - side**2 / 3))
            if not rank.rise:
                tip += point(up=0.36 - abs(side) * 0.55)
            control = point(tip[0] / 2, rank.arch + tip[1] / 4)
            spine = (
                heart + bezier(point(), control, tip * rng.uniform(0.9, 1.05), JOINTS) * radius_m
            )
            normal = vector(x=side * 0.6, y=0.6, z=0.7)
            brush = Brush(
                crown.ramp, rank.step - side / 2, normal, canvas.new_sway(Flexibility.SPRINGY)
            )
            _paint_ribbed(canvas, spine, radius_m * LEAFLET, brush)


def _paint_ribbed(canvas: PlantCanvas, spine: Floats, leaflet_m: float, brush: Brush) -> None:
    paint_frond(canvas, spine, leaflet_m, brush)
    rib, _ = canvas.pixels_along(spine, np.linspace(leaflet_m / 7, 0, JOINTS))
    canvas.paint_pixels(rib, brush.lightened(1.3))
