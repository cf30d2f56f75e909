"""Bakes the individuals of one kind of plant."""

import colorsys
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from coven_rush.art.limits import baking_record, drawing_key
from coven_rush.art.plants.bark import paint_trunk_life, paint_wood
from coven_rush.art.plants.caps import UNDERSIDE, lay_caps, paint_dome, paint_gills
from coven_rush.art.plants.crystals import paint_bursts
from coven_rush.art.plants.curves import Oval, point
from coven_rush.art.plants.easel import Easel
from coven_rush.art.plants.envelope import Stature, lay_blobs, lay_shelves
from coven_rush.art.plants.foliage import Foliage
from coven_rush.art.plants.fronds import paint_fronds
from coven_rush.art.plants.skeleton import Skeleton, grow_skeleton
from coven_rush.art.plants.stems import paint_stems, paint_strewn
from coven_rush.art.plants.tiers import lay_tiers, paint_tiers
from coven_rush.art.plants.vines import hang_vines
from coven_rush.content.art.colours import written
from coven_rush.content.art.plants import Plant, plants
from coven_rush.content.art.tree_crowns import (
    Bare,
    Blobs,
    Caps,
    Coloured,
    Crystals,
    Fronds,
    Shelves,
    Tiers,
)
from coven_rush.content.packs import file_of
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.noise import dice_named
from coven_rush.gfx.prop_poses import PLANT_VARIANTS
from coven_rush.gfx.sprite import Frame, Sheet, SheetKey, Sprite


class Build(NamedTuple):
    """How one individual departs from its kind. All but breadth run from -1 to 1."""

    breadth: float
    lean: float
    slope: float
    hue: float


BUILDS = (
    Build(breadth=1.0, lean=0.5, slope=-0.4, hue=1.0),
    Build(breadth=1.14, lean=-1.0, slope=0.7, hue=-0.35),
    Build(breadth=0.84, lean=1.0, slope=1.0, hue=-1.0),
    Build(breadth=1.0, lean=-0.3, slope=-0.7, hue=0.35),
)
"""Chosen, since dice would often deal a kind four individuals much alike."""
STEEPEST_CROWN = 0.25


def generate_plant(key: SheetKey) -> Sheet:
    is_picked = key.name == "picked-bush"
    name = "berry-bush" if is_picked else key.name
    plant = plants()[name]
    with baking_record(file_of("plants", name)):
        return plant_sheet(picked(plant) if is_picked else plant, key.scale)


def plant_sheet(plant: Plant, scale: int) -> Sheet:
    """From the shortest individual to the tallest, each with its origin at its foot."""
    numbers = range(PLANT_VARIANTS)
    return {Frame("stand", number): plant_sprite(plant, number, scale) for number in numbers}


def plant_sprite(plant: Plant, number: int, scale: int) -> Sprite:
    height_m = float(np.linspace(plant.shortest_m, plant.tallest_m, PLANT_VARIANTS)[number])
    return _Individual(plant, height_m, BUILDS[number % len(BUILDS)], scale).paint()


def picked(plant: Plant) -> Plant:
    """Fruit is painted after all the leaves, so the same individuals grow without it."""
    if not isinstance(plant.crown, Blobs):
        return plant
    return replace(plant, crown=replace(plant.crown, fruit=None))


def _tinged(plant: Plant, hue: float) -> Plant:
    crown = plant.crown
    if not isinstance(crown, Coloured):
        return plant
    turn, colours = hue * (crown.hue_spread_deg / 2) / 360, []
    for colour in crown.ramp.colours:
        was, saturation, value = colorsys.rgb_to_hsv(*rgb(colour))
        colours.append(written(colorsys.hsv_to_rgb((was + turn) % 1, saturation, value)))
    return replace(plant, crown=replace(crown, ramp=replace(crown.ramp, colours=tuple(colours))))


class _Individual:
    def __init__(self, plant: Plant, height_m: float, build: Build, scale: int) -> None:
        self.plant = _tinged(plant, build.hue)
        # Growth has dice apart from the easel's, so that both scales show the same individual.
        self.dice = dice_named("growth", height_m)
        self.easel = Easel(height_m, scale, dice_named("paint", height_m))
        lean_m = build.lean * height_m * (plant.wood.lean if plant.wood else 0.0)
        self.stature = Stature(height_m, lean_m, build.breadth, build.slope * STEEPEST_CROWN)

    def paint(self) -> Sprite:
        with drawing_key("crown"):
            self._paint_wood_and_crown()
        for number, strewn in enumerate(self.plant.strewn):
            with drawing_key(f"strewn[{number}]"):
                paint_strewn(self.easel, strewn, self.dice)
        for number, stems in enumerate(self.plant.stems):
            with drawing_key(f"stems[{number}]"):
                paint_stems(self.easel, stems, self.stature.height_m, self.dice)
        return self.easel.finish()

    def _paint_wood_and_crown(self) -> None:
        match self.plant.crown:
            case Blobs() as crown:
                self._paint_broadleaf(crown)
            case Tiers() as crown:
                self._paint_conifer(crown)
            case Caps() as crown:
                self._paint_caps(crown)
            case Crystals() as crown:
                self._paint_crystals(crown)
            case Fronds() as crown:
                self._paint_tree_fern(crown)
            case Bare() as crown:
                tips = lay_blobs(crown, self.stature, self.dice, crown.count)
                self._paint_wood(reaching=tips, shadows=[])
                self._hang_vines([Oval(tip.centre, point()) for tip in tips])
            case None:
                self._paint_wood(reaching=[], shadows=[])

    def _paint_broadleaf(self, crown: Blobs) -> None:
        if isinstance(crown, Shelves):
            blobs = lay_shelves(crown, self.stature, self.dice, crown.count, crown.flatness)
        else:
            blobs = lay_blobs(crown, self.stature, self.dice, crown.count)
        foliage = Foliage(self.easel, crown, blobs)
        foliage.paint_far_side()
        if skeleton := self._paint_wood(reaching=blobs, shadows=blobs):
            foliage.paint_sprigs([sprig.spine for sprig in skeleton.sprigs])
        self._hang_vines(blobs)
        foliage.paint_near_side()
        self.easel.tidy()
        foliage.paint_fruit()

    def _paint_conifer(self, crown: Tiers) -> None:
        tiers = lay_tiers(crown, self.stature, self.dice)
        hems = [tier.hem for tier in tiers]
        self._paint_wood(reaching=[], shadows=hems)
        self._hang_vines(hems)
        paint_tiers(self.easel, crown, tiers)
        self.easel.tidy()

    def _paint_caps(self, crown: Caps) -> None:
        caps = lay_caps(crown, self.stature, self.dice)
        for cap in caps:
            paint_gills(self.easel, crown, cap)
        self._paint_wood(reaching=caps[:-1], shadows=[])
        self._hang_vines([Oval(cap.centre, cap.radii * point(1.15, UNDERSIDE)) for cap in caps])
        for cap in caps:
            paint_dome(self.easel, crown, cap, self.dice)

    def _paint_crystals(self, crown: Crystals) -> None:
        bursts = lay_blobs(crown, self.stature, self.dice, crown.count)
        self._paint_wood(reaching=bursts, shadows=[])
        self._hang_vines([Oval(burst.centre, burst.radii * point(0.7)) for burst in bursts])
        paint_bursts(self.easel, crown, bursts, self.dice)
        self.easel.tidy()

    def _paint_tree_fern(self, crown: Fronds) -> None:
        if skeleton := self._paint_wood(reaching=[], shadows=[]):
            heart = skeleton.trunks[0].spine[-1]
            radius_m = crown.width * self.stature.breadth * self.stature.height_m / 2
            self._hang_vines([Oval(heart, point(radius_m))])
            paint_fronds(self.easel, crown, heart, radius_m, self.dice)
            self.easel.tidy()

    def _paint_wood(self, *, reaching: list[Oval], shadows: list[Oval]) -> Skeleton | None:
        if not (wood := self.plant.wood):
            return None
        skeleton = grow_skeleton(wood, self.stature, [blob.centre for blob in reaching], self.dice)
        with drawing_key("wood"):
            paint_wood(self.easel, wood, skeleton, shadows)
            paint_trunk_life(self.easel, wood, skeleton)
        return skeleton

    def _hang_vines(self, bearers: list[Oval]) -> None:
        if self.plant.crown and self.plant.crown.vines:
            hang_vines(self.easel, self.plant.crown.vines, bearers, self.dice)
