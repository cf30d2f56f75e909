"""Drills for the favours that work on sieges and friends: fighting, holding, hauling, feeding."""

from math import inf

from coven_rush.bots.one_task_bot import OneTaskBot
from coven_rush.bots.tasks.feeding import feed_escort
from coven_rush.bots.tasks.fight_besiegers import fight_besiegers_in_sight
from coven_rush.bots.tasks.guards import post_guards
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.events import EventKind
from coven_rush.rules.intent import Intent
from coven_rush.rules.island.geometry import ORIGIN
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.step import step
from coven_rush.tools.balance.arena import Arena, Loadout

SIEGE_DRILLS = (
    "siege",  # The seconds that the besiegers stay enraged, while she fights them.
    "siege_hits",  # This and the next two are from the same fight.
    "friends_lost",
    "harm",
    "holding",  # The harm to the soundsystems when she leaves it to her guards.
    "unguarded",  # The harm with no guards.
    "survivors",  # The health that those besiegers have left.
    "hauling",  # The seconds to post a heavy escort.
    "feeding",  # The seconds to feed a young one up.
)
BAND = (Level.YOUNG, Level.ADULT) * 4
SMALL_BAND = (Level.YOUNG, Level.ADULT) * 2
"""Too few to reach the most damage that a soundsystem takes, which would hide a saving."""
GUARDS = (Level.YOUNG, Level.ADULT)
ESCORT = (Level.YOUNG, Level.YOUNG)
HEAVY_ESCORT = (Level.ADULT,) * 4
BAND_M = 25.0
WITCH_M = -20.0
STARTING_HYPE = 0.6
DRILL_S = 45.0
POSTED_M = 25.0


def run_siege_drills(arena: Arena, loadout: Loadout, bands: list[str]) -> dict[str, list[float]]:
    """The cost of each round, by drill. Each species in `bands` besieges the friends of another."""
    rounds = [
        (
            *_fight_siege(arena, loadout, band, friends),
            _leave_to_guards(arena, loadout, band, friends),
            *_leave_unguarded(arena, loadout, band),
            _haul(arena, loadout, friends),
            _feed(arena, loadout, friends),
        )
        for band, friends in zip(bands, [*bands[1:], bands[0]], strict=True)
    ]
    return {drill: [costs[index] for costs in rounds] for index, drill in enumerate(SIEGE_DRILLS)}


def _add_friends(arena: Arena, species: str, levels: tuple[Level, ...]) -> list[Creature]:
    friends = [arena.add_creature(species, level, State.HAPPY, east=0.0) for level in levels]
    for friend in friends:
        scene_setup.leash(arena.game, arena.game.witches[0], friend)
    return friends


def _stage_siege(arena: Arena, band: str, friends: str) -> list[Creature]:
    """Waves enrage the band, beside a baby and a few guards, and one adult at the next stone."""
    game = arena.game
    arena.add_creature(friends, Level.BABY, State.HAPPY, east=0.0)
    for guard in reversed(_add_friends(arena, friends, GUARDS)):
        scene_setup.place_sigil(game, game.witches[0], guard.x, guard.y)
    besiegers = [arena.add_creature(band, level, State.WILD, BAND_M) for level in BAND]
    next_stone = arena.island.areas[arena.island.route[1]].stone
    besiegers.append(
        scene_setup.add_creature(game, band, Level.ADULT, next_stone.x + BAND_M, next_stone.y)
    )
    scene_setup.finish_boot(game)
    scene_setup.land_wave(game)
    scene_setup.land_wave(game)
    return besiegers


def _harm(systems: list[Soundsystem]) -> float:
    return sum(system.full_health - system.health for system in systems)


def _fight_siege(arena: Arena, loadout: Loadout, band: str, friends: str) -> tuple[float, ...]:
    game = arena.start_drill(loadout)
    besiegers = _stage_siege(arena, band, friends)
    _add_friends(arena, friends, ESCORT)
    witch, stone = game.witches[0], arena.area.stone
    scene_setup.put_witch(game, witch, stone.x + WITCH_M, stone.y, aloft=True)
    witch.hype = STARTING_HYPE
    bot = OneTaskBot(arena.island.seed, fight_besiegers_in_sight)
    besieging_s = hits = lost = 0.0
    while game.seconds < DRILL_S:
        for event in step(game, [bot.intent(game)]):
            hits += event.kind is EventKind.WITCH_HIT
            lost += event.kind is EventKind.FRIEND_LOST
        besieging_s += STEP_S * sum(one.state is State.ENRAGED and one.about for one in besiegers)
    return besieging_s, hits, lost, _harm(game.soundsystems)


def _leave_to_guards(arena: Arena, loadout: Loadout, band: str, friends: str) -> float:
    game = arena.start_drill(loadout)
    _stage_siege(arena, band, friends)
    _stay_away(game)
    return _harm(game.soundsystems)


def _leave_unguarded(arena: Arena, loadout: Loadout, band: str) -> tuple[float, float]:
    """With no fight to swing either way, even a small help to a soundsystem shows."""
    game = arena.start_drill(loadout)
    besiegers = [arena.add_creature(band, level, State.WILD, BAND_M) for level in SMALL_BAND]
    scene_setup.finish_boot(game)
    scene_setup.land_wave(game)
    _stay_away(game)
    health_left = sum(one.health for one in besiegers if one.state is State.ENRAGED)
    return _harm(game.soundsystems), health_left


def _stay_away(game: Game) -> None:
    scene_setup.put_witch(game, game.witches[0], ORIGIN.x, ORIGIN.y, aloft=True)
    while game.seconds < DRILL_S:
        step(game, [Intent()])


def _haul(arena: Arena, loadout: Loadout, friends: str) -> float:
    game = arena.start_drill(loadout)
    escort = _add_friends(arena, friends, HEAVY_ESCORT)
    post = arena.island.areas[arena.island.route[1]].stone
    bot = OneTaskBot(arena.island.seed, lambda context: post_guards(context, post, inf, against=[]))
    while game.seconds < DRILL_S and any(
        one.rune is None or one.distance_to(post.x, post.y) > POSTED_M for one in escort
    ):
        step(game, [bot.intent(game)])
    return game.seconds


def _feed(arena: Arena, loadout: Loadout, friends: str) -> float:
    game = arena.start_drill(loadout)
    (hungry,) = _add_friends(arena, friends, (Level.YOUNG,))
    bot = OneTaskBot(arena.island.seed, feed_escort)
    while game.seconds < DRILL_S and hungry.level is Level.YOUNG:
        step(game, [bot.intent(game)])
    return game.seconds
