"""Shared by the moves that carry a body over or under the ground to a marked spot."""

from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.combat.blows import blast
from coven_rush.rules.events import EventKind
from coven_rush.rules.maths import capped
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game

# Times its mean speed at full stretch: enough to follow a creature, and never a jump.
FASTEST_FACTOR: Final = 1.5


def make_for_mark(game: Game, creature: Creature, arrival: EventKind) -> None:
    """One step toward its goal or, when its time is up, the blast."""
    left_s = (creature.until - game.steps) * STEP_S
    if left_s > 0.0:
        creature.velocity_x, creature.velocity_y = capped(
            (creature.goal_x - creature.x) / left_s,
            (creature.goal_y - creature.y) / left_s,
            creature.breed.weapon.speed * FASTEST_FACTOR,
        )
        return
    creature.velocity_x = creature.velocity_y = 0.0
    creature.activity = Activity.CHASE
    blast(game, creature, creature, arrival)
