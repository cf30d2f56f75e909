"""The floors, plants and props that recipes name, numbered so that chunks can be arrays."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from coven_rush.content.art.composed_props import PropLight
from coven_rush.content.art.plants import plants
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.world.area_recipes import AreaRecipe
from coven_rush.content.world.areas import area_types, home_recipe
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import Rgb, rgb, scale_colour
from coven_rush.gfx.pose_names_and_counts import PLANT_VARIANTS
from coven_rush.gfx.sprite import GROUND_SCALE, Floats, SheetKey
from coven_rush.rules.island.island import HOME, Area

SAND = "sand"
BANK = "bank"
FROZEN_BANK = "deep-snow"
BERRY_BUSH = "berry-bush"
PICKED_BUSH = "picked-bush"
BRIDGE_EAST = "bridge-east"
BRIDGE_NORTH = "bridge-north"
FINGERPOST = "fingerpost"
CAMPFIRE = "campfire"
CAMP_SEAT = "log"
PATHSIDE_KINDS = (BRIDGE_EAST, BRIDGE_NORTH, FINGERPOST, CAMPFIRE, CAMP_SEAT)
"""What any area's footpaths may need."""
MARRAM = "marram"
DRIFTWOOD = "driftwood"
BEACH_KINDS = (MARRAM, DRIFTWOOD)

MIN_HEIGHT_ALOFT_M = 1.6
PLANT_SPREAD_M = 4.0


class SceneryLight(NamedTuple):
    colour: Rgb
    reach_m: float
    at: tuple[float, float, float]
    """Metres east, north and up from the thing's foot."""


class SceneryKind(NamedTuple):
    name: str
    is_plant: bool
    frames: int
    size_m: tuple[float, float, float]
    """Its width, depth and height."""
    pose: str = "stand"
    flat: bool = False
    animated: bool = False
    """Its frames are played in turn. Otherwise they are variants."""
    static_aloft: bool = False
    """From the treetops it has one frame."""
    glow: SceneryLight | None = None
    fire_at: tuple[float, float, float] | None = None

    def sheet(self, scale: int) -> SheetKey:
        return (sheet_keys.plant if self.is_plant else sheet_keys.prop)(self.name, scale)

    def frames_at(self, scale: int) -> int:
        return 1 if self.static_aloft and scale != GROUND_SCALE else self.frames

    def is_visible_at(self, scale: int) -> bool:
        too_small = self.is_plant and self.size_m[2] < MIN_HEIGHT_ALOFT_M
        return scale == GROUND_SCALE or not (too_small or self.name == BERRY_BUSH)


def recipe_of(area: Area) -> AreaRecipe:
    return home_recipe() if area.id == HOME else area_types()[area.type].recipe


def tints_of(recipe: AreaRecipe) -> Floats:
    """The recipe's palette, as factors that multiply a plant's own colours."""
    return np.array([scale_colour(rgb(colour), 2) for colour in recipe.flora.palette])


def kind_named(name: str) -> SceneryKind:
    if plant := plants().get(name):
        size = (PLANT_SPREAD_M, PLANT_SPREAD_M, plant.tallest_m)
        return SceneryKind(name, is_plant=True, frames=PLANT_VARIANTS, size_m=size)
    prop = props().forest[name]
    return SceneryKind(
        name,
        is_plant=False,
        frames=prop.frames,
        size_m=prop.size_m,
        flat=prop.flat,
        animated=prop.loops,
        glow=_light_of(prop.light),
        fire_at=prop.fire_at,
    )


def set_piece_kinds(recipe: AreaRecipe) -> list[SceneryKind]:
    """The set piece's upright part and, on dry land, the flat part that lies under it."""
    if recipe.set_piece is None:
        return []
    piece = props().set_pieces[recipe.set_piece]
    bare = SceneryKind(
        f"{recipe.set_piece}/{recipe.floor}", is_plant=False, frames=1, size_m=piece.size_m
    )
    upright = bare._replace(
        frames=piece.frames,
        animated=piece.loops,
        static_aloft=True,
        glow=_light_of(piece.light),
        fire_at=piece.fire_at,
    )
    under = [bare._replace(pose="ground", flat=True)] if recipe.setting == "glade" else []
    return [upright, *under]


def kinds_in(recipe: AreaRecipe) -> list[SceneryKind]:
    names = [name for listed in recipe.scenery_names().values() for name in listed]
    return [*map(kind_named, dict.fromkeys(names)), *set_piece_kinds(recipe)]


def _light_of(light: PropLight | None) -> SceneryLight | None:
    return SceneryLight(rgb(light.colour), light.reach_m, light.at) if light else None


class SceneryKinds:
    def __init__(self, areas: list[Area]) -> None:
        recipes = [recipe_of(area) for area in {area.type: area for area in areas}.values()]
        floors = [name for recipe in recipes for name in (recipe.floor, recipe.path)]
        self.floors = list(dict.fromkeys([SAND, BANK, FROZEN_BANK, *floors]))
        everywhere = map(kind_named, (BERRY_BUSH, *PATHSIDE_KINDS, *BEACH_KINDS))
        local = [kind for recipe in recipes for kind in kinds_in(recipe)]
        self.objects = list(dict.fromkeys([*everywhere, *local]))
        self.heights_m = np.array([kind.size_m[2] for kind in self.objects])
        self._ids = {(kind.name, kind.pose): n for n, kind in enumerate(self.objects)}

    def id_of(self, name: str, pose: str = "stand") -> int:
        return self._ids[name, pose]

    def ids_of(self, names: Iterable[str]) -> list[int]:
        return [self.id_of(name) for name in names]
