"""A lob arcs over everything, and blasts where it lands."""

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.combat.blows import blast
from coven_rush.rules.combat.moves.base import MissileMove
from coven_rush.rules.combat.shots import shoot
from coven_rush.rules.events import EventKind
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.missiles import Shot


class LobMove(MissileMove):
    lands = True
    blasts = True

    def release(self, game: Game, creature: Creature, target: Body) -> None:
        shoot(game, creature, target)

    def update_shot(self, game: Game, shooter: Creature, shot: Shot, slowness: int) -> bool:
        target = shot.target
        if isinstance(target, Creature) and target.about:
            shot.goal_x, shot.goal_y = target.x, target.y
        left_s = (shot.falls_at - game.steps + 1) * STEP_S
        shot.velocity_x = (shot.goal_x - shot.x) / left_s
        shot.velocity_y = (shot.goal_y - shot.y) / left_s
        shot.move(slowness)
        if game.steps >= shot.falls_at:
            shot.put_at(shot.goal_x, shot.goal_y)
            blast(game, shooter, shot, EventKind.BLAST)
        return False
