"""Throwing letters at a creature while keeping clear of it and its kin."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.controller import GROUND_BRAKING_M
from coven_rush.bots.stances import ThrowingStance, inviting_stance, opening_seen
from coven_rush.bots.tasks.travel import witch_distance
from coven_rush.rules.combat.openings import letter_doubles, shrugs_off_letters
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.island import HOME, Area
from coven_rush.rules.maths import capped, clamp, direction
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
# In choosing whom to invite, a letter still needed counts as much as this distance.
METRES_PER_LETTER: Final = 6.0
# One on whom letters count double seems so many easier, and one who shrugs them off, harder.
OPENING_LETTERS: Final = 4.0


def invite_creature(context: BotContext, area: Area, guest: Creature) -> BotTask:
    while invitable(guest) and guest in context.perception.near:
        invite_step(context, area, guest)
        yield


def invite_cost(context: BotContext, guest: Creature) -> float:
    """About how many letters it would take to win, counting the way to it."""
    game, witch = context.game, context.witch
    cost = guest.breed.letters - guest.meter + witch.gap_to(guest) / METRES_PER_LETTER
    if opening_seen(context, guest) and letter_doubles(game, guest, witch):
        return cost - OPENING_LETTERS
    if shrugs_off_letters(game, guest) and context.reactions.noticed(guest.began_at):
        return cost + OPENING_LETTERS
    return cost


def invite_step(context: BotContext, area: Area, guest: Creature) -> None:
    _throw_step(context, guest, inviting_stance(context, guest), area.stone, area)


def throw_step(
    context: BotContext, target: Creature, stance: ThrowingStance, centre: Point
) -> None:
    """Sets the controller to circle the target and throw at it, keeping near to `centre`."""
    _throw_step(context, target, stance, centre, context.game.island.areas[context.witch.area])


def _throw_step(
    context: BotContext, guest: Creature, stance: ThrowingStance, centre: Point, area: Area
) -> None:
    controller, witch = context.controller, context.witch
    controller.set_aloft(False)
    _orbit_guest(context, guest, stance, centre, area)
    if volley_charge(context.game, witch) == 1.0:
        return  # Letting go looses it.
    if witch.on_ground and witch.gap_to(guest) < letter_range(context.game, witch):
        aim_error = context.skill.aim_error
        controller.throw_at(guest, context.rng.between(-aim_error, aim_error))


def _orbit_guest(
    context: BotContext, guest: Creature, stance: ThrowingStance, centre: Point, area: Area
) -> None:
    witch, gap = context.witch, stance.gap_m
    hunters = [threat for threat in context.perception.threats() if threat.target is witch]
    in_x, in_y = direction(guest.x - witch.x, guest.y - witch.y)
    closing = clamp((witch.gap_to(guest) / gap - 1.0) * CLOSING_PULL, -1.0, CLOSING_PULL)
    orbit = context.orbit_direction * (1.0 if hunters or stance.brisk else STROLL_FRACTION)
    east = in_x * closing - in_y * orbit
    north = in_y * closing + in_x * orbit
    if stance.post is not None:
        way_x, way_y = stance.post.x - witch.x, stance.post.y - witch.y
        east, north = capped(way_x / GROUND_BRAKING_M, way_y / GROUND_BRAKING_M, CLOSING_PULL)

    for push in _avoidance_forces(context, hunters, stance.wariness, centre, area):
        east += push.x
        north += push.y
    context.controller.steer(east, north)

    # Once a swerve has turned her about, she goes on the new way.
    if (witch.velocity_y * in_x - witch.velocity_x * in_y) * context.orbit_direction < -TURNED_MPS:
        context.orbit_direction = -context.orbit_direction


def _avoidance_forces(
    context: BotContext, hunters: list[Creature], wariness: float, centre: Point, area: Area
) -> list[Point]:
    """Away from her hunters and the legend's circle, and back toward the centre."""
    witch = context.witch
    pushes: list[Point] = []
    for hunter in hunters:
        crowding = max(0.0, 1.0 - witch.gap_to(hunter) / WARY_M) * wariness
        pushes.append(_away_from(context, Point(hunter.x, hunter.y), crowding * HUNTER_PUSH))
    if area.id != HOME:
        outside = witch_distance(context, area.clearing) - area.clearing_radius
        intrusion = max(0.0, 1.0 - outside / CIRCLE_CLEARANCE_M)
        pushes.append(_away_from(context, area.clearing, intrusion * BOUNDS_PUSH))
    strayed = max(0.0, witch_distance(context, centre) / ARENA_M - 1.0)
    pushes.append(_away_from(context, centre, -strayed * BOUNDS_PUSH))
    return pushes


def _away_from(context: BotContext, place: Point, strength: float) -> Point:
    east, north = direction(context.witch.x - place.x, context.witch.y - place.y)
    return Point(east * strength, north * strength)
