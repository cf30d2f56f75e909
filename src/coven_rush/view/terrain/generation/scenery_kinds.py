"""The floors, plants and props that recipes name, numbered so that chunks can be arrays."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from coven_rush.content.art.composed_props import PropLight
from coven_rush.content.art.plants import plants
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.art.prop_variants import Variant, VariantName
from coven_rush.content.world.area_recipes import AreaRecipe
from coven_rush.content.world.areas import area_types, home_recipe
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import Rgb, rgb, scale_colour
from coven_rush.gfx.pose_names_and_counts import PLANT_VARIANTS
from coven_rush.gfx.sprite import GROUND_SCALE, Floats, SheetKey
from coven_rush.rules.island.island import HOME, Area, Island
from coven_rush.view.terrain.generation.island_variants import island_variants
from coven_rush.view.terrain.generation.shoreline import shore_of

BANK = "bank"
FROZEN_BANK = "deep-snow"
BERRY_BUSH = "berry-bush"
PICKED_BUSH = "picked-bush"
BRIDGE_EAST = "bridge-east"
BRIDGE_NORTH = "bridge-north"
FINGERPOST = "fingerpost"
CAMPFIRE = "campfire"
CAMP_SEAT = "log"
PATHSIDE_KINDS = (BRIDGE_EAST, BRIDGE_NORTH, FINGERPOST, CAMPFIRE)
"""What any area's footpaths may need, home's included."""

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
    frames_aloft: int | None = None
    """If it has fewer from the treetops."""
    glow: SceneryLight | None = None
    fire_at: tuple[float, float, float] | None = None
    theme: str = ""
    variant: int = 0
    """With `theme`, which of a prop's family of sheets it has."""
    mirrored: bool = False
    season: float = 1.0
    """How much of the island's season it takes."""

    def sheet(self, scale: int) -> SheetKey:
        if self.is_plant:
            return sheet_keys.plant(self.name, scale)
        return sheet_keys.prop(VariantName(self.name, self.theme, self.variant).text, scale)

    def frames_at(self, scale: int) -> int:
        return self.frames if scale == GROUND_SCALE else self.frames_aloft or self.frames

    def is_visible_at(self, scale: int) -> bool:
        too_small = self.is_plant and self.size_m[2] < MIN_HEIGHT_ALOFT_M
        return scale == GROUND_SCALE or not (too_small or self.name == BERRY_BUSH)


def recipe_of(area: Area) -> AreaRecipe:
    return home_recipe() if area.id == HOME else area_types()[area.type].recipe


def tints_of(recipe: AreaRecipe) -> Floats:
    """The recipe's palette, as factors that multiply a plant's own colours."""
    return np.array([scale_colour(rgb(colour), 2) for colour in recipe.flora.palette])


def kind_named(name: str, theme: str = "", number: int = 0) -> SceneryKind:
    if plant := plants().get(name):
        size = (PLANT_SPREAD_M, PLANT_SPREAD_M, plant.tallest_m)
        return SceneryKind(name, is_plant=True, frames=PLANT_VARIANTS, size_m=size)
    prop = props().forest[name]
    variant = Variant(number, prop.family_size)
    return SceneryKind(
        name,
        is_plant=False,
        frames=prop.frames,
        size_m=prop.size_of(variant),
        flat=prop.flat,
        animated=prop.loops,
        frames_aloft=prop.frames_aloft,
        glow=_light_of(prop.light_of(variant)),
        fire_at=prop.fire_of(variant),
        theme=theme,
        variant=number,
    )


def kind_on(island: Island, area: Area | None, name: str) -> SceneryKind:
    """A plant or prop as an island has it, in an area or, with none, anywhere but home.

    What play waits for is the same every night, so that the art cache always has it.
    """
    dealt = island_variants(island).forest_props.get(name)
    if dealt is None or name in PATHSIDE_KINDS or (area is not None and area.id == HOME):
        return kind_named(name)
    return kind_named(*dealt)


def set_piece_kinds(
    recipe: AreaRecipe, number: int = 0, mirrored: bool = False
) -> list[SceneryKind]:
    """The set piece's upright part and, on dry land, the flat part that lies under it."""
    if recipe.set_piece is None:
        return []
    piece = props().set_pieces[recipe.set_piece]
    variant = Variant(number, piece.family_size)
    bare = SceneryKind(
        f"{recipe.set_piece}/{recipe.floor}",
        is_plant=False,
        frames=1,
        size_m=piece.size_m,
        variant=number,
        mirrored=mirrored,
        season=recipe.season,
    )
    upright = bare._replace(
        frames=piece.frames,
        animated=piece.loops,
        frames_aloft=1,
        glow=_light_of(piece.light_of(variant)),
        fire_at=piece.fire_of(variant),
    )
    under = [bare._replace(pose="ground", flat=True)] if recipe.setting == "glade" else []
    return [upright, *under]


def set_pieces_in(island: Island, areas: list[Area]) -> list[SceneryKind]:
    choices = island_variants(island).set_pieces
    distinct = {(area.type, choices[area.id]) for area in areas if area.id in choices}
    return [
        kind
        for area_type, choice in sorted(distinct)
        for kind in set_piece_kinds(area_types()[area_type].recipe, *choice)
    ]


def plants_and_props_in(island: Island, area: Area) -> list[SceneryKind]:
    """They are the same in every area of a type."""
    names = [name for listed in recipe_of(area).scenery_names().values() for name in listed]
    return [kind_on(island, area, name) for name in dict.fromkeys(names)]


def _light_of(light: PropLight | None) -> SceneryLight | None:
    return SceneryLight(rgb(light.colour), light.reach_m, light.at) if light else None


def _seasons_by_name(recipes: list[AreaRecipe]) -> tuple[dict[str, float], dict[str, float]]:
    """For floors, and for plants and props. What areas share takes the most that any one does."""
    floors: dict[str, float] = {}
    scenery: dict[str, float] = {}
    for recipe in sorted(recipes, key=lambda each: each.season):
        floors |= dict.fromkeys((recipe.floor, recipe.path), recipe.season)
        for names in recipe.scenery_names().values():
            scenery |= dict.fromkeys(names, recipe.season)
    return floors, scenery


class SceneryKinds:
    def __init__(self, island: Island) -> None:
        one_of_each = {area.type: area for area in island.areas}.values()
        recipes = [recipe_of(area) for area in one_of_each]
        floors = [name for recipe in recipes for name in (recipe.floor, recipe.path)]
        self.floors = list(dict.fromkeys([*shore_of(island).floors, BANK, FROZEN_BANK, *floors]))
        names = [BERRY_BUSH, *PATHSIDE_KINDS, CAMP_SEAT, *shore_of(island).scenery]
        names += [
            name for each in recipes for listed in each.scenery_names().values() for name in listed
        ]
        floor_seasons, scenery_seasons = _seasons_by_name(recipes)
        self.floor_seasons = tuple([floor_seasons.get(name, 1.0) for name in self.floors])
        wild = [
            kind_on(island, None, name)._replace(season=scenery_seasons.get(name, 1.0))
            for name in dict.fromkeys(names)
        ]
        at_home = plants_and_props_in(island, island.areas[HOME])
        set_pieces = set_pieces_in(island, island.areas)
        self.objects = list(dict.fromkeys([*wild, *at_home, *set_pieces]))
        self.heights_m = np.array([kind.size_m[2] for kind in self.objects])
        self._ids = {kind.name: number for number, kind in enumerate(wild)}
        self.ids_at_home = np.arange(len(self.objects))
        """For each kind, the one that stands for it at home."""
        for kind in at_home:
            self.ids_at_home[self._ids[kind.name]] = self.objects.index(kind)

    def id_of(self, name: str) -> int:
        return self._ids[name]

    def ids_of(self, names: Iterable[str]) -> list[int]:
        return [self.id_of(name) for name in names]
