"""The moves that carry a body over or under the ground to a marked spot, and blast there."""

from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.combat.aim import take_aim
from coven_rush.rules.combat.blows import blast
from coven_rush.rules.events import EventKind
from coven_rush.rules.maths import capped
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch

# The last steps of a tunnel, in which its mark holds still for her to get clear.
SURFACING_STEPS: Final = 33
# Times its mean speed at full stretch: enough to follow a creature, and never a jump.
FASTEST_FACTOR: Final = 1.5


def leap(game: Game, creature: Creature, quarry: Body) -> None:
    if isinstance(quarry, Creature):
        take_aim(creature, quarry, 0, 0)
    _make_for_mark(game, creature, EventKind.BLAST)


def tunnel(game: Game, creature: Creature, quarry: Body) -> None:
    left = creature.until - game.steps
    if left >= SURFACING_STEPS or not isinstance(quarry, Witch):
        take_aim(
            creature, quarry, game.steps - creature.began_at, left - creature.breed.weapon.flight
        )
        # No farther than it can still dig, so that it comes up where it is marked.
        reach = creature.breed.weapon.speed * FASTEST_FACTOR * left * STEP_S
        east, north = capped(creature.goal_x - creature.x, creature.goal_y - creature.y, reach)
        creature.goal_x, creature.goal_y = creature.x + east, creature.y + north
    _make_for_mark(game, creature, EventKind.BURST_UP)


def _make_for_mark(game: Game, creature: Creature, arrival: EventKind) -> None:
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
