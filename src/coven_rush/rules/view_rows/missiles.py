"""Letters, shots and lobs in flight."""

from array import array
from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.legends.slowed_time import step_fraction
from coven_rush.rules.maths import arch, lerp
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.missiles import Missile

# `flown` is a fraction of the range.
MISSILE_COLUMNS: Final = ("x", "y", "velocity_x", "velocity_y", "age_s", "flown")
# `course` is a `Course`.
LETTER_COLUMNS: Final = (*MISSILE_COLUMNS, "radius", "course")
# `lobbed` is 1 if it comes down on a marked spot. `height` is a lob's, in metres above a shot's.
SHOT_COLUMNS: Final = (
    *MISSILE_COLUMNS,
    "species",
    "level",
    "state",
    "lobbed",
    "height",
)


def letters_in_flight(game: Game, interpolation: float = 1.0) -> "array[float]":
    rows: list[float] = []
    for letter in game.letters:
        _add_missile(rows, game, letter, interpolation)
        rows += [letter.radius, float(letter.course)]
    return array("d", rows)


def shots_in_flight(game: Game, interpolation: float = 1.0) -> "array[float]":
    rows: list[float] = []
    for shot in game.shots:
        shooter = game.creatures[shot.id]
        weapon = shooter.breed.weapon
        _add_missile(rows, game, shot, interpolation)
        height = weapon.arc * arch(flown(game, shot, interpolation))
        rows += [float(shooter.breed.species), float(shooter.level), float(shooter.state)]
        rows += [1.0 if weapon.move.lands else 0.0, height]
    return array("d", rows)


def flown(game: Game, missile: Missile, interpolation: float) -> float:
    return _age(game, missile, interpolation) / (missile.falls_at - missile.thrown_at + 1)


def _age(game: Game, missile: Missile, interpolation: float) -> float:
    """In the missile's own steps, which are longer in slowed time."""
    return game.steps - missile.thrown_at + step_fraction(game, missile, interpolation)


def _add_missile(rows: list[float], game: Game, missile: Missile, interpolation: float) -> None:
    rows += [
        lerp(missile.previous_x, missile.x, interpolation),
        lerp(missile.previous_y, missile.y, interpolation),
        missile.velocity_x,
        missile.velocity_y,
        _age(game, missile, interpolation) * STEP_S,
        flown(game, missile, interpolation),
    ]
