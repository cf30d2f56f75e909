"""Aiming. A blow is aimed ahead of a witch, who can dodge. It follows a creature, which cannot."""

from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.maths import atan2, capped, clamp, cos, direction, sin
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.witch import Witch

# Radians a step by which a blow bends after a creature, so that stats decide their fights.
FOLLOW_TURN: Final = 0.2
# Radians a second. A sharper turn is a swerve, which nobody can foresee.
SHARPEST_CURVE: Final = 2.0
# Under this, in radians a second, a witch's course counts as straight.
SLIGHTEST_CURVE: Final = 0.01


def take_aim(creature: Creature, target: Body, watched: int, steps_to_go: int) -> None:
    """Sets the creature's goal. `watched` is in steps, and `steps_to_go` is until the release."""
    weapon = creature.breed.weapon
    move = weapon.move
    x, y = target.x, target.y
    if isinstance(target, Witch):
        curve = _curve(creature, target, watched)
        # The flight's length depends on where she will be, so the first guess is made again.
        for _ in range(2):
            seconds = (steps_to_go * STEP_S + move.flight_s(creature, x, y)) * weapon.lead
            x, y = _foresee(target, curve, seconds)
    elif move.lands and not move.ranged:
        # It comes down beside its target, and not on top.
        east, north = direction(x - creature.x, y - creature.y)
        short = creature.radius + target.radius
        x, y = x - east * short, y - north * short
    if move.lands:
        farthest = weapon.travel + creature.radius
        east, north = capped(x - creature.x, y - creature.y, farthest)
        x, y = creature.x + east, creature.y + north
    creature.goal_x, creature.goal_y = x, y


def bend(east: float, north: float, to_x: float, to_y: float, most: float) -> tuple[float, float]:
    """A blow's direction, turned toward another by at most a small angle."""
    toward_x, toward_y = direction(to_x, to_y)
    left = clamp(east * toward_y - north * toward_x, -most, most)
    return direction(east - north * left, north + east * left)


def swing(creature: Creature, x: float, y: float, most: float) -> None:
    """Bends the creature's heading toward a place."""
    creature.heading_x, creature.heading_y = bend(
        creature.heading_x, creature.heading_y, x - creature.x, y - creature.y, most
    )


def _curve(creature: Creature, witch: Witch, watched: int) -> float:
    """How fast she has been turning since the wind-up began, so that circling is no dodge."""
    across = creature.seen_x * witch.velocity_y - creature.seen_y * witch.velocity_x
    along = creature.seen_x * witch.velocity_x + creature.seen_y * witch.velocity_y
    curve = atan2(across, along) / (max(1, watched) * STEP_S)
    return curve if abs(curve) <= SHARPEST_CURVE else 0.0


def _foresee(witch: Witch, curve: float, seconds: float) -> tuple[float, float]:
    onward, leftward = seconds, 0.0
    if abs(curve) > SLIGHTEST_CURVE:
        onward = sin(curve * seconds) / curve
        leftward = (1.0 - cos(curve * seconds)) / curve
    return (
        witch.x + witch.velocity_x * onward - witch.velocity_y * leftward,
        witch.y + witch.velocity_y * onward + witch.velocity_x * leftward,
    )
