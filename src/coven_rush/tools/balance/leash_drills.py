"""Drills for the favours that work on friends out of a fight: hauling and feeding."""

from math import inf

from coven_rush.bots.one_task_bot import OneTaskBot
from coven_rush.bots.tasks.feeding import feed_escort
from coven_rush.bots.tasks.guards import post_guards
from coven_rush.rules.state.breed import Level
from coven_rush.rules.step import step
from coven_rush.tools.balance.arena import Arena, Loadout

# Heavy enough to drag her on Rush, where she does not feel the first two.
HEAVY_ESCORT = (Level.ADULT,) * 6
POSTED_M = 25.0
TIMEOUT_S = 45.0


def run_leash_drills(arena: Arena, loadout: Loadout, friends: list[str]) -> dict[str, list[float]]:
    """The seconds that each round takes, by drill. There is a round for each species."""
    return {
        "hauling": [_haul(arena, loadout, species) for species in friends],
        "feeding": [_feed(arena, loadout, species) for species in friends],
    }


def _haul(arena: Arena, loadout: Loadout, species: str) -> float:
    game = arena.start_drill(loadout)
    escort = arena.add_friends(species, HEAVY_ESCORT)
    post = arena.island.areas[arena.island.route[1]].stone
    bot = OneTaskBot(arena.island.seed, lambda context: post_guards(context, post, inf, against=[]))
    while game.seconds < TIMEOUT_S and any(
        one.rune is None or one.distance_to(post.x, post.y) > POSTED_M for one in escort
    ):
        step(game, [bot.intent(game)])
    return game.seconds


def _feed(arena: Arena, loadout: Loadout, species: str) -> float:
    game = arena.start_drill(loadout)
    (hungry,) = arena.add_friends(species, (Level.YOUNG,))
    bot = OneTaskBot(arena.island.seed, feed_escort)
    while game.seconds < TIMEOUT_S and hungry.level is Level.YOUNG:
        step(game, [bot.intent(game)])
    return game.seconds
