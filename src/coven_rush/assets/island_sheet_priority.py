"""An island's sheets in groups, ranked by how soon the witch could come to see them."""

from collections import defaultdict
from itertools import chain
from typing import NamedTuple

import numpy as np

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, SheetKey
from coven_rush.rules.island.island import HOME, Area, Island
from coven_rush.rules.state.breed import Level
from coven_rush.view.terrain.generation import scenery_kinds
from coven_rush.view.terrain.generation.island_variants import island_variants
from coven_rush.view.terrain.generation.shoreline import shore_of

NATIVE_LEVELS = (Level.BABY, Level.YOUNG, Level.LEGEND)
NORTHWARD_M = 40.0
SOUTH_TO_NORTH = 0.7
"""The view reaches farther north than south, and farther either way than to the sides."""
SEASIDE_M = 200.0

# Each penalty is added to a group's distance from the witch, so a larger one loads later.
FLOOR_PENALTY_M = -130.0
"""A floor is quick to bake, and stretches far from its area's middle."""
SCENERY_PENALTY_M = 140.0
"""Late scenery fades in, which a floor or a creature cannot."""
PARTY_PENALTY_M = 130.0
"""The party's sheets come after the nearest floors and creatures."""
LATE_NIGHT_PENALTY_M = 500.0
"""An early night has no adults, no guests at home and no relic dug up."""
GROUND_PENALTY_M, GROUND_PENALTY_ALOFT_M = 110.0, 500.0
"""For ground-scale sheets: less is seen from the ground, and a flying witch has yet to land."""


class SheetGroup(NamedTuple):
    """Sheets that are needed together, as the witch nears any of `areas`."""

    areas: list[int]
    scale: int
    sheets: list[SheetKey]
    penalty_m: float


class SheetGroups:
    def __init__(self, island: Island) -> None:
        groups = [group for scale in SCALES for group in _groups_at_scale(island, scale)]
        everywhere = [area.id for area in island.areas]
        groups.append(
            SheetGroup(everywhere, TREETOP_SCALE, [*sheet_keys.OVERLAYS], PARTY_PENALTY_M)
        )
        self._groups = groups
        self._centres = np.array([(area.centre.x, area.centre.y) for area in island.areas])
        self._areas = np.concatenate([group.areas for group in groups])
        self._group_starts = np.cumsum([0, *(len(group.areas) for group in groups[:-1])])
        self._penalties_m = np.array([group.penalty_m for group in groups])
        self._on_ground = np.array([group.scale == GROUND_SCALE for group in groups])

    def by_priority(self, x: float, y: float, *, flying: bool) -> list[SheetKey]:
        """Every group's sheets, nearest group first. A sheet in several groups is repeated."""
        east, north = (self._centres - (x, y + NORTHWARD_M)).T
        away_m = np.hypot(east, north * SOUTH_TO_NORTH)
        cost_m = np.minimum.reduceat(away_m[self._areas], self._group_starts) + self._penalties_m
        cost_m += self._on_ground * (GROUND_PENALTY_ALOFT_M if flying else GROUND_PENALTY_M)
        order = cost_m.argsort(kind="stable").tolist()
        return list(chain.from_iterable(self._groups[index].sheets for index in order))


def floor_sheets(island: Island, area: Area, scale: int) -> list[SheetKey]:
    recipe = scenery_kinds.recipe_of(area)
    return [
        sheet_keys.floor(name, scale)
        for name in (recipe.floor, recipe.path, scenery_kinds.BANK, *shore_of(island).floors)
    ]


def scenery_sheets(island: Island, areas: list[Area], scale: int) -> list[SheetKey]:
    """For some areas of one type, whose set pieces may differ."""
    kinds = scenery_kinds.plants_and_props_in(island, areas[0])
    kinds += scenery_kinds.set_pieces_in(island, areas)
    return _visible_sheets(kinds, scale)


def venue_sheets(island: Island, areas: list[Area], scale: int) -> list[SheetKey]:
    """The soundsystems and lanterns of some areas of one type."""
    variants = island_variants(island)
    names = dict.fromkeys(variants.soundsystems[area.id] for area in areas if area.id != HOME)
    return [sheet_keys.prop(name, scale) for name in (*names, variants.lanterns(areas[0]))]


def creature_sheets(area: Area, levels: tuple[Level, ...], scale: int) -> list[SheetKey]:
    return [sheet_keys.creature(area.species, level.name.lower(), scale) for level in levels]


def _groups_at_scale(island: Island, scale: int) -> list[SheetGroup]:
    by_type: dict[str, list[int]] = defaultdict(list)
    for area in island.areas:
        if area.id != HOME:
            by_type[area.type].append(area.id)
    home = island.areas[HOME]
    coast = [area.id for area in island.areas if _is_by_the_sea(island, area)] or [HOME]
    guests = [sheet_keys.party_witch(each.text, scale) for each in island_variants(island).guests]
    beach = [scenery_kinds.kind_on(island, None, name) for name in shore_of(island).scenery]
    camp_seat = scenery_kinds.kind_on(island, None, scenery_kinds.CAMP_SEAT).sheet(scale)
    groups = [
        SheetGroup(
            [HOME],
            scale,
            floor_sheets(island, home, scale) + scenery_sheets(island, [home], scale),
            0.0,
        ),
        SheetGroup(
            [HOME], scale, [*guests, sheet_keys.prop("dug-relic", scale)], LATE_NIGHT_PENALTY_M
        ),
        SheetGroup(coast, scale, _visible_sheets(beach, scale), SCENERY_PENALTY_M),
    ]
    for areas in by_type.values():
        area = island.areas[areas[0]]
        alike = [island.areas[each] for each in areas]
        scenery = scenery_sheets(island, alike, scale)
        groups += [
            SheetGroup(areas, scale, floor_sheets(island, area, scale), FLOOR_PENALTY_M),
            SheetGroup(areas, scale, creature_sheets(area, NATIVE_LEVELS, scale), 0.0),
            SheetGroup(areas, scale, [*scenery, camp_seat], SCENERY_PENALTY_M),
            SheetGroup(areas, scale, venue_sheets(island, alike, scale), PARTY_PENALTY_M),
            SheetGroup(
                areas, scale, creature_sheets(area, (Level.ADULT,), scale), LATE_NIGHT_PENALTY_M
            ),
        ]
    return groups


def _visible_sheets(kinds: list[scenery_kinds.SceneryKind], scale: int) -> list[SheetKey]:
    return [kind.sheet(scale) for kind in kinds if kind.is_visible_at(scale)]


def _is_by_the_sea(island: Island, area: Area) -> bool:
    return island.inland(area.centre.x, area.centre.y) < SEASIDE_M
