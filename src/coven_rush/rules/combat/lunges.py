"""The moves in which the body is the blow: a strike's lunge, and a charge."""

from typing import Final

from coven_rush.rules.combat.aim import FOLLOW_TURN, swing, take_aim
from coven_rush.rules.combat.blows import SWEEP_STEPS, land_blow, sweep, touched
from coven_rush.rules.maths import capped, lerp
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.party import Soundsystem

RECOIL_SHARE: Final = 0.25
# A charge's speed rises between these shares of its mean, over this share of its time.
FIRST_SPEED: Final = 0.4
TOP_SPEED: Final = 1.15
RUN_UP_SHARE: Final = 0.4
# Radians a step after a creature: enough to catch it, and still an arc.
CHARGE_FOLLOW_TURN: Final = 0.07


def lunge(game: Game, creature: Creature, quarry: Body) -> None:
    if isinstance(quarry, Creature):
        swing(creature, quarry.x, quarry.y, FOLLOW_TURN)
    _run(creature, creature.breed.weapon.speed)
    if _connects(game, creature, quarry):
        _pull_up(creature, -RECOIL_SHARE)
    elif game.steps >= creature.until:
        _pull_up(creature, 1.0)


def charge(game: Game, creature: Creature, quarry: Body) -> None:
    weapon = creature.breed.weapon
    ahead = (quarry.x - creature.x) * creature.heading_x
    ahead += (quarry.y - creature.y) * creature.heading_y
    if ahead < 0.0 or quarry in creature.struck:
        creature.until = min(creature.until, game.steps + weapon.overshoot)
    else:
        turn = CHARGE_FOLLOW_TURN if isinstance(quarry, Creature) else weapon.turn
        take_aim(creature, quarry, game.steps - creature.began_at, 0)
        swing(creature, creature.goal_x, creature.goal_y, turn)
    run = game.steps - creature.began_at - weapon.wind_up
    gathered = min(1.0, run / (weapon.flight * RUN_UP_SHARE))
    _run(creature, weapon.speed * lerp(FIRST_SPEED, TOP_SPEED, gathered))
    if _connects(game, creature, quarry) and isinstance(quarry, Soundsystem):
        _pull_up(creature, -RECOIL_SHARE)
    elif game.steps >= creature.until:
        _pull_up(creature, 1.0)


def _run(creature: Creature, speed: float) -> None:
    creature.velocity_x = creature.heading_x * speed
    creature.velocity_y = creature.heading_y * speed


def _connects(game: Game, creature: Creature, quarry: Body) -> bool:
    victim = touched(game, creature, creature, quarry)
    fresh = victim is not None and victim not in creature.struck
    if creature.breed.weapon.wide:
        if fresh or game.steps % SWEEP_STEPS == 0:
            sweep(game, creature, 0.0)
    elif victim is not None and fresh:
        creature.struck.append(victim)
        land_blow(game, creature, creature, victim)
    return victim is not None


def _pull_up(creature: Creature, share: float) -> None:
    # Its blow may have ended the party, and so have sent it to bed.
    if creature.activity is Activity.LUNGE:
        creature.activity = Activity.CHASE
        creature.velocity_x, creature.velocity_y = capped(
            creature.velocity_x * share, creature.velocity_y * share, creature.breed.speed
        )
