"""The ground that blows will hit or are hitting, wherever their makers stand."""

from array import array
from math import inf
from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.legends.slowed_time import step_fraction
from coven_rush.rules.maths import clamp, direction, lerp
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.view_rows.missiles import flown

# `hostile` is 1 if the blow would hurt a witch.
MAKER_COLUMNS: Final = ("attacker", "species", "level", "hostile")
# A capsule, which is a circle if its ends are the same.
CAPSULE_COLUMNS: Final = ("from_x", "from_y", "to_x", "to_y", "radius")
# `gone` rises from 0 to 1 as the blow comes due: over the wind-up and, for a lob, a leap or a
# burrow, the flight too. A charge's lane stays at 1 while it runs.
WARNING_COLUMNS: Final = (*CAPSULE_COLUMNS, "gone", *MAKER_COLUMNS)
# Here `gone` is the fraction of the beam's or the patch's life.
BEAM_COLUMNS: Final = WARNING_COLUMNS
PATCH_COLUMNS: Final = ("x", "y", "radius", "gone", *MAKER_COLUMNS)

WorldRect = tuple[float, float, float, float]
"""West, south, east and north. What cannot reach into them may be left out."""
# Not `Final`: mypyc takes a final tuple of floats for one that was never set.
EVERYWHERE: WorldRect = (-inf, -inf, inf, inf)


def warnings(
    game: Game, interpolation: float = 1.0, bounds: WorldRect = EVERYWHERE
) -> "array[float]":
    rows: list[float] = []
    for creature in game.awake:
        if creature.attacking and _may_strike(bounds, creature):
            _add_warning(rows, game, creature, interpolation)
    for shot in game.shots:
        shooter = game.creatures[shot.id]
        weapon = shooter.breed.weapon
        if weapon.move.lands and _reaches(bounds, shot.goal_x, shot.goal_y, weapon.radius):
            wound_up = weapon.wind_up / (weapon.wind_up + weapon.flight)
            gone = lerp(wound_up, 1.0, flown(game, shot, interpolation))
            rows += [shot.goal_x, shot.goal_y, shot.goal_x, shot.goal_y, weapon.radius, gone]
            _add_maker(rows, shooter)
    return array("d", rows)


def live_beams(
    game: Game, interpolation: float = 1.0, bounds: WorldRect = EVERYWHERE
) -> "array[float]":
    rows: list[float] = []
    for creature in game.awake:
        if creature.activity is Activity.BEAM and _may_strike(bounds, creature):
            weapon = creature.breed.weapon
            reach = weapon.move.lane_length(creature)
            _add_lane(rows, creature, creature.heading_x, creature.heading_y, reach, interpolation)
            rows.append(activity_fraction(game, creature, weapon.flight, interpolation))
            _add_maker(rows, creature)
    return array("d", rows)


def slime_patches(game: Game, bounds: WorldRect = EVERYWHERE) -> "array[float]":
    rows: list[float] = []
    for patch in game.patches:
        maker = game.creatures[patch.creature]
        if not _reaches(bounds, patch.x, patch.y, maker.breed.weapon.radius):
            continue
        left = max(0, patch.dries_at - game.steps) * STEP_S / game.tuning.fights.slime_s
        rows += [patch.x, patch.y, maker.breed.weapon.radius, 1.0 - left]
        _add_maker(rows, maker)
    return array("d", rows)


def activity_fraction(game: Game, creature: Creature, steps: int, interpolation: float) -> float:
    """How far the creature is through its present activity, which takes `steps` in all."""
    left = creature.until - game.steps - step_fraction(game, creature, interpolation)
    return clamp(1.0 - left / steps, 0.0, 1.0)


def _may_strike(bounds: WorldRect, creature: Creature) -> bool:
    weapon = creature.breed.weapon
    if weapon.move.lands:
        return _reaches(bounds, creature.goal_x, creature.goal_y, weapon.radius)
    return _reaches(bounds, creature.x, creature.y, weapon.travel + creature.radius + weapon.radius)


def _reaches(bounds: WorldRect, x: float, y: float, reach: float) -> bool:
    west, south, east, north = bounds
    return west - reach <= x <= east + reach and south - reach <= y <= north + reach


def _add_warning(rows: list[float], game: Game, creature: Creature, interpolation: float) -> None:
    weapon = creature.breed.weapon
    x, y = creature.goal_x, creature.goal_y
    due = weapon.wind_up
    if weapon.move.lands:
        due += weapon.flight
        rows += [x, y, x, y, weapon.radius]
    elif creature.activity is Activity.WIND_UP:
        east, north = direction(x - creature.x, y - creature.y)
        _add_lane(rows, creature, east, north, weapon.move.lane_length(creature), interpolation)
    elif weapon.move.warns_after_release:
        still_to_run = (creature.until - game.steps) * STEP_S * weapon.speed
        reach = min(still_to_run, weapon.move.lane_length(creature))
        _add_lane(rows, creature, creature.heading_x, creature.heading_y, reach, interpolation)
    else:
        return
    gone = game.steps - creature.began_at + step_fraction(game, creature, interpolation)
    rows.append(min(1.0, gone / due))
    _add_maker(rows, creature)


def _add_lane(
    rows: list[float],
    creature: Creature,
    east: float,
    north: float,
    reach: float,
    interpolation: float,
) -> None:
    x = lerp(creature.previous_x, creature.x, interpolation)
    y = lerp(creature.previous_y, creature.y, interpolation)
    rows += [x, y, x + east * reach, y + north * reach, creature.breed.weapon.radius]


def _add_maker(rows: list[float], creature: Creature) -> None:
    breed = creature.breed
    rows += [float(creature.id), float(breed.species)]
    rows += [float(breed.level), 1.0 if hostile(creature) else 0.0]
