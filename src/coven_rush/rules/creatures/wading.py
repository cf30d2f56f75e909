"""In a lake a swimmer is quick, and whoever must wade is slow. No attack is changed."""

from math import ceil
from typing import Final

from coven_rush.rules.island.geometry import Point, between, distance
from coven_rush.rules.state.breed import Breed
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game

SAMPLE_M: Final = 8.0


def water_factor(game: Game, creature: Creature) -> float:
    """Times its speed, for where it is now."""
    if not game.island.in_lake(creature.x, creature.y):
        return 1.0
    return factor_in_lake(game, creature.breed)


def factor_in_lake(game: Game, breed: Breed) -> float:
    if breed.above_water:
        return 1.0
    return game.tuning.lakes.swimmer_factor if breed.swimmer else game.tuning.lakes.wader_share


def metres_added_by_water(game: Game, breed: Breed, start: Point, end: Point) -> float:
    """How much longer a straight way seems for the lakes on it. For a swimmer it is negative."""
    if not game.island.lakes or game.island.frozen:
        return 0.0
    metres = distance(start, end)
    samples = ceil(metres / SAMPLE_M)
    wet_m = 0.0
    for index in range(samples):
        place = between(start, end, (index + 0.5) / samples)
        if game.island.in_lake(place.x, place.y):
            wet_m += metres / samples
    return wet_m / factor_in_lake(game, breed) - wet_m
