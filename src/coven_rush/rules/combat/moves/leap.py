"""A leap carries the body through the air to a marked spot, and blasts there."""

from coven_rush.rules.combat.aim import take_aim
from coven_rush.rules.combat.leaps import make_for_mark
from coven_rush.rules.combat.moves.base import Move
from coven_rush.rules.events import EventKind
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game


class LeapMove(Move):
    lands = True
    blasts = True

    def release(self, game: Game, creature: Creature, target: Body) -> None:
        creature.activity = Activity.LEAP
        game.emit(EventKind.LUNGE, creature)

    def update(self, game: Game, creature: Creature, target: Body) -> None:
        if isinstance(target, Creature):
            take_aim(creature, target, 0, 0)
        make_for_mark(game, creature, EventKind.BLAST)
