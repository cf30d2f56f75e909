"""Checks a running game for what should never happen: a NaN, or a creature that is stuck."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from coven_rush.rules.creatures.roaming import STRAYED_RANGES, anchor_of
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.state.witch import Witch

STUCK_S = 30.0
STUCK_WITHIN_M = 0.5
MOVING_ACTIVITIES = (
    Activity.HASTEN,
    Activity.FORAGE,
    Activity.TRAVEL,
    Activity.RUN_OFF,
    Activity.HOMEWARD,
)


class LastPosition(NamedTuple):
    x: float
    y: float
    step: int


class SanityChecker:
    def __init__(self) -> None:
        # Where and when each creature that should be moving was last seen to move, by its id.
        self._last_moved: dict[int, LastPosition] = {}

    def check(self, game: Game) -> list[str]:
        """Returns a line for each fault. Call it every few seconds of play."""
        bodies: list[Body] = [*game.witches, *game.awake, *game.letters, *game.shots]
        faults = [
            f"step {game.steps}: {type(body).__name__.lower()} {body.id} has a NaN or an infinity"
            for body in bodies
            if not math.isfinite(_sum_of_floats(body))
        ]
        faults += [
            f"step {game.steps}: {name} has a NaN or an infinity"
            for name, total in _party_sums(game)
            if not math.isfinite(total)
        ]
        return faults + [
            f"step {game.steps}: {game.species[creature.breed.species]} {creature.id} has been "
            f"stuck at ({creature.x:.0f}, {creature.y:.0f}) for {STUCK_S:.0f} s "
            f"({creature.activity.name.lower()})"
            for creature in self._stuck(game)
        ]

    def _stuck(self, game: Game) -> list[Creature]:
        travellers = [creature for creature in game.awake if _should_be_moving(game, creature)]
        earlier, self._last_moved = self._last_moved, {}
        for creature in travellers:
            seen = earlier.get(creature.id)
            if seen is None or creature.distance_to(seen.x, seen.y) > STUCK_WITHIN_M:
                seen = LastPosition(creature.x, creature.y, game.steps)
            self._last_moved[creature.id] = seen
        return [c for c in travellers if game.seconds_since(self._last_moved[c.id].step) >= STUCK_S]


def _sum_of_floats(body: Body) -> float:
    """The sum of a body's floats, which is finite only if they all are."""
    total = body.x + body.y + body.velocity_x + body.velocity_y
    if isinstance(body, Creature):
        total += body.health + body.meter + body.heading_x + body.heading_y
    if isinstance(body, Witch):
        total += body.hype
    return total


def _party_sums(game: Game) -> Iterator[tuple[str, float]]:
    """Each thing that is not a body, by name, with the sum of its floats."""
    yield "the party's buzz", game.buzz
    for drop in game.drops:
        yield f"a drop of witch {drop.witch}", drop.x + drop.y + drop.strength
    for headliner in game.headliners:
        yield f"headliner {headliner.creature.id}", headliner.meter + headliner.guard_damage
    for blow in game.pattern_blows:
        yield f"a blow of the pattern {blow.name}", blow.x + blow.y + blow.heading


def _should_be_moving(game: Game, creature: Creature) -> bool:
    if creature.activity is Activity.CHASE or creature.attacking:
        # A creature that began an attack lately has reached its target, so it is not stuck.
        return game.seconds_since(creature.began_at) > STUCK_S
    if creature.activity is Activity.FOLLOW:
        # A follower that is nearly there may be crowded out, and keeps trying now and then.
        distance = creature.distance_to(*anchor_of(game, creature))
        return distance > creature.breed.leash_length * STRAYED_RANGES
    if creature.activity is Activity.HEADLINE:
        headliner = game.headliner_of(creature)
        return headliner.stage is HeadlinerStage.MARCHING and headliner.siege is not None
    return creature.activity in MOVING_ACTIVITIES
