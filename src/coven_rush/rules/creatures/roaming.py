"""What a creature does with nobody to fight: stroll, rest, dance and follow its witch."""

from typing import Final

from coven_rush.rules.clock import STEPS_PER_SECOND, steps_in
from coven_rush.rules.creatures.position_queries import GOLDEN_ANGLE, nearest_standing
from coven_rush.rules.creatures.steering import face, halt, head_for, set_off, walk_on
from coven_rush.rules.creatures.wading import water_factor
from coven_rush.rules.island.geometry import Point, step_from
from coven_rush.rules.maths import atan2, direction, lerp
from coven_rush.rules.state.creature import (
    ACTIVITY_FLAGS,
    PAUSED,
    WALKING,
    Activity,
    Creature,
    State,
)
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch

# A stroll goes this far round the stone or rune at most, in radians, and so never through it.
STROLL_SWING: Final = 0.8
# A creature strolls between these fractions of its range.
INNER_FRACTION: Final = 0.35
OUTER_FRACTION: Final = 0.85
# From this many ranges away it runs home.
STRAYED_RANGES: Final = 1.5
DANCE_RESTS: Final = 3.0
# How far to either side of straight away a baby may dart, in radians.
SKITTER_SWING: Final = 1.0
FOLLOWER_RINGS: Final = 3
# Once it is near its anchor, a follower has this long to find its place.
PLACE_FINDING_STEPS: Final = 2 * STEPS_PER_SECOND
# Farther off, it stops once it has made no headway for this long.
PUSHING_STEPS: Final = STEPS_PER_SECOND // 2


def anchor_of(game: Game, creature: Creature) -> tuple[float, float]:
    """The other end of a leashed creature's leash."""
    rune = creature.rune
    if rune is not None:
        return rune.x, rune.y
    witch = game.witches[creature.witch]
    return witch.x, witch.y


def roam(game: Game, creature: Creature) -> None:
    flags = ACTIVITY_FLAGS[creature.activity]
    if flags & PAUSED:
        halt(creature)
        if game.steps >= creature.until:
            stroll(game, creature, Activity.AMBLE)
    elif not flags & WALKING or walk_on(game, creature):  # Its way, target or walk is gone.
        settle(game, creature)


def keep_to_leash(game: Game, creature: Creature) -> None:
    """The creature roams within the leash's length, and from farther it runs back."""
    x, y = anchor_of(game, creature)
    away = creature.distance_to(x, y)
    if away > creature.breed.leash_length and creature.activity is not Activity.FORAGE:
        _make_back(game, creature, away)
    if creature.activity is not Activity.FOLLOW:
        roam(game, creature)
        return
    pace = creature.breed.travel_pace if creature.travelling else creature.breed.pace
    pace *= water_factor(game, creature)
    arrived = head_for(game, creature, x + creature.goal_x, y + creature.goal_y, pace)
    if arrived or game.steps >= creature.until:
        settle(game, creature)


def _make_back(game: Game, creature: Creature, away: float) -> None:
    """A soundsystem, a legend or a crowd may leave it no room, so it rests between tries."""
    nearly_there = away <= creature.breed.leash_length * STRAYED_RANGES
    near = nearly_there or away <= game.tuning.leash.crowded_out_m
    if not near or _anchor_moves(game, creature):
        _follow(game, creature)
    elif creature.activity is not Activity.FOLLOW:
        if not _pausing(game, creature):
            _follow(game, creature)
    elif not nearly_there:
        if creature.held_back:
            creature.until = min(creature.until, game.steps + PUSHING_STEPS)
        else:
            _follow(game, creature)


def _follow(game: Game, creature: Creature) -> None:
    if creature.activity is not Activity.FOLLOW:
        creature.activity = Activity.FOLLOW
        # While it follows, its goal is its own place in the pack, measured from the anchor.
        ring = creature.id % FOLLOWER_RINGS / FOLLOWER_RINGS
        reach = creature.breed.leash_length * lerp(INNER_FRACTION, OUTER_FRACTION, ring)
        place = step_from(Point(0.0, 0.0), creature.id * GOLDEN_ANGLE, reach)
        creature.goal_x, creature.goal_y = place.x, place.y
    creature.until = game.steps + PLACE_FINDING_STEPS


def _anchor_moves(game: Game, creature: Creature) -> bool:
    witch = game.witches[creature.witch]
    return creature.rune is None and (witch.velocity_x != 0.0 or witch.velocity_y != 0.0)


def _pausing(game: Game, creature: Creature) -> bool:
    return ACTIVITY_FLAGS[creature.activity] & PAUSED != 0 and game.steps < creature.until


def stroll(game: Game, creature: Creature, gait: Activity) -> None:
    """Sets off for a new spot round its stone or, if it is leashed, its anchor."""
    hollow = 0.0
    if creature.state is State.LEASHED:
        x, y = anchor_of(game, creature)
        centre, reach = Point(x, y), creature.breed.leash_length
    else:
        centre, reach = game.island.areas[creature.area].stone, game.tuning.roaming.range_m
        if creature.distance_to(centre.x, centre.y) > reach * STRAYED_RANGES:
            gait = Activity.HASTEN
        if _music_at(game, creature, centre.x, centre.y):
            reach = min(reach, game.tuning.soundsystems.dance_m)
        hollow = game.tuning.soundsystems.radius_m + creature.breed.room
    rng = game.roaming_rng
    bearing = atan2(creature.x - centre.x, creature.y - centre.y)
    bearing += rng.between(-STROLL_SWING, STROLL_SWING)
    goal = step_from(
        centre, bearing, rng.between(max(hollow, reach * INNER_FRACTION), reach * OUTER_FRACTION)
    )
    set_off(game, creature, gait, goal)


def settle(game: Game, creature: Creature) -> None:
    """Stops for a while: to dance if it has cause, and otherwise to rest."""
    roaming = game.tuning.roaming
    rest_s = game.roaming_rng.between(roaming.shortest_rest_s, roaming.longest_rest_s)
    if creature.activity is Activity.GREET:
        creature.activity, rest_s = Activity.DANCE, roaming.joy_s
    elif _music_at(game, creature, creature.x, creature.y):
        creature.activity, rest_s = Activity.DANCE, rest_s * DANCE_RESTS
    else:
        creature.activity = Activity.REST
    creature.until = game.steps + steps_in(rest_s)


def skitter(game: Game, baby: Creature, witch: Witch) -> None:
    """A wild baby darts a little way from a witch who comes close, and then waits to see."""
    roaming = game.tuning.roaming
    if game.steps < baby.ready_at or baby.distance_to(witch.x, witch.y) > roaming.shy_m:
        return
    baby.ready_at = game.steps + steps_in(roaming.skitter_gap_s)
    bearing = atan2(baby.x - witch.x, baby.y - witch.y)
    bearing += game.roaming_rng.between(-SKITTER_SWING, SKITTER_SWING)
    goal = step_from(Point(baby.x, baby.y), bearing, roaming.skitter_m)
    if game.island.area_at(goal.x, goal.y) == baby.area:
        set_off(game, baby, Activity.HASTEN, goal)


def greet(game: Game, creature: Creature, witch: Witch) -> None:
    """A new friend runs up to her, if that keeps it in its area, and dances."""
    toward_x, toward_y = direction(witch.x - creature.x, witch.y - creature.y)
    face(creature, toward_x, toward_y)
    run = max(
        0.0, creature.distance_to(witch.x, witch.y) - game.tuning.leash.reach_m * OUTER_FRACTION
    )
    goal = Point(creature.x + toward_x * run, creature.y + toward_y * run)
    if game.island.area_at(goal.x, goal.y) != creature.area:
        goal = Point(creature.x, creature.y)
    set_off(game, creature, Activity.GREET, goal)


def _music_at(game: Game, creature: Creature, x: float, y: float) -> bool:
    """Whether it is a friend, and a soundsystem plays near this place."""
    if creature.state is State.WILD or creature.state is State.ENRAGED:
        return False
    system = nearest_standing(game, x, y)
    return system is not None and system.distance_to(x, y) <= game.tuning.soundsystems.dance_m
