"""Shared by the moves that hit with the whole body, such as a strike and a charge."""

from typing import Final

from coven_rush.rules.combat.blows import SWEEP_STEPS, land_blow, sweep, touched
from coven_rush.rules.maths import capped
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game

RECOIL_FRACTION: Final = 0.25


def run_ahead(creature: Creature, speed: float) -> None:
    creature.velocity_x = creature.heading_x * speed
    creature.velocity_y = creature.heading_y * speed


def connects(game: Game, creature: Creature, target: Body) -> bool:
    victim = touched(game, creature, creature, target)
    fresh = victim is not None and victim not in creature.struck
    if creature.breed.weapon.wide:
        if fresh or game.steps % SWEEP_STEPS == 0:
            sweep(game, creature, 0.0)
    elif victim is not None and fresh:
        creature.struck.append(victim)
        land_blow(game, creature, creature, victim)
    return victim is not None


def pull_up(creature: Creature, fraction: float) -> None:
    # Its blow may have ended the party, and so have sent it to bed.
    if creature.activity is Activity.LUNGE:
        creature.activity = Activity.CHASE
        creature.velocity_x, creature.velocity_y = capped(
            creature.velocity_x * fraction, creature.velocity_y * fraction, creature.breed.speed
        )
