"""Paints the crystal-leaf tree's crown: clusters of shards, each cut in four facets."""

import numpy as np

from coven_rush.art.modeller.transforms import vector
from coven_rush.art.plants.curves import Oval, perpendicular, point, tilt_vectors
from coven_rush.art.plants.plant_canvas import MIDDLE, SHADED, Brush, PlantCanvas
from coven_rush.art.plants.sway_encoding import Flexibility
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.art.tree_crowns import CrystalCrown
from coven_rush.gfx.sprite import Floats

BACK_FAN = (-1.9, 1.9, -1.15, 1.15, -0.4, 0.4)
"""The turn of each shard from the way that its cluster faces, in radians."""
MIDDLE_FAN = (-0.85, 0.8, 0.0)
HEART_FAN = (-1.5, 1.4, -0.4, 0.5)
SPLAY = 1.3
SHOULDER = 0.76
"""How far along a shard it is widest."""
SLENDERNESS = 5.6
FACET_RELIEF = 1.0


def paint_crystals(
    canvas: PlantCanvas, crown: CrystalCrown, blobs: list[Oval], rng: np.random.Generator
) -> None:
    """Paints clusters of one size, from the highest down, each turned out from the trunk."""
    radii = np.mean([blob.radii for blob in blobs], axis=0)
    for blob in sorted(blobs, key=lambda blob: -float(blob.centre[1])):
        facing = float(np.arctan2(*blob.centre)) * SPLAY
        _paint_cluster(canvas, crown, Oval(blob.centre, radii), facing, rng)


def _paint_cluster(
    canvas: PlantCanvas, crown: CrystalCrown, cluster: Oval, facing: float, rng: np.random.Generator
) -> None:
    """Dark shards behind, bright ones before them, and a few of another colour at the heart."""
    sway = canvas.new_sway(Flexibility.SPRINGY)
    ranks = (
        (BACK_FAN, 1.3, crown.ramp, SHADED - 0.2),
        (MIDDLE_FAN, 1.6, crown.ramp, MIDDLE + 0.2),
        (HEART_FAN, 0.85, crown.heart, MIDDLE + 0.3),
    )
    for fan, size, ramp, step in ranks:
        for turn in fan:
            direction = tilt_vectors(np.array(facing + turn + rng.uniform(-0.12, 0.12)))
            length_m = cluster.radii[0] * size * rng.uniform(0.7, 1.2) * (1.15 - abs(turn) / 4)
            brush = Brush(ramp, step, vector(x=direction[0] / 2, y=direction[1] / 2, z=1), sway)
            _paint_shard(
                canvas,
                cluster.centre + direction * 0.15 - point(up=0.2),
                direction * length_m,
                brush,
            )


def _paint_shard(canvas: PlantCanvas, root: Floats, direction: Floats, brush: Brush) -> None:
    half_width = perpendicular(direction) / SLENDERNESS
    shoulder, ridge, tip = (
        root + direction * SHOULDER,
        root + direction * (SHOULDER + 0.06),
        root + direction,
    )
    lit_side = np.sign(half_width @ KEY_LIGHT[:2])
    for side in (-1, 1):
        corner = shoulder + half_width * side
        flank = brush.lightened(FACET_RELIEF * (side * lit_side) * 0.6)
        canvas.paint_polygon(np.array([root, root + half_width * side * 0.6, corner, ridge]), flank)
        canvas.paint_polygon(np.array([ridge, corner, tip]), flank.lightened(FACET_RELIEF))
