"""Bakes the individuals of one kind of plant."""

import numpy as np

from coven_rush.art.noise import dice_named
from coven_rush.art.plants.bark import paint_wood
from coven_rush.art.plants.curves import Oval, point
from coven_rush.art.plants.easel import Easel
from coven_rush.art.plants.envelope import lay_blobs
from coven_rush.art.plants.foliage import Foliage
from coven_rush.art.plants.skeleton import grow_skeleton
from coven_rush.art.plants.stems import paint_stems
from coven_rush.art.plants.tiers import paint_tiers
from coven_rush.art.stylise import FLAT, stylise
from coven_rush.content.plants import Blobs, Tiers, Plant
from coven_rush.drawing.poses import PLANT_VARIANTS
from coven_rush.drawing.sprite import Frame, Sheet, Sprite


def plant_sheet(plant: Plant, scale: int) -> Sheet:
    heights = np.linspace(plant.shortest_m, plant.tallest_m, PLANT_VARIANTS).tolist()
    return {Frame("stand", n): _individual(plant, h, scale) for n, h in enumerate(heights)}


def _individual(plant: Plant, height_m: float, scale: int) -> Sprite:
    dice = dice_named("growth", height_m)
    easel = Easel(height_m, scale, dice_named("paint", height_m))
    crown, wood = plant.crown, plant.wood
    lean_m = wood.lean * height_m * dice.uniform(-1, 1) if wood else 0.0
    blobs = (
        lay_blobs(crown, height_m, lean_m, dice) if crown and not isinstance(crown, Tiers) else []
    )
    foliage = Foliage(easel, crown, blobs) if isinstance(crown, Blobs) else None
    if foliage:
        foliage.paint_far_side()
    if wood:
        skeleton = grow_skeleton(wood, height_m, lean_m, [blob.centre for blob in blobs], dice)
        paint_wood(
            easel,
            wood,
            skeleton,
            blobs
            if foliage
            else [Oval(point(up=height_m / 2), point(4, height_m * 0.39))]
            if isinstance(crown, Tiers)
            else [],
        )
    if foliage:
        foliage.paint_near_side()
    if isinstance(crown, Tiers):
        paint_tiers(easel, crown, height_m, skeleton.trunk.spine, dice)
    easel.tidy()
    if foliage:
        foliage.adorn()
    for stems in plant.stems:
        paint_stems(easel, stems, height_m, dice)
    return easel.finish()
