"""How a creature gets about: it speeds up, turns and stops, and never jumps."""

from math import sqrt
from typing import Final

from coven_rush.rules.clock import STEPS_PER_SECOND, steps_in
from coven_rush.rules.creatures.wading import water_factor
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.maths import capped, direction
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game

TURN_FRACTION: Final = 0.3
ARRIVED_M: Final = 0.5
# A walk that a crowd has blocked is given up after this many times its usual length, and a second.
PATIENCE: Final = 2.0


def steer(creature: Creature, velocity_x: float, velocity_y: float, steps: int = 1) -> None:
    """Brings its velocity some steps nearer to this one, or to as much of it as slime allows."""
    change_x, change_y = capped(
        velocity_x * creature.slowed_share - creature.velocity_x,
        velocity_y * creature.slowed_share - creature.velocity_y,
        creature.breed.agility * steps,
    )
    creature.velocity_x += change_x
    creature.velocity_y += change_y


def halt(creature: Creature) -> None:
    if creature.velocity_x != 0.0 or creature.velocity_y != 0.0:
        steer(creature, 0.0, 0.0)


def face(creature: Creature, toward_x: float, toward_y: float) -> None:
    """Turns the creature a step nearer to a direction, given as a unit vector."""
    heading_x, heading_y = creature.heading_x, creature.heading_y
    if heading_x * toward_x + heading_y * toward_y < 0.0:
        # Blending with something behind it would barely turn it, so it swings by its side.
        side = 1.0 if heading_x * toward_y > heading_y * toward_x else -1.0
        toward_x, toward_y = -heading_y * side, heading_x * side
    creature.heading_x, creature.heading_y = direction(
        heading_x + toward_x * TURN_FRACTION, heading_y + toward_y * TURN_FRACTION
    )


def head_for(game: Game, creature: Creature, x: float, y: float, speed: float) -> bool:
    """Steers for a place, round any bay, slowing in time to stop there. True once it is there."""
    x, y = game.island.next_waypoint(creature.x, creature.y, x, y)
    east, north = x - creature.x, y - creature.y
    away = sqrt(east * east + north * north)
    if away < ARRIVED_M:
        halt(creature)
        return True
    speed = min(speed, sqrt(creature.breed.agility * STEPS_PER_SECOND * away))
    steer(creature, east / away * speed, north / away * speed)
    face(creature, east / away, north / away)
    return False


def set_off(game: Game, creature: Creature, activity: Activity, goal: Point) -> None:
    creature.activity = activity
    creature.goal_x = goal.x
    creature.goal_y = goal.y
    usual_s = creature.distance_to(goal.x, goal.y) / _walking_speed(creature)
    creature.until = game.steps + steps_in(usual_s * PATIENCE + 1.0)


def walk_on(game: Game, creature: Creature) -> bool:
    """A step of the walk that it set off on. True once that is over."""
    speed = _walking_speed(creature) * water_factor(game, creature)
    arrived = head_for(game, creature, creature.goal_x, creature.goal_y, speed)
    return arrived or game.steps >= creature.until


def _walking_speed(creature: Creature) -> float:
    if creature.activity is Activity.AMBLE:
        return creature.breed.amble_speed
    if creature.activity is Activity.HOMEWARD:
        return creature.breed.homeward_speed
    return creature.breed.speed if creature.activity is Activity.RUN_OFF else creature.breed.pace
