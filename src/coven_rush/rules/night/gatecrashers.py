"""Each wave draws a few of the enraged from next door, so that no stone is ever quite safe."""

from typing import Final

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.population import add_creature
from coven_rush.rules.creatures.position_queries import sunflower_spot, unseen_spot
from coven_rush.rules.events import EventKind
from coven_rush.rules.island.geometry import between
from coven_rush.rules.island.island import HOME
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Gatecrash

# So that a product such as 0.29 x 100, a hair under 29 in binary, is not rounded down to 28.
ROUNDING_SLACK: Final = 1e-9
# Of the way from the soundsystem to their own stone: about the border.
GATHERING_FRACTION: Final = 0.5


def foresee_gatecrashers(game: Game, wave: int, areas: list[int]) -> list[Gatecrash]:
    """Who a wave draws to each of its areas. The seed decides, so it can be known beforehand."""
    tuning = game.tuning.waves
    expected = tuning.gatecrashers_per_wave * (wave + tuning.gatecrasher_head_start)
    count = int(expected + ROUNDING_SLACK)
    bands: list[Gatecrash] = []
    for turn, area in enumerate(areas):
        rng = random_stream(game.island.seed, f"gatecrashers/{area}")
        origins = [other for other in game.island.areas[area].neighbours if other != HOME]
        size = len(range(turn, count, len(areas)))
        if size > 0 and origins:
            origin = rng.pick(origins)
            levels = [rng.pick([Level.YOUNG, Level.ADULT]) for _ in range(size)]
            bands.append(Gatecrash(area, origin, levels))
    return bands


def draw_gatecrashers(game: Game, wave: int, areas: list[int]) -> None:
    for band in foresee_gatecrashers(game, wave, areas):
        band.due_at = game.steps + steps_in(game.tuning.waves.gatecrasher_delay_s)
        game.gatecrashes.append(band)


def admit_gatecrashers(game: Game) -> None:
    while game.gatecrashes and game.gatecrashes[0].due_at <= game.steps:
        _admit(game, game.gatecrashes.pop(0))


def _admit(game: Game, band: Gatecrash) -> None:
    origin = game.island.areas[band.origin]
    border = between(game.island.areas[band.area].stone, origin.stone, GATHERING_FRACTION)
    system = next(system for system in game.soundsystems if system.area == band.area)
    gathering = unseen_spot(game, border)
    game.emit_at(EventKind.GATECRASHERS, gathering.x, gathering.y, band.area)
    for rank, level in enumerate(band.levels):
        spot = unseen_spot(game, sunflower_spot(gathering, rank))
        creature = add_creature(game, origin.species, level, spot.x, spot.y, State.ENRAGED)
        creature.area = origin.id
        creature.siege = system
