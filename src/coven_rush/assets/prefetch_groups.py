"""An island's art in lots, and the order in which she could come to see them."""

from collections import defaultdict
from itertools import chain
from typing import NamedTuple

import numpy as np

from coven_rush.gfx import sheet_keys as sheets
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, SheetKey
from coven_rush.rules.island.land import HOME, Area, Island
from coven_rush.rules.state.breed import Level
from coven_rush.view.terrain.generation import kind_ids

NATIVES = (Level.BABY, Level.YOUNG, Level.LEGEND)
FOR_THE_PARTY = [*sheets.OVERLAYS, *(sheets.prop("soundsystem", scale) for scale in SCALES)]
"""Wanted anywhere, but not in a night's first seconds."""
NORTHWARD_M = 40.0
SOUTH_TO_NORTH = 0.7
"""She sees farther north than south, and farther either way than to the sides."""
SEASIDE_M = 200.0

# Each of these makes a lot count as so much farther off.
UNDERFOOT_M = -130.0
"""A floor is quick to bake, and stretches far from its area's middle."""
SCENERY_M = 140.0
"""If it is late it fades in, which a floor or a creature cannot."""
SOON_M = 130.0
"""After the floors and creatures that are nearest."""
GROWN_M = 500.0
"""An early night has no adults, no guests at home and no relic dug up."""
GROUND_ON_FOOT_M, GROUND_FROM_THE_AIR_M = 110.0, 500.0
"""Less is seen on the ground, and later."""


class Lot(NamedTuple):
    """Sheets that she needs together, as she nears any of some areas."""

    areas: list[int]
    scale: int
    sheets: list[SheetKey]
    later_m: float


class Lots:
    def __init__(self, island: Island) -> None:
        self._lots = lots = [lot for scale in SCALES for lot in _lots_of(island, scale)]
        lots.append(Lot([area.id for area in island.areas], TREETOP_SCALE, FOR_THE_PARTY, SOON_M))
        self._centres = np.array([(area.centre.x, area.centre.y) for area in island.areas])
        self._areas = np.concatenate([lot.areas for lot in lots])
        self._firsts = np.cumsum([0, *(len(lot.areas) for lot in lots[:-1])])
        self._later_m = np.array([lot.later_m for lot in lots])
        self._on_ground = np.array([lot.scale == GROUND_SCALE for lot in lots])

    def soonest_from(self, x: float, y: float, *, flying: bool) -> list[SheetKey]:
        """A sheet that is in several lots comes several times."""
        east, north = (self._centres - (x, y + NORTHWARD_M)).T
        away_m = np.hypot(east, north * SOUTH_TO_NORTH)
        way_m = np.minimum.reduceat(away_m[self._areas], self._firsts) + self._later_m
        way_m += self._on_ground * (GROUND_FROM_THE_AIR_M if flying else GROUND_ON_FOOT_M)
        order = way_m.argsort(kind="stable").tolist()
        return list(chain.from_iterable(self._lots[number].sheets for number in order))


def floors_of(area: Area, scale: int) -> list[SheetKey]:
    recipe = kind_ids.recipe_of(area)
    return [
        sheets.floor(name, scale)
        for name in (recipe.floor, recipe.path, kind_ids.BANK, kind_ids.SAND)
    ]


def scenery_of(area: Area, scale: int) -> list[SheetKey]:
    return _shown(kind_ids.kinds_in(kind_ids.recipe_of(area)), scale)


def species_of(area: Area, levels: tuple[Level, ...], scale: int) -> list[SheetKey]:
    return [sheets.creature(area.species, level.name.lower(), scale) for level in levels]


def _lots_of(island: Island, scale: int) -> list[Lot]:
    by_type: dict[str, list[int]] = defaultdict(list)
    for area in island.areas:
        if area.id != HOME:
            by_type[area.type].append(area.id)
    home = island.areas[HOME]
    coast = [area.id for area in island.areas if _is_by_the_sea(island, area)] or [HOME]
    guests = [sheets.party_witch(number, scale) for number in range(sheets.PARTY_WITCHES)]
    lots = [
        Lot([HOME], scale, floors_of(home, scale) + scenery_of(home, scale), 0.0),
        Lot([HOME], scale, [*guests, sheets.prop("dug-relic", scale)], GROWN_M),
        Lot(coast, scale, _shown([*map(kind_ids.kind_named, kind_ids.SEASIDE)], scale), SCENERY_M),
    ]
    for areas in by_type.values():
        area = island.areas[areas[0]]
        lots += [
            Lot(areas, scale, floors_of(area, scale), UNDERFOOT_M),
            Lot(areas, scale, species_of(area, NATIVES, scale), 0.0),
            Lot(areas, scale, scenery_of(area, scale), SCENERY_M),
            Lot(areas, scale, species_of(area, (Level.ADULT,), scale), GROWN_M),
        ]
    return lots


def _shown(standing: list[kind_ids.Kind], scale: int) -> list[SheetKey]:
    return [kind.sheet(scale) for kind in standing if kind.shows_at(scale)]


def _is_by_the_sea(island: Island, area: Area) -> bool:
    return island.inland(area.centre.x, area.centre.y) < SEASIDE_M
