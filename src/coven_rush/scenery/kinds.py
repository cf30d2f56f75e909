"""The floors, plants and props that recipes name, numbered so that chunks can be arrays."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from coven_rush.content.areas import Recipe, area_types, home_recipe
from coven_rush.drawing import sheets
from coven_rush.drawing.sprite import GROUND_SCALE, SheetKey
from coven_rush.rules.island.land import HOME, Area

SAND = "sand"
SEA = "sea"
BERRY_BUSH = "berry-bush"
PICKED_BUSH = "picked-bush"


class Storey(Enum):
    TREES = 0
    PROPS = 1
    UNDERGROWTH = 2


class Kind(NamedTuple):
    storey: Storey
    name: str

    def sheet(self, scale: int) -> SheetKey:
        sheet_of: Callable[[str, int], SheetKey]
        sheet_of = sheets.prop if self.storey is Storey.PROPS else sheets.plant
        return sheet_of(self.name, scale)

    def shows_at(self, scale: int) -> bool:
        return scale == GROUND_SCALE or self.storey is not Storey.UNDERGROWTH


def recipe_of(area: Area) -> Recipe:
    return home_recipe() if area.id == HOME else area_types()[area.type].recipe


def kinds_in(recipe: Recipe, storey: Storey) -> list[Kind]:
    names = {
        Storey.TREES: recipe.trees,
        Storey.PROPS: recipe.props,
        Storey.UNDERGROWTH: recipe.undergrowth,
    }
    return [Kind(storey, name) for name in names[storey]]


class Kinds:
    def __init__(self, areas: list[Area]) -> None:
        recipes = [recipe_of(area) for area in areas]
        self.floors = list(dict.fromkeys([SAND, SEA, *(recipe.floor for recipe in recipes)]))
        self.berry_bush = Kind(Storey.UNDERGROWTH, BERRY_BUSH)
        named = [
            kind for recipe in recipes for storey in Storey for kind in kinds_in(recipe, storey)
        ]
        self.standing = list(dict.fromkeys([self.berry_bush, *named]))
