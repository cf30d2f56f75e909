"""A charge gathers speed, curves after its target and overshoots."""

from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.combat.aim import swing, take_aim
from coven_rush.rules.combat.lunges import RECOIL_FRACTION, connects, pull_up, run_ahead
from coven_rush.rules.combat.moves.base import Move
from coven_rush.rules.events import EventKind
from coven_rush.rules.maths import lerp
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem

# A charge's speed rises between these multiples of its mean, over this fraction of its time.
FIRST_SPEED: Final = 0.4
TOP_SPEED: Final = 1.15
RUN_UP_FRACTION: Final = 0.4
# Radians a step after a creature: enough to catch it, and still an arc.
CHARGE_FOLLOW_TURN: Final = 0.07


class ChargeMove(Move):
    warns_after_release = True

    def release(self, game: Game, creature: Creature, target: Body) -> None:
        creature.activity = Activity.LUNGE
        game.emit(EventKind.LUNGE, creature)

    def update(self, game: Game, creature: Creature, target: Body) -> None:
        weapon = creature.breed.weapon
        ahead = (target.x - creature.x) * creature.heading_x
        ahead += (target.y - creature.y) * creature.heading_y
        if ahead < 0.0 or target in creature.struck:
            creature.until = min(creature.until, game.steps + weapon.overshoot)
        else:
            turn = CHARGE_FOLLOW_TURN if isinstance(target, Creature) else weapon.turn
            take_aim(creature, target, game.steps - creature.began_at, 0)
            swing(creature, creature.goal_x, creature.goal_y, turn)
        run = game.steps - creature.began_at - weapon.wind_up
        gathered = min(1.0, run / (weapon.flight * RUN_UP_FRACTION))
        run_ahead(creature, weapon.speed * lerp(FIRST_SPEED, TOP_SPEED, gathered))
        if connects(game, creature, target) and isinstance(target, Soundsystem):
            pull_up(creature, -RECOIL_FRACTION)
        elif game.steps >= creature.until:
            pull_up(creature, 1.0)

    def lane_length(self, creature: Creature) -> float:
        weapon, target = creature.breed.weapon, creature.target
        if target is None:
            return weapon.travel
        overshoot = weapon.overshoot * STEP_S * weapon.speed
        return min(weapon.travel, creature.distance_to(target.x, target.y) + overshoot)
