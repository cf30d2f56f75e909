"""A beam runs along its maker's heading, swings after its quarry, and hurts each foe once."""

from coven_rush.rules.combat.aim import FOLLOW_TURN, swing
from coven_rush.rules.combat.blows import SWEEP_STEPS, sweep
from coven_rush.rules.creatures.steering import halt
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game


def shine(game: Game, creature: Creature, quarry: Body) -> None:
    weapon = creature.breed.weapon
    halt(creature)
    turn = FOLLOW_TURN if isinstance(quarry, Creature) else weapon.turn
    swing(creature, quarry.x, quarry.y, turn)
    left = creature.until - game.steps
    if left <= 0:
        creature.activity = Activity.CHASE
    if left % SWEEP_STEPS == 0:
        sweep(game, creature, weapon.travel + creature.radius)
