"""On a frozen lake, all who touch the ground are slow to start, to turn and to stop."""

from typing import Final

from coven_rush.rules.maths import capped, length
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import ACTIVITY_FLAGS, INTANGIBLE, Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch

# However many blows land at once.
FASTEST_SKID_MPS: Final = 28.0


def slides(game: Game, body: Body) -> bool:
    """Fliers pass over, and a giant's weight gives it a grip."""
    if not game.island.frozen:
        return False
    if isinstance(body, Witch) and body.altitude > 0.0:
        return False
    if isinstance(body, Creature) and (body.breed.above_water or _in_a_lunge_or_leap(body)):
        return False
    return game.island.on_ice(body.x, body.y)


def _in_a_lunge_or_leap(creature: Creature) -> bool:
    """Such a blow must keep to its mark. The slide comes after it."""
    return (
        creature.activity is Activity.LUNGE or ACTIVITY_FLAGS[creature.activity] & INTANGIBLE != 0
    )


def lose_grip(game: Game, creature: Creature, was_x: float, was_y: float) -> None:
    """Takes back most of the change that it has just made to its velocity."""
    grip = game.tuning.ice.creature_grip_share
    change_x, change_y = creature.velocity_x - was_x, creature.velocity_y - was_y
    # A small change is left whole, or it would never quite stop.
    most = max(creature.breed.agility, length(change_x, change_y)) * grip
    if length(change_x, change_y) > most:
        change_x, change_y = capped(change_x, change_y, most)
        creature.velocity_x, creature.velocity_y = was_x + change_x, was_y + change_y


def knock_back(game: Game, body: Body, east: float, north: float, metres: float) -> None:
    """Throws a body along a unit vector. On ice, it skids on afterwards."""
    body.shove_x, body.shove_y = east * metres, north * metres
    if slides(game, body):
        speed = metres * game.tuning.ice.skid_mps_per_m
        body.velocity_x, body.velocity_y = capped(
            body.velocity_x + east * speed, body.velocity_y + north * speed, FASTEST_SKID_MPS
        )
