"""Bakes the individuals of one kind of plant."""

import numpy as np
from msgspec.structs import replace

from coven_rush.art.plants.bark import paint_wood
from coven_rush.art.plants.curves import Oval
from coven_rush.art.plants.easel import Easel
from coven_rush.art.plants.envelope import Stature, lay_blobs
from coven_rush.art.plants.foliage import Foliage
from coven_rush.art.plants.skeleton import grow_skeleton
from coven_rush.art.plants.stems import paint_stems
from coven_rush.art.plants.tiers import lay_tiers, paint_tiers
from coven_rush.content.plants import Bare, Blobs, Plant, Tiers
from coven_rush.drawing.noise import dice_named
from coven_rush.drawing.poses import PLANT_VARIANTS
from coven_rush.drawing.sprite import Frame, Sheet, Sprite


def plant_sheet(plant: Plant, scale: int) -> Sheet:
    """From the shortest individual to the tallest, each with its origin at its foot."""
    heights = np.linspace(plant.shortest_m, plant.tallest_m, PLANT_VARIANTS).tolist()
    return {
        Frame("stand", number): _Individual(plant, height_m, scale).paint()
        for number, height_m in enumerate(heights)
    }


def picked(plant: Plant) -> Plant:
    """Fruit is painted after all the leaves, so the same individuals grow without it."""
    if not isinstance(plant.crown, Blobs):
        return plant
    return replace(plant, crown=replace(plant.crown, fruit=None))


class _Individual:
    def __init__(self, plant: Plant, height_m: float, scale: int) -> None:
        self.plant = plant
        # Growth has dice apart from the easel's, so that both scales show the same individual.
        self.dice = dice_named("growth", height_m)
        self.easel = Easel(height_m, scale, dice_named("paint", height_m))
        lean = plant.wood.lean if plant.wood else 0.0
        self.stature = Stature(height_m, lean_m=lean * height_m * self.dice.uniform(-1, 1))

    def paint(self) -> Sprite:
        match self.plant.crown:
            case Blobs() as crown:
                self._paint_broadleaf(crown)
            case Tiers() as crown:
                tiers = lay_tiers(crown, self.stature, self.dice)
                self._paint_wood(reaching=[], shadows=[tier.hem for tier in tiers])
                paint_tiers(self.easel, crown, tiers)
                self.easel.tidy()
            case Bare() as crown:
                self._paint_wood(reaching=lay_blobs(crown, self.stature, self.dice), shadows=[])
            case None:
                self._paint_wood(reaching=[], shadows=[])
        for stems in self.plant.stems:
            paint_stems(self.easel, stems, self.stature.height_m, self.dice)
        return self.easel.finish()

    def _paint_broadleaf(self, crown: Blobs) -> None:
        blobs = lay_blobs(crown, self.stature, self.dice)
        foliage = Foliage(self.easel, crown, blobs)
        foliage.paint_far_side()
        self._paint_wood(reaching=blobs, shadows=blobs)
        foliage.paint_near_side()
        self.easel.tidy()
        foliage.paint_fruit()

    def _paint_wood(self, *, reaching: list[Oval], shadows: list[Oval]) -> None:
        if wood := self.plant.wood:
            tips = [blob.centre for blob in reaching]
            paint_wood(
                self.easel, wood, grow_skeleton(wood, self.stature, tips, self.dice), shadows
            )
