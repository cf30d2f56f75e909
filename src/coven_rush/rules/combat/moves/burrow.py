"""A burrow tunnels after its target, safe from blows, and blasts where it comes up."""

from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.combat.aim import take_aim
from coven_rush.rules.combat.leaps import FASTEST_FACTOR, make_for_mark
from coven_rush.rules.combat.moves.base import Move
from coven_rush.rules.events import EventKind
from coven_rush.rules.maths import capped
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch

# The last steps of a tunnel, in which its mark holds still for a witch to get clear.
SURFACING_STEPS: Final = 33


class BurrowMove(Move):
    lands = True
    blasts = True

    def release(self, game: Game, creature: Creature, target: Body) -> None:
        creature.activity = Activity.BURROW
        game.emit(EventKind.BURROWED, creature)

    def update(self, game: Game, creature: Creature, target: Body) -> None:
        weapon = creature.breed.weapon
        left = creature.until - game.steps
        if left >= SURFACING_STEPS or not isinstance(target, Witch):
            take_aim(creature, target, game.steps - creature.began_at, left - weapon.flight)
            # No farther than it can still dig, so that it comes up where it is marked.
            reach = weapon.speed * FASTEST_FACTOR * left * STEP_S
            east, north = capped(creature.goal_x - creature.x, creature.goal_y - creature.y, reach)
            creature.goal_x, creature.goal_y = creature.x + east, creature.y + north
        make_for_mark(game, creature, EventKind.BURST_UP)
