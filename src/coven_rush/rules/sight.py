"""What there is to draw, as flat rows of floats, so that the view needs no Python for each thing.

Each export is `len(COLUMNS)` floats to a row. `between` is how far the frame lies from the last
step but one to the last, from 0 to 1.
"""

from array import array
from enum import IntEnum
from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.creatures.roaming import anchor_of
from coven_rush.rules.events import NOBODY
from coven_rush.rules.maths import clamp, length, lerp
from coven_rush.rules.state.breed import Move
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.missiles import Missile

# Slower than this, in metres a second, a creature is standing.
WALKING_MPS: Final = 0.3
# Steps for which a shooter holds its attacking pose.
FOLLOW_THROUGH: Final = 12


class Pose(IntEnum):
    STAND = 0
    WALK = 1
    WIND_UP = 2
    ATTACK = 3
    DANCE = 4
    DAZED = 5
    ASLEEP = 6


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
    "meter",  # A share, as are the next two.
    "health",
    "wind_up",
    "move",  # A `Move`. In a wind-up it goes toward the aim, as far as the reach and this wide.
    "aim_x",
    "aim_y",
    "reach",
    "blow_radius",
    "hurt_s",  # Seconds since it was last hurt.
    "lettered_s",  # Seconds since a letter last landed on it.
    "witch",  # Whose leash it is on, or -1.
    "on_rune",
    "anchor_x",  # The other end of the leash.
    "anchor_y",
)
# `thrower` is the id of a letter's witch or a shot's creature. `flown` is a share of the range.
LETTER_COLUMNS: Final = ("thrower", "x", "y", "velocity_x", "velocity_y", "age_s", "flown")
SHOT_COLUMNS: Final = (*LETTER_COLUMNS, "species", "level", "state")
RUNE_COLUMNS: Final = ("creature", "species", "level", "witch", "x", "y", "age_s")


def creatures_in(
    game: Game, west: float, south: float, east: float, north: float, between: float = 1.0
) -> "array[float]":
    rows: list[float] = []
    for creature in game.creatures:
        inside = west <= creature.x <= east and south <= creature.y <= north
        if inside and creature.activity is not Activity.GONE:
            _add_creature(rows, game, creature, between)
    return array("d", rows)


def leashed_creatures(game: Game, between: float = 1.0) -> "array[float]":
    """Wherever they are, for leashes that run off the screen: each stack top down, then runes."""
    rows: list[float] = []
    for creature in game.leashed:
        _add_creature(rows, game, creature, between)
    return array("d", rows)


def letters_in_flight(game: Game, between: float = 1.0) -> "array[float]":
    rows: list[float] = []
    for letter in game.letters:
        _add_missile(rows, game, letter, between)
    return array("d", rows)


def shots_in_flight(game: Game, between: float = 1.0) -> "array[float]":
    rows: list[float] = []
    for shot in game.shots:
        shooter = game.creatures[shot.id]
        _add_missile(rows, game, shot, between)
        rows += [float(shooter.breed.species), float(shooter.level), float(shooter.state)]
    return array("d", rows)


def placed_runes(game: Game) -> "array[float]":
    """A happy creature's rune is not among them: it lies at the creature's feet."""
    rows: list[float] = []
    for rune in game.runes:
        creature = game.creatures[rune.creature]
        rows += [float(creature.id), float(creature.breed.species), float(creature.level)]
        rows += [float(creature.witch), rune.x, rune.y, game.seconds_since(rune.placed_at)]
    return array("d", rows)


def _add_creature(rows: list[float], game: Game, creature: Creature, between: float) -> None:
    breed, weapon = creature.breed, creature.breed.weapon
    speed = length(creature.velocity_x, creature.velocity_y)
    anchor_x, anchor_y = creature.x, creature.y
    if creature.witch != NOBODY:
        anchor_x, anchor_y = anchor_of(game, creature)
    wound_up = 0.0
    if creature.activity is Activity.WIND_UP:
        wound_up = clamp(1.0 - (creature.until - game.steps - between) / weapon.wind_up, 0.0, 1.0)
    rows += [
        float(creature.id),
        float(breed.species),
        float(breed.level),
        float(creature.state),
        1.0 if creature.dazed else 0.0,
        1.0 if creature.leaving else 0.0,
        float(_pose(game, creature, speed)),
        lerp(creature.previous_x, creature.x, between),
        lerp(creature.previous_y, creature.y, between),
        creature.radius,
        creature.heading_x,
        creature.heading_y,
        speed,
        creature.walked - speed * STEP_S * (1.0 - between),
        creature.meter / max(1, breed.letters),
        creature.health / breed.health,
        wound_up,
        float(weapon.move),
        creature.goal_x,
        creature.goal_y,
        weapon.travel,
        weapon.radius + (creature.radius if weapon.move is Move.STRIKE else 0.0),
        game.seconds_since(creature.hurt_at),
        game.seconds_since(creature.lettered_at),
        float(creature.witch),
        0.0 if creature.rune is None else 1.0,
        anchor_x,
        anchor_y,
    ]


def _pose(game: Game, creature: Creature, speed: float) -> Pose:
    activity = creature.activity
    if activity is Activity.ASLEEP:
        return Pose.ASLEEP
    if activity is Activity.DAZED:
        return Pose.DAZED
    if activity is Activity.WIND_UP:
        return Pose.WIND_UP
    weapon = creature.breed.weapon
    since_release = game.steps - (creature.ready_at - weapon.interval + weapon.wind_up)
    just_shot = weapon.move is Move.SHOT and 0 <= since_release < FOLLOW_THROUGH
    if activity is Activity.LUNGE or (activity is Activity.CHASE and just_shot):
        return Pose.ATTACK
    if speed > WALKING_MPS:
        return Pose.WALK
    return Pose.DANCE if activity is Activity.DANCE else Pose.STAND


def _add_missile(rows: list[float], game: Game, missile: Missile, between: float) -> None:
    age = game.steps - missile.thrown_at + between
    rows += [
        float(missile.id),
        lerp(missile.previous_x, missile.x, between),
        lerp(missile.previous_y, missile.y, between),
        missile.velocity_x,
        missile.velocity_y,
        age * STEP_S,
        age / (missile.falls_at - missile.thrown_at + 1),
    ]
