"""A `RulesScene` with one vent, 30 m east of the first stone."""

from functools import cache

from msgspec.structs import replace
from support.rules_scene import RulesScene, island

from coven_rush.rules.clock import steps_in
from coven_rush.rules.twists.vent_timing import next_eruption
from coven_rush.storage.nights.stored_island import StoredVent, island_from, stored_island

VENT_EAST_M = 30


@cache
def _island_with_a_vent():
    stone = island().areas[island().route[0]].stone
    vent = StoredVent((stone.x + VENT_EAST_M, stone.y), 7.0, 0.0)
    return island_from(replace(stored_island(island()), vents=[vent]))


def before_an_eruption(seconds):
    scene = RulesScene()
    game = scene.game
    game.island = _island_with_a_vent()
    game.steps = 1000
    game.steps = next_eruption(game, game.island.vents[0]).strikes_at - steps_in(seconds)
    return scene
