"""Stages fights for the benchmarks that are heavier than any in real play."""

from itertools import cycle, islice

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.rules import scene_setup
from coven_rush.rules.creatures.position_queries import sunflower_spot
from coven_rush.rules.intent import CENTIMETRES, Button, Intent
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.balance.arena import Arena
from coven_rush.tools.staged_scenes.night import LATE_WAVE

POSSE = 20
GUARDED_SOUNDSYSTEMS = 10
GUARDS_EACH = 4
WITCH_FROM_STONE_M = 12.0
# The gatecrashers come while the guards still stand, and the witch lasts the whole fight.
SETTINGS = ("waves.gatecrasher_delay_s=0", "hits.count=99")


def stage_battle(seed: int, *settings: str) -> Game:
    """Wave 30, with every soundsystem besieged at once."""
    game = NightSpec(seed, load_tuning(settings=SETTINGS + settings)).new_game()
    witch = game.witches[0]
    scene_setup.finish_boot(game)
    for _ in range(LATE_WAVE):
        scene_setup.land_wave(game)
    *older, newest = game.soundsystems
    for soundsystem in older[-GUARDED_SOUNDSYSTEMS:]:
        for guard in _recruit(game, Point(soundsystem.x, soundsystem.y), GUARDS_EACH):
            scene_setup.place_sigil(game, witch, guard.x, guard.y)
    scene_setup.put_witch(game, witch, newest.x - WITCH_FROM_STONE_M, newest.y)
    _recruit(game, Point(witch.x, witch.y), POSSE)
    return game


def stage_melee(arena: Arena, fighters: int) -> None:
    """Adults of every species on both sides, packed as densely however many there are."""
    game = arena.game
    arena.put_witch(aloft=True)
    for rank in range(fighters):
        turn, species = divmod(rank, len(game.species))
        side = State.ENRAGED if (turn + species) % 2 else State.HAPPY
        spot = sunflower_spot(arena.area.stone, rank)
        scene_setup.add_creature(game, game.species[species], Level.ADULT, spot.x, spot.y, side)


def throwing_intent(game: Game) -> Intent:
    """The witch stands still, and throws letters at the siege of the newest soundsystem."""
    newest = game.soundsystems[-1]
    aim_x, aim_y = round(newest.x * CENTIMETRES), round(newest.y * CENTIMETRES)
    return Intent(aim_x=aim_x, aim_y=aim_y, buttons=Button.THROW)


def _recruit(game: Game, centre: Point, count: int) -> list[Creature]:
    """Leashes adults of as many species as possible, so that every kind of attack is made."""
    recruits = []
    for rank, species in enumerate(islice(cycle(game.species), count)):
        spot = sunflower_spot(centre, rank)
        recruit = scene_setup.add_creature(game, species, Level.ADULT, spot.x, spot.y, State.HAPPY)
        scene_setup.leash(game, game.witches[0], recruit)
        recruits.append(recruit)
    return recruits
