"""Where the wild eat berries too, the babies and the young of the wild areas grow up on them.

Each area's meals come at set points of the countdowns, watched or not, so the forecast can count
them. Only the walk to the bush needs a creature to be stepped.
"""

from math import floor
from typing import Final

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.berries import raise_level, under_legend
from coven_rush.rules.creatures.steering import face, set_off
from coven_rush.rules.events import EventKind
from coven_rush.rules.island.geometry import Point, distance
from coven_rush.rules.island.island import Area
from coven_rush.rules.maths import direction, lerp
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import ACTIVITY_FLAGS, IDLE, Activity, Creature, State
from coven_rush.rules.state.game import Game, Picking

# Multiples of these spread evenly from 0 to 1, so that no two areas eat or grow in step.
APPETITE_STRIDE: Final = 0.618034
MEALTIME_STRIDE: Final = 0.754878
LEAST_APPETITE: Final = 0.7
MOST_APPETITE: Final = 1.3
# It sets off for a bush this long before its meal.
WALK_S: Final = 6.0
BUSH_RADIUS_M: Final = 2.2
AT_THE_BUSH_M: Final = 1.5
# It waits at the bush until the next pass has had its turn.
WAIT_STEPS: Final = 30
# The most that a snapshot holds.
MOST_BERRIES: Final = 127


def night_progress(game: Game) -> float:
    """The waves that have landed, and the fraction that is gone of the running countdown."""
    return game.waves + min(1.0, game.countdown_gone / steps_in(game.tuning.waves.interval_s))


def meals_between(game: Game, area: Area, start: float, end: float) -> int:
    """The berries that each native of a wild area eats between two points of the night."""
    if not area.bushes:
        return 0
    appetite = lerp(LEAST_APPETITE, MOST_APPETITE, _fraction(area.id * APPETITE_STRIDE))
    rate = game.tuning.roaming.berries.wild_per_wave * appetite
    head_start = _fraction(area.id * MEALTIME_STRIDE)
    return max(0, floor(rate * end + head_start) - floor(rate * start + head_start))


def level_with(game: Game, level: Level, berries: int) -> Level:
    """What a wild one of this level becomes, with so many berries eaten toward its next."""
    tuning = game.tuning.roaming.berries
    if tuning.wild_per_wave == 0.0:
        return level
    return Level(min(int(Level.ADULT), int(level) + berries // tuning.to_level))


def feed_the_wild(game: Game, since: float) -> None:
    """Serves the meals that have come due. Whatever runs the countdown on must call it."""
    if game.tuning.roaming.berries.wild_per_wave == 0.0:
        return
    now = night_progress(game)
    for id in game.island.route[len(game.soundsystems) :]:
        area = game.island.areas[id]
        for _ in range(meals_between(game, area, since, now)):
            for creature in game.creatures:
                if creature.area == id and _hungry(creature):
                    _eat(game, creature, area)


def forage_wild(game: Game) -> None:
    """Sends those who are stepped to a bush, in time for their meal."""
    if game.tuning.roaming.berries.wild_per_wave == 0.0:
        return
    now = night_progress(game)
    soon = now + WALK_S / game.tuning.waves.interval_s
    wild_areas = game.island.route[len(game.soundsystems) :] if game.booted else []
    eating = [id for id in wild_areas if meals_between(game, game.island.areas[id], now, soon) > 0]
    spoken_for = [(picking.area, picking.bush) for picking in game.pickings]
    for creature in game.awake:
        if _calm(creature):
            grow_on_berries(game, creature)
            if creature.area in eating and _hungry(creature):
                _make_for_bush(game, creature, spoken_for)


def grow_on_berries(game: Game, creature: Creature) -> None:
    if creature.level >= Level.ADULT:
        return
    while creature.level < level_with(game, creature.level, creature.berries):
        left = creature.berries - game.tuning.roaming.berries.to_level
        raise_level(game, creature)
        creature.berries = 0 if creature.level is Level.ADULT else left
        game.emit(EventKind.WILD_GREW, creature)


def _fraction(number: float) -> float:
    return number - floor(number)


def _hungry(creature: Creature) -> bool:
    return creature.state is State.WILD and creature.level < Level.ADULT and creature.about


def _calm(creature: Creature) -> bool:
    """One that grew in a fight would outgrow its mark, or the meter that she has half filled."""
    return creature.target is None and creature.meter == 0.0 and creature.about


def _eat(game: Game, creature: Creature, area: Area) -> None:
    creature.berries = min(MOST_BERRIES, creature.berries + 1)
    bare = [(picking.area, picking.bush) for picking in game.pickings]
    index = _nearest_bush(game, creature, area, bare)
    if index is not None:
        regrow_steps = steps_in(game.tuning.roaming.berries.wild_regrow_s)
        game.pickings.append(Picking(area.id, index, game.steps + regrow_steps))
    game.emit(EventKind.WILD_ATE, creature)
    if _calm(creature):
        grow_on_berries(game, creature)


def _make_for_bush(game: Game, creature: Creature, spoken_for: list[tuple[int, int]]) -> None:
    area = game.island.areas[creature.area]
    index = _nearest_bush(game, creature, area, spoken_for)
    walking_there = creature.activity is Activity.FORAGE
    if index is None or not (walking_there or ACTIVITY_FLAGS[creature.activity] & IDLE):
        return
    spoken_for.append((area.id, index))
    bush = area.bushes[index]
    # Beside it and to the south, where neither hides the other.
    aside = creature.radius + BUSH_RADIUS_M
    spot = Point(bush.x + (aside if creature.x > bush.x else -aside), bush.y - BUSH_RADIUS_M)
    if creature.distance_to(spot.x, spot.y) > AT_THE_BUSH_M:
        set_off(game, creature, Activity.FORAGE, spot)
        return
    creature.activity = Activity.REST
    creature.until = game.steps + WAIT_STEPS
    east, north = direction(bush.x - creature.x, bush.y - creature.y)
    face(creature, east, north)


def _nearest_bush(
    game: Game, creature: Creature, area: Area, taken: list[tuple[int, int]]
) -> int | None:
    """Of those near the runestone, so that whoever finds the stone still finds the animals."""
    roaming = game.tuning.roaming
    near = [
        (creature.distance_to(bush.x, bush.y), index)
        for index, bush in enumerate(area.bushes)
        if distance(area.stone, bush) <= roaming.range_m + roaming.berries.detour_m
        and (area.id, index) not in taken
        and not under_legend(game, bush)
    ]
    return min(near)[1] if near else None
