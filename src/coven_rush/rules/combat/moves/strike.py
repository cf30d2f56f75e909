"""A strike: a short lunge of the whole body."""

from coven_rush.rules.combat.aim import FOLLOW_TURN, swing
from coven_rush.rules.combat.lunges import RECOIL_FRACTION, connects, pull_up, run_ahead
from coven_rush.rules.combat.moves.base import Move
from coven_rush.rules.events import EventKind
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game


class StrikeMove(Move):
    strikes = True
    melee = True

    def release(self, game: Game, creature: Creature, target: Body) -> None:
        creature.activity = Activity.LUNGE
        game.emit(EventKind.LUNGE, creature)

    def update(self, game: Game, creature: Creature, target: Body) -> None:
        if isinstance(target, Creature):
            swing(creature, target.x, target.y, FOLLOW_TURN)
        run_ahead(creature, creature.breed.weapon.speed)
        if connects(game, creature, target):
            pull_up(creature, -RECOIL_FRACTION)
        elif game.steps >= creature.until:
            pull_up(creature, 1.0)
