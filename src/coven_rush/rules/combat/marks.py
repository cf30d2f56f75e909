"""The ground that blows will hit or are hitting, which the view draws and the bots avoid.

`interpolation` is how far a frame lies from the last step but one to the last, from 0 to 1.
"""

from math import inf

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.legends.slowed_time import step_fraction
from coven_rush.rules.maths import clamp, direction, length, lerp
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.missiles import Missile

WorldRect = tuple[float, float, float, float]
"""West, south, east and north. What cannot reach into them may be left out."""
EVERYWHERE: WorldRect = (-inf, -inf, inf, inf)


class AttackMark:
    """The ground within a radius of a line, which is a circle until `stretch` makes it a lane."""

    def __init__(self, attacker: Creature, x: float, y: float, progress: float) -> None:
        self.attacker = attacker
        self.target: Body | None = attacker.target
        self.from_x = x
        self.from_y = y
        self.to_x = x
        self.to_y = y
        self.radius = attacker.breed.weapon.radius
        # A warning's rises from 0 to 1 as the blow comes due: over the wind-up and, for a lob, a
        # leap or a burrow, the flight too. A beam's is the fraction of its life that is gone.
        self.progress = progress

    @property
    def is_lane(self) -> bool:
        return self.from_x != self.to_x or self.from_y != self.to_y

    def stretch(self, east: float, north: float, reach: float) -> None:
        self.to_x = self.from_x + east * reach
        self.to_y = self.from_y + north * reach

    def clearance(self, x: float, y: float) -> float:
        """How far a place is from the mark, or less than zero inside it."""
        lane_x, lane_y = self.to_x - self.from_x, self.to_y - self.from_y
        east, north = direction(lane_x, lane_y)
        off_x, off_y = x - self.from_x, y - self.from_y
        along = clamp(off_x * east + off_y * north, 0.0, length(lane_x, lane_y))
        return length(off_x - east * along, off_y - north * along) - self.radius


def warnings(
    game: Game, interpolation: float = 1.0, bounds: WorldRect = EVERYWHERE
) -> list[AttackMark]:
    marks = []
    for creature in game.awake:
        if creature.attacking and _may_strike(bounds, creature):
            mark = _warning(game, creature, interpolation)
            if mark is not None:
                marks.append(mark)
    for shot in game.shots:
        shooter = game.creatures[shot.id]
        weapon = shooter.breed.weapon
        if weapon.move.lands and _reaches(bounds, shot.goal_x, shot.goal_y, weapon.radius):
            wound_up = weapon.wind_up / (weapon.wind_up + weapon.flight)
            progress = lerp(wound_up, 1.0, flown_fraction(game, shot, interpolation))
            landing = AttackMark(shooter, shot.goal_x, shot.goal_y, progress)
            landing.target = shot.target
            marks.append(landing)
    return marks


def lanes_ahead(game: Game, interpolation: float = 1.0) -> list[AttackMark]:
    """The ground that strikes and straight shots have still to cover, once their warnings end."""
    marks = []
    for creature in game.wary:
        weapon = creature.breed.weapon
        if creature.activity is Activity.LUNGE and not weapon.move.warns_after_release:
            mark = _mark_at(creature, interpolation, 1.0)
            to_go = (creature.until - game.steps) * STEP_S * weapon.speed
            mark.stretch(creature.heading_x, creature.heading_y, to_go)
            marks.append(mark)
    for shot in game.shots:
        shooter = game.creatures[shot.id]
        if not shooter.breed.weapon.move.lands:
            mark = AttackMark(shooter, shot.x, shot.y, 1.0)
            mark.target = shot.target
            mark.stretch(shot.velocity_x, shot.velocity_y, (shot.falls_at - game.steps) * STEP_S)
            marks.append(mark)
    return marks


def live_beams(
    game: Game, interpolation: float = 1.0, bounds: WorldRect = EVERYWHERE
) -> list[AttackMark]:
    marks = []
    for creature in game.awake:
        if creature.activity is Activity.BEAM and _may_strike(bounds, creature):
            weapon = creature.breed.weapon
            progress = activity_fraction(game, creature, weapon.flight, interpolation)
            mark = _mark_at(creature, interpolation, progress)
            mark.stretch(creature.heading_x, creature.heading_y, weapon.move.lane_length(creature))
            marks.append(mark)
    return marks


def aim_is_fixed(game: Game, mark: AttackMark) -> bool:
    """Until it is, the mark follows its target."""
    attacker = mark.attacker
    if attacker.activity is not Activity.WIND_UP:
        return True
    return attacker.until - game.steps <= attacker.breed.weapon.committed


def activity_fraction(game: Game, creature: Creature, steps: int, interpolation: float) -> float:
    """How far the creature is through its present activity, which takes `steps` in all."""
    left = creature.until - game.steps - step_fraction(game, creature, interpolation)
    return clamp(1.0 - left / steps, 0.0, 1.0)


def steps_flown(game: Game, missile: Missile, interpolation: float) -> float:
    """In the missile's own steps, which are longer in slowed time."""
    return game.steps - missile.thrown_at + step_fraction(game, missile, interpolation)


def flown_fraction(game: Game, missile: Missile, interpolation: float) -> float:
    return steps_flown(game, missile, interpolation) / (missile.falls_at - missile.thrown_at + 1)


def _may_strike(bounds: WorldRect, creature: Creature) -> bool:
    weapon = creature.breed.weapon
    if weapon.move.lands:
        return _reaches(bounds, creature.goal_x, creature.goal_y, weapon.radius)
    return _reaches(bounds, creature.x, creature.y, weapon.travel + creature.radius + weapon.radius)


def _reaches(bounds: WorldRect, x: float, y: float, reach: float) -> bool:
    west, south, east, north = bounds
    return west - reach <= x <= east + reach and south - reach <= y <= north + reach


def _warning(game: Game, creature: Creature, interpolation: float) -> AttackMark | None:
    weapon = creature.breed.weapon
    gone = game.steps - creature.began_at + step_fraction(game, creature, interpolation)
    if weapon.move.lands:
        progress = min(1.0, gone / (weapon.wind_up + weapon.flight))
        return AttackMark(creature, creature.goal_x, creature.goal_y, progress)
    winding_up = creature.activity is Activity.WIND_UP
    if not (winding_up or weapon.move.warns_after_release):
        return None
    # A charge's lane stays full while it runs.
    mark = _mark_at(creature, interpolation, min(1.0, gone / weapon.wind_up))
    reach = weapon.move.lane_length(creature)
    if winding_up:
        east, north = direction(creature.goal_x - creature.x, creature.goal_y - creature.y)
        mark.stretch(east, north, reach)
    else:
        still_to_run = (creature.until - game.steps) * STEP_S * weapon.speed
        mark.stretch(creature.heading_x, creature.heading_y, min(still_to_run, reach))
    return mark


def _mark_at(creature: Creature, interpolation: float, progress: float) -> AttackMark:
    x = lerp(creature.previous_x, creature.x, interpolation)
    y = lerp(creature.previous_y, creature.y, interpolation)
    return AttackMark(creature, x, y, progress)
