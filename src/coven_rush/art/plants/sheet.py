"""Bakes the individuals of one kind of plant."""

import colorsys
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from coven_rush.art.bake_budget import bake_budget, error_key
from coven_rush.art.plants.bark import paint_ivy_and_fungi, paint_wood
from coven_rush.art.plants.conifer_tiers import layout_tiers, paint_tiers
from coven_rush.art.plants.crown_layout import TreeShape, layout_blobs, layout_shelves
from coven_rush.art.plants.crystals import paint_crystals
from coven_rush.art.plants.curves import Oval, point
from coven_rush.art.plants.foliage import Foliage
from coven_rush.art.plants.fronds import paint_fronds
from coven_rush.art.plants.grass_ferns_and_flowers import paint_ground_scatter, paint_stems
from coven_rush.art.plants.mushroom_caps import UNDERSIDE, layout_caps, paint_dome, paint_gills
from coven_rush.art.plants.plant_canvas import PlantCanvas
from coven_rush.art.plants.tree_skeleton import TreeSkeleton, grow_skeleton
from coven_rush.art.plants.vines import hang_vines
from coven_rush.content.art.plants import Plant, plants
from coven_rush.content.art.tree_crowns import (
    BareCrown,
    BlobCrown,
    CapCrown,
    ColouredCrown,
    CrystalCrown,
    FrondCrown,
    ShelfCrown,
    TierCrown,
)
from coven_rush.content.base_record import to_hex
from coven_rush.content.packs import file_of
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.pose_names_and_counts import PLANT_VARIANTS
from coven_rush.gfx.sprite import FrameKey, Sheet, SheetKey, Sprite


class PlantVariation(NamedTuple):
    """How one individual departs from its kind. All but breadth run from -1 to 1."""

    breadth: float
    lean: float
    slope: float
    hue: float


VARIATIONS = (
    PlantVariation(breadth=1.0, lean=0.5, slope=-0.4, hue=1.0),
    PlantVariation(breadth=1.14, lean=-1.0, slope=0.7, hue=-0.35),
    PlantVariation(breadth=0.84, lean=1.0, slope=1.0, hue=-1.0),
    PlantVariation(breadth=1.0, lean=-0.3, slope=-0.7, hue=0.35),
)
"""Fixed, since random values would often give a kind four individuals that are much alike."""
MAX_CROWN_SLOPE = 0.25


def generate_plant(key: SheetKey) -> Sheet:
    is_picked = key.name == "picked-bush"
    name = "berry-bush" if is_picked else key.name
    plant = plants()[name]
    with bake_budget(file_of("plants", name)):
        return plant_sheet(without_fruit(plant) if is_picked else plant, key.scale)


def plant_sheet(plant: Plant, scale: int) -> Sheet:
    """From the shortest individual to the tallest, each with its origin at its foot."""
    numbers = range(PLANT_VARIANTS)
    return {FrameKey("stand", number): plant_sprite(plant, number, scale) for number in numbers}


def plant_sprite(plant: Plant, number: int, scale: int) -> Sprite:
    height_m = float(np.linspace(plant.shortest_m, plant.tallest_m, PLANT_VARIANTS)[number])
    return _PlantPainter(plant, height_m, VARIATIONS[number % len(VARIATIONS)], scale).paint()


def without_fruit(plant: Plant) -> Plant:
    """Fruit is painted after all the leaves, so the same individuals grow without it."""
    if not isinstance(plant.crown, BlobCrown):
        return plant
    return replace(plant, crown=replace(plant.crown, fruit=None))


def _shift_hue(plant: Plant, hue: float) -> Plant:
    crown = plant.crown
    if not isinstance(crown, ColouredCrown):
        return plant
    turn, colours = hue * (crown.hue_spread_deg / 2) / 360, []
    for colour in crown.ramp.colours:
        base_hue, saturation, value = colorsys.rgb_to_hsv(*rgb(colour))
        colours.append(to_hex(colorsys.hsv_to_rgb((base_hue + turn) % 1, saturation, value)))
    return replace(plant, crown=replace(crown, ramp=replace(crown.ramp, colours=tuple(colours))))


class _PlantPainter:
    def __init__(
        self, plant: Plant, height_m: float, variation: PlantVariation, scale: int
    ) -> None:
        self.plant = _shift_hue(plant, variation.hue)
        # Growth and painting draw on separate random streams, so both scales show one shape.
        self.rng = seeded_rng("growth", height_m)
        self.canvas = PlantCanvas(height_m, scale, seeded_rng("paint", height_m))
        lean_m = variation.lean * height_m * (plant.wood.lean if plant.wood else 0.0)
        self.shape = TreeShape(
            height_m, lean_m, variation.breadth, variation.slope * MAX_CROWN_SLOPE
        )

    def paint(self) -> Sprite:
        with error_key("crown"):
            self._paint_wood_and_crown()
        for number, strewn in enumerate(self.plant.strewn):
            with error_key(f"strewn[{number}]"):
                paint_ground_scatter(self.canvas, strewn, self.rng)
        for number, stems in enumerate(self.plant.stems):
            with error_key(f"stems[{number}]"):
                paint_stems(self.canvas, stems, self.shape.height_m, self.rng)
        return self.canvas.to_sprite()

    def _paint_wood_and_crown(self) -> None:
        match self.plant.crown:
            case BlobCrown() as crown:
                self._paint_broadleaf(crown)
            case TierCrown() as crown:
                self._paint_conifer(crown)
            case CapCrown() as crown:
                self._paint_caps(crown)
            case CrystalCrown() as crown:
                self._paint_crystals(crown)
            case FrondCrown() as crown:
                self._paint_tree_fern(crown)
            case BareCrown() as crown:
                tips = layout_blobs(crown, self.shape, self.rng, crown.count)
                self._paint_wood(reaching=tips, shadows=[])
                self._hang_vines([Oval(tip.centre, point()) for tip in tips])
            case None:
                self._paint_wood(reaching=[], shadows=[])

    def _paint_broadleaf(self, crown: BlobCrown) -> None:
        if isinstance(crown, ShelfCrown):
            blobs = layout_shelves(crown, self.shape, self.rng, crown.count, crown.flatness)
        else:
            blobs = layout_blobs(crown, self.shape, self.rng, crown.count)
        foliage = Foliage(self.canvas, crown, blobs)
        foliage.paint_far_side()
        if skeleton := self._paint_wood(reaching=blobs, shadows=blobs):
            foliage.paint_sprigs([sprig.spine for sprig in skeleton.sprigs])
        self._hang_vines(blobs)
        foliage.paint_near_side()
        self.canvas.remove_stray_pixels()
        foliage.paint_fruit()

    def _paint_conifer(self, crown: TierCrown) -> None:
        tiers = layout_tiers(crown, self.shape, self.rng)
        hems = [tier.hem for tier in tiers]
        self._paint_wood(reaching=[], shadows=hems)
        self._hang_vines(hems)
        paint_tiers(self.canvas, crown, tiers)
        self.canvas.remove_stray_pixels()

    def _paint_caps(self, crown: CapCrown) -> None:
        caps = layout_caps(crown, self.shape, self.rng)
        for cap in caps:
            paint_gills(self.canvas, crown, cap)
        self._paint_wood(reaching=caps[:-1], shadows=[])
        self._hang_vines([Oval(cap.centre, cap.radii * point(1.15, UNDERSIDE)) for cap in caps])
        for cap in caps:
            paint_dome(self.canvas, crown, cap, self.rng)

    def _paint_crystals(self, crown: CrystalCrown) -> None:
        clusters = layout_blobs(crown, self.shape, self.rng, crown.count)
        self._paint_wood(reaching=clusters, shadows=[])
        self._hang_vines([Oval(cluster.centre, cluster.radii * point(0.7)) for cluster in clusters])
        paint_crystals(self.canvas, crown, clusters, self.rng)
        self.canvas.remove_stray_pixels()

    def _paint_tree_fern(self, crown: FrondCrown) -> None:
        if skeleton := self._paint_wood(reaching=[], shadows=[]):
            heart = skeleton.trunks[0].spine[-1]
            radius_m = crown.width * self.shape.breadth * self.shape.height_m / 2
            self._hang_vines([Oval(heart, point(radius_m))])
            paint_fronds(self.canvas, crown, heart, radius_m, self.rng)
            self.canvas.remove_stray_pixels()

    def _paint_wood(self, *, reaching: list[Oval], shadows: list[Oval]) -> TreeSkeleton | None:
        if not (wood := self.plant.wood):
            return None
        skeleton = grow_skeleton(wood, self.shape, [blob.centre for blob in reaching], self.rng)
        with error_key("wood"):
            paint_wood(self.canvas, wood, skeleton, shadows)
            paint_ivy_and_fungi(self.canvas, wood, skeleton)
        return skeleton

    def _hang_vines(self, supports: list[Oval]) -> None:
        if self.plant.crown and self.plant.crown.vines:
            hang_vines(self.canvas, self.plant.crown.vines, supports, self.rng)
