"""An attack from the chase to the blow. Its wind-up shows where it will go, so it can be dodged."""

from typing import Final

from coven_rush.rules.combat.aim import take_aim
from coven_rush.rules.combat.footwork import in_position, manoeuvre
from coven_rush.rules.combat.openings import open_after_attack
from coven_rush.rules.creatures.foes import may_attack
from coven_rush.rules.creatures.steering import face, halt, steer
from coven_rush.rules.creatures.wading import water_factor
from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.soundsystem_effects import interval_in_fog
from coven_rush.rules.maths import direction
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch

# Steps for which a creature may delay an attack to get into position.
# Its next attack comes that much sooner.
PATIENCE: Final = 60
# Longer for its first attack on a witch, so that she sees the pack close round her.
FIRST_ATTACK_PATIENCE: Final = 150
# Of a blow's reach: within this the attacker is sure enough of its target to stand still.
SURE_FRACTION: Final = 0.6


def fight(game: Game, creature: Creature, target: Body) -> None:
    activity, move = creature.activity, creature.breed.weapon.move
    if activity is Activity.CHASE or activity is Activity.GUARD:
        _chase(game, creature, target)
    elif activity is Activity.OPEN:
        halt(creature)
        if game.steps >= creature.until:
            creature.activity = Activity.CHASE
    else:
        if activity is Activity.WIND_UP:
            _wind_up(game, creature, target)
        else:
            move.update(game, creature, target)
        if creature.activity is Activity.CHASE:
            open_after_attack(game, creature, target)
    move.after_fight_step(game, creature, target)


def _chase(game: Game, creature: Creature, target: Body) -> None:
    weapon = creature.breed.weapon
    gap = creature.gap_to(target)
    in_range = gap <= weapon.range
    if in_range and _ready(game, creature, target, gap):
        begin_wind_up(game, creature, target)
    elif not (in_range and weapon.move.wait_in_range(creature, target)):
        creature.activity = Activity.CHASE
        if (game.steps + creature.id) % creature.stride == 0:
            manoeuvre(game, creature, target, gap)


def _ready(game: Game, creature: Creature, target: Body, gap: float) -> bool:
    weapon = creature.breed.weapon
    late = game.steps - creature.ready_at
    if late >= 0:
        showing_off = isinstance(target, Witch) and _first_attack(game, creature)
        patience = FIRST_ATTACK_PATIENCE if showing_off else PATIENCE
        return late >= patience or in_position(creature, target, gap)
    # A counter is its next attack brought forward, so it never has more than one in hand.
    provoked = creature.activity is Activity.GUARD and game.steps - creature.hurt_at <= 1
    return weapon.counters and provoked and -late < weapon.interval


def _first_attack(game: Game, creature: Creature) -> bool:
    """Whether its next attack is the first of a fight."""
    return game.steps - creature.began_at > 2 * creature.breed.weapon.interval


def begin_wind_up(game: Game, creature: Creature, target: Body) -> None:
    if not may_attack(game, creature, target):
        creature.activity = Activity.CHASE
        creature.target = None
        return
    weapon = creature.breed.weapon
    due_at = game.steps if _first_attack(game, creature) else game.steps - PATIENCE
    creature.ready_at = max(creature.ready_at, due_at) + interval_in_fog(game, creature)
    creature.activity = Activity.WIND_UP
    creature.began_at = game.steps
    creature.until = game.steps + weapon.wind_up
    creature.seen_x, creature.seen_y = target.velocity_x, target.velocity_y
    creature.struck = []
    take_aim(creature, target, 0, min(weapon.wind_up, weapon.committed))
    game.emit(EventKind.WIND_UP, creature)


def _wind_up(game: Game, creature: Creature, target: Body) -> None:
    breed, weapon = creature.breed, creature.breed.weapon
    left = creature.until - game.steps
    aiming = left >= weapon.committed
    if aiming or isinstance(target, Creature):
        take_aim(creature, target, game.steps - creature.began_at, weapon.committed)
    east, north = direction(creature.goal_x - creature.x, creature.goal_y - creature.y)
    face(creature, east, north)
    # Up close it presses on until it is committed, or merely backing away would dodge it.
    away = creature.distance_to(creature.goal_x, creature.goal_y) - target.radius
    if aiming and weapon.move.melee and away > (weapon.travel + weapon.radius) * SURE_FRACTION:
        # Never quicker than on land, or a swimmer would glide on past its mark.
        speed = breed.speed * min(1.0, water_factor(game, creature))
        steer(creature, east * speed, north * speed)
    else:
        halt(creature)
    if left <= 0:
        creature.heading_x, creature.heading_y = east, north
        creature.activity = Activity.CHASE
        creature.until = game.steps + weapon.flight
        weapon.move.release(game, creature, target)
