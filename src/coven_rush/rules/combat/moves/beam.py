"""A beam runs along its maker's heading, swings after its target, and hurts each foe once."""

from coven_rush.rules.combat.aim import FOLLOW_TURN, swing
from coven_rush.rules.combat.blows import SWEEP_STEPS, sweep
from coven_rush.rules.combat.moves.base import Move
from coven_rush.rules.creatures.steering import halt
from coven_rush.rules.events import EventKind
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game


class BeamMove(Move):
    ranged = True
    fills_lane = True
    holds_pose = True

    def release(self, game: Game, creature: Creature, target: Body) -> None:
        creature.activity = Activity.BEAM
        game.emit(EventKind.BEAM_FIRED, creature)

    def update(self, game: Game, creature: Creature, target: Body) -> None:
        halt(creature)
        turn = FOLLOW_TURN if isinstance(target, Creature) else creature.breed.weapon.turn
        swing(creature, target.x, target.y, turn)
        left = creature.until - game.steps
        if left <= 0:
            creature.activity = Activity.CHASE
        if left % SWEEP_STEPS == 0:
            sweep(game, creature, self.lane_length(creature))

    def flight_s(self, creature: Creature, x: float, y: float) -> float:
        return 0.0

    def lane_length(self, creature: Creature) -> float:
        return creature.breed.weapon.travel + creature.radius
