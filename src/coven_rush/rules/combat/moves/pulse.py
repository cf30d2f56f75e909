"""A pulse: a blast round the attacker's own body."""

from coven_rush.rules.combat.blows import blast
from coven_rush.rules.combat.moves.base import Move
from coven_rush.rules.events import EventKind
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game


class PulseMove(Move):
    blasts = True
    melee = True
    holds_pose = True

    def release(self, game: Game, creature: Creature, target: Body) -> None:
        blast(game, creature, creature, EventKind.PULSE)

    def flight_s(self, creature: Creature, x: float, y: float) -> float:
        return 0.0

    def lane_length(self, creature: Creature) -> float:
        return 0.0
