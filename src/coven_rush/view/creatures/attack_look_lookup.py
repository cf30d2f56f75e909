"""Finds the look of a creature's attack."""

from typing import Final

from coven_rush.content.art.attack_looks import AttackLook, attack_looks
from coven_rush.content.world.attacks import attacks
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game

PLAIN_LOOK: Final = AttackLook()


def look_of(game: Game, creature: Creature) -> AttackLook:
    """A legend whose attack has no look takes that of its kin's.

    It goes by the installed attack, as all art does, so that a night saved before its attacks had
    looks is drawn like any other.
    """
    species, installed = game.fauna.species[creature.breed.species], attacks()
    names = [species.attack]
    if creature.level is Level.LEGEND:
        names.insert(0, species.legend_attack)
    for name in names:
        attack = installed.get(name)
        if attack is not None and attack.look is not None:
            return attack_looks()[attack.look]
    return PLAIN_LOOK
