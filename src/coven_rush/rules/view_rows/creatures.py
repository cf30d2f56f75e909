"""The creatures as the view reads them, a row of floats for each."""

from array import array
from enum import IntEnum
from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.creatures.roaming import anchor_of
from coven_rush.rules.events import NOBODY
from coven_rush.rules.legends.slowed_time import slowness_of
from coven_rush.rules.maths import arch, length, lerp
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.view_rows.blows import activity_fraction

# Slower than this, in metres a second, a creature is standing.
WALKING_MPS: Final = 0.3
# Steps for which it holds its attacking pose after a shot or a pulse.
FOLLOW_THROUGH: Final = 12


class Pose(IntEnum):
    """How a creature is drawn. Each value is its index in `gfx.creature_poses.CREATURE_POSES`."""

    STAND = 0
    WALK = 1
    WIND_UP = 2
    ATTACK = 3
    DANCE = 4
    DAZED = 5
    ASLEEP = 6
    GUARD = 7
    LEAP = 8
    ROLL = 9


CREATURE_COLUMNS: Final = (
    "id",
    "species",  # Into `Game.species`.
    "level",
    "state",
    "dazed",
    "running_off",
    "pose",
    "x",
    "y",
    "radius",
    "heading_x",
    "heading_y",
    "speed",
    "walked",  # Metres, for the gait.
    "meter",  # A fraction, as is the next.
    "health",
    "hurt_s",  # Seconds since it was last hurt.
    "lettered_s",  # Seconds since a letter last landed on it.
    "witch",  # Whose leash it is on, or -1.
    "on_rune",
    "anchor_x",  # The other end of the leash.
    "anchor_y",
    "height",  # Metres off the ground, in a leap.
    "underground",
    "slowed",
    "travelling",
    "berries",  # The fraction eaten of those that raise it a level.
    "mood",  # A legend's `Mood`, or -1.
)


def creatures_in(
    game: Game, west: float, south: float, east: float, north: float, interpolation: float = 1.0
) -> "array[float]":
    rows: list[float] = []
    for creature in game.creatures:
        inside = west <= creature.x <= east and south <= creature.y <= north
        if inside and creature.activity is not Activity.GONE:
            _add_creature(rows, game, creature, interpolation)
    return array("d", rows)


def leashed_creatures(game: Game, interpolation: float = 1.0) -> "array[float]":
    """Wherever they are, for leashes that run off the screen: each stack top down, then runes."""
    rows: list[float] = []
    for creature in game.leashed:
        _add_creature(rows, game, creature, interpolation)
    return array("d", rows)


def _add_creature(rows: list[float], game: Game, creature: Creature, interpolation: float) -> None:
    breed, weapon = creature.breed, creature.breed.weapon
    speed = length(creature.velocity_x, creature.velocity_y)
    anchor_x, anchor_y = creature.x, creature.y
    if creature.witch != NOBODY:
        anchor_x, anchor_y = anchor_of(game, creature)
    legend = game.legends.get(creature.area) if breed.level is Level.LEGEND else None
    height = 0.0
    if creature.activity is Activity.LEAP:
        height = weapon.arc * arch(activity_fraction(game, creature, weapon.flight, interpolation))
    rows += [
        float(creature.id),
        float(breed.species),
        float(breed.level),
        float(creature.state),
        1.0 if creature.dazed else 0.0,
        1.0 if creature.leaving else 0.0,
        float(_pose(game, creature, speed)),
        lerp(creature.previous_x, creature.x, interpolation),
        lerp(creature.previous_y, creature.y, interpolation),
        creature.radius,
        creature.heading_x,
        creature.heading_y,
        speed,
        creature.walked - speed * STEP_S * (1.0 - interpolation) / slowness_of(game, creature),
        creature.meter / breed.letters,
        creature.health / breed.health,
        game.seconds_since(creature.hurt_at),
        game.seconds_since(creature.lettered_at),
        float(creature.witch),
        0.0 if creature.rune is None else 1.0,
        anchor_x,
        anchor_y,
        height,
        1.0 if creature.activity is Activity.BURROW else 0.0,
        1.0 if creature.slowed_share < 1.0 else 0.0,
        1.0 if creature.travelling else 0.0,
        creature.berries / game.tuning.roaming.berries.to_level,
        -1.0 if legend is None else float(legend.mood),
    ]


def _pose(game: Game, creature: Creature, speed: float) -> Pose:
    activity = creature.activity
    if activity is Activity.ASLEEP:
        return Pose.ASLEEP
    if activity is Activity.DAZED:
        return Pose.DAZED
    if activity is Activity.WIND_UP:
        return Pose.WIND_UP
    if activity is Activity.GUARD:
        return Pose.GUARD
    if activity is Activity.LEAP:
        return Pose.LEAP
    weapon = creature.breed.weapon
    if creature.attacking:
        return Pose.ROLL if weapon.rolls else Pose.ATTACK
    since_release = game.steps - creature.began_at - weapon.wind_up
    poised = activity is Activity.CHASE or activity is Activity.LOOM
    if poised and weapon.move.holds_pose and 0 <= since_release < FOLLOW_THROUGH:
        return Pose.ATTACK
    if speed > WALKING_MPS:
        return Pose.WALK
    return Pose.DANCE if activity is Activity.DANCE or activity is Activity.REVEL else Pose.STAND
