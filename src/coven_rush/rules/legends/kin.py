"""A legend sleeps only while one of its species is in its area."""

from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend


def has_kin(game: Game, legend: Legend) -> bool:
    creatures = game.creatures
    # Its first natives were born just after it, so starting there seldom takes a second try.
    for id in range(legend.creature.id + 1 - len(creatures), legend.creature.id):
        if keeps_company(game, legend, creatures[id]):
            return True
    return False


def keeps_company(game: Game, legend: Legend, creature: Creature) -> bool:
    """Whether it is kin, and in the legend's area for more than passing through."""
    breed, area = creature.breed, legend.creature.area
    if breed.species != legend.creature.breed.species or breed.level is Level.LEGEND:
        return False
    if creature.leaving or creature.travelling:
        return False
    # A native and a guard go by where they live, or a stroll along the border would set it off.
    if creature.state is State.WILD or creature.state is State.HAPPY:
        return creature.area == area
    if creature.rune is not None:
        return game.island.area_at(creature.rune.x, creature.rune.y) == area
    marching_through = creature.siege is not None and creature.siege.area != area
    return not marching_through and game.island.area_at(creature.x, creature.y) == area


def is_last_native(game: Game, creature: Creature) -> bool:
    """Whether leading it away would leave a legend that needs kin with none."""
    place = creature.rune
    area = creature.area if place is None else game.island.area_at(place.x, place.y)
    legend = game.legends.get(area)
    if legend is None or legend.befriended or not keeps_company(game, legend, creature):
        return False
    for other in game.creatures:
        if other is not creature and keeps_company(game, legend, other) and _stays(other):
            return False
    return True


def _stays(creature: Creature) -> bool:
    """Those in a stack leave when she does, the dazed run off, and the enraged lose or move on."""
    if creature.state is State.LEASHED:
        return creature.rune is not None
    return creature.state is not State.ENRAGED and not creature.dazed
