"""Lasers, which soundsystems and runes turn on the enraged."""

from coven_rush.rules.combat.blows import hurt
from coven_rush.rules.favours.nearby_foes import foes_near
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game


def laser_targets(game: Game, source: Body, count: int) -> list[Creature]:
    foes = foes_near(game, source, game.tuning.favour_effects.defence_m)
    lit = [
        foe for foe in foes if foe.state is State.ENRAGED and foe.activity is not Activity.BURROW
    ]
    lit.sort(key=source.gap_to)
    return lit[:count]


def fire_lasers(game: Game, source: Body, count: int) -> None:
    """A second's worth."""
    for foe in laser_targets(game, source, count):
        hurt(game, foe, game.tuning.favour_effects.laser_damage_per_s, source)
