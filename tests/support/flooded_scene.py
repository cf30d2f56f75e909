"""A `RulesScene` in which one round lake covers all within 100 m of the first stone."""

from functools import cache

from msgspec.structs import replace
from support.rules_scene import RulesScene, island

from coven_rush.rules.island.lakes import SHORE_BEARINGS
from coven_rush.storage.nights.stored_island import StoredLake, island_from, stored_island


@cache
def _flooded_island(frozen):
    stone = island().areas[island().route[0]].stone
    lake = StoredLake((stone.x, stone.y), [100.0] * SHORE_BEARINGS)
    return island_from(replace(stored_island(island()), lakes=[lake], frozen=frozen))


def flooded(*settings, frozen=False):
    scene = RulesScene(*settings)
    scene.game.island = _flooded_island(frozen)
    return scene
