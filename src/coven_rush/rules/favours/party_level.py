"""Buzz, which all that goes well adds to, and which raises the party's level."""

from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.game import Game


def buzz_needed(game: Game) -> float:
    """From this level to the next. A coven shares its levels, and earns for each of its witches."""
    tuning = game.tuning.favours
    if game.party_level == 0:
        return tuning.first_level_buzz * len(game.witches)
    later = tuning.level_step_buzz * (game.party_level - 1)
    return (tuning.second_level_buzz + later) * len(game.witches)


def add_buzz(game: Game, buzz: float) -> None:
    if not game.tuning.favours.enabled or game.party_over:
        return
    game.buzz += buzz
    while game.buzz >= buzz_needed(game):
        game.buzz -= buzz_needed(game)
        game.party_level += 1


def invitation_buzz(game: Game, level: Level) -> float:
    tuning = game.tuning.favours
    return [tuning.baby_buzz, tuning.young_buzz, tuning.adult_buzz][level]
