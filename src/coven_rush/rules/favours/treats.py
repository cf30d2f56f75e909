"""Treats, which fill an offer when too few favours are left. They act at once."""

from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.hype import fill_hype


def give_treat(game: Game, witch: Witch, treat: str) -> None:
    if treat == "refill":
        witch.hits_left = game.tuning.hits.count
        fill_hype(game, witch, 1.0)
    elif treat == "mend":
        for system in game.speakers + game.soundsystems:
            if system.standing:
                system.health = system.full_health
    else:
        for creature in game.creatures:
            if creature.about and not hostile(creature):
                creature.health = creature.breed.health
