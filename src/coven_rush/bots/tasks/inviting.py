"""Throwing letters at a creature while keeping clear of it and its kin."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.tasks.travel import witch_distance
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.island import Area
from coven_rush.rules.maths import clamp, direction
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.witch.letter_courses import letter_range
from coven_rush.rules.witch.letters import invitable
from coven_rush.rules.witch.throws import volley_charge

# The bot gives room to any hunter nearer than this.
WARY_M: Final = 24.0
# It circles no farther than this from the stone, so that the fight stays in the area.
ARENA_M: Final = 42.0
# It keeps this far outside the legend's circle, in which no meter fills.
CIRCLE_CLEARANCE_M: Final = 10.0
# How hard each thing steers her, where going round the target counts 1.
CLOSING_PULL: Final = 2.0
HUNTER_PUSH: Final = 2.0
BOUNDS_PUSH: Final = 3.0
# With nobody after her, she only drifts round.
STROLL_FRACTION: Final = 0.25
# Going round the wrong way this fast, she has been turned about.
TURNED_MPS: Final = 6.0


def invite_creature(context: BotContext, area: Area, guest: Creature) -> BotTask:
    while invitable(guest) and guest in context.perception.near:
        invite_step(context, area, guest)
        yield


def invite_step(context: BotContext, area: Area, guest: Creature) -> None:
    """Sets the controller to circle the guest and throw at it, until the bot next thinks."""
    controller, witch = context.controller, context.witch
    controller.set_aloft(False)
    _orbit_guest(context, area, guest)
    if volley_charge(context.game, witch) == 1.0:
        return  # Letting go looses it.
    if witch.on_ground and witch.gap_to(guest) < letter_range(context.game, witch):
        aim_error = context.skill.aim_error
        controller.throw_at(guest, context.rng.between(-aim_error, aim_error))


def _orbit_guest(context: BotContext, area: Area, guest: Creature) -> None:
    witch, gap = context.witch, context.skill.throwing_gap_m
    hunters = [threat for threat in context.perception.threats() if threat.target is witch]
    in_x, in_y = direction(guest.x - witch.x, guest.y - witch.y)
    closing = clamp((witch.gap_to(guest) / gap - 1.0) * CLOSING_PULL, -1.0, CLOSING_PULL)
    orbit = context.orbit_direction * (1.0 if hunters else STROLL_FRACTION)
    east = in_x * closing - in_y * orbit
    north = in_y * closing + in_x * orbit

    for push in _avoidance_forces(context, area, hunters):
        east += push.x
        north += push.y
    context.controller.steer(east, north)

    # Once a swerve has turned her about, she goes on the new way.
    if (witch.velocity_y * in_x - witch.velocity_x * in_y) * context.orbit_direction < -TURNED_MPS:
        context.orbit_direction = -context.orbit_direction


def _avoidance_forces(context: BotContext, area: Area, hunters: list[Creature]) -> list[Point]:
    """Away from her hunters and the legend's circle, and back toward the stone."""
    witch = context.witch
    pushes: list[Point] = []
    for hunter in hunters:
        crowding = max(0.0, 1.0 - witch.gap_to(hunter) / WARY_M)
        pushes.append(_away_from(context, Point(hunter.x, hunter.y), crowding * HUNTER_PUSH))
    outside = witch_distance(context, area.clearing) - area.clearing_radius
    intrusion = max(0.0, 1.0 - outside / CIRCLE_CLEARANCE_M)
    pushes.append(_away_from(context, area.clearing, intrusion * BOUNDS_PUSH))
    strayed = max(0.0, witch_distance(context, area.stone) / ARENA_M - 1.0)
    pushes.append(_away_from(context, area.stone, -strayed * BOUNDS_PUSH))
    return pushes


def _away_from(context: BotContext, place: Point, strength: float) -> Point:
    east, north = direction(context.witch.x - place.x, context.witch.y - place.y)
    return Point(east * strength, north * strength)
