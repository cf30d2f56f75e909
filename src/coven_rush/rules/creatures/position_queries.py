"""Finds spots on the island for creatures to be."""

from math import sqrt
from typing import Final

from coven_rush.rules.island.geometry import Point, step_from
from coven_rush.rules.maths import TAU, atan2
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.witch import Witch

GOLDEN_ANGLE: Final = 2.399963229728653
# In radii. At this spacing, neighbouring seeds lie a little over two radii apart.
SUNFLOWER_SPACING: Final = 1.3
# Room for a soundsystem in the middle.
SUNFLOWER_HOLLOW_M: Final = 6.0
BEARINGS_TRIED: Final = 16
# Beyond the edge of her sight, so that a spot found there is not seen by rounding.
UNSEEN_MARGIN_M: Final = 5.0
# A shaped coast may be a cliff, so creatures are turned back this far short of it.
BRINK_M: Final = 2.0


def sunflower_spot(centre: Point, rank: int, radius: float = 3.0) -> Point:
    """A place for each of any number of bodies round a centre, evenly spread like seeds."""
    reach = SUNFLOWER_HOLLOW_M + SUNFLOWER_SPACING * radius * sqrt(rank)
    return step_from(centre, rank * GOLDEN_ANGLE, reach)


def in_sight(game: Game, x: float, y: float) -> bool:
    """Whether a witch might see a place. The rules never ask the camera."""
    reach = game.tuning.stepping.out_of_sight_m
    return any(witch.distance_to(x, y) < reach for witch in game.witches)


def unseen_spot(game: Game, wanted: Point) -> Point:
    """The place itself if no witch can see it, or else the nearest land that is out of sight."""
    if game.island.coast is not None:
        wanted = game.island.coast.ashore(wanted, game.island.beach_width)
    if not in_sight(game, wanted.x, wanted.y):
        return wanted
    reach = game.tuning.stepping.out_of_sight_m + UNSEEN_MARGIN_M
    for witch in game.witches:
        if witch.distance_to(wanted.x, wanted.y) > reach:
            continue
        away = atan2(wanted.x - witch.x, wanted.y - witch.y)
        for attempt in range(BEARINGS_TRIED):
            swing = (attempt + 1) // 2 * (1 if attempt % 2 else -1)
            bearing = away + TAU * swing / BEARINGS_TRIED
            spot = step_from(Point(witch.x, witch.y), bearing, reach)
            on_land = game.island.inland(spot.x, spot.y) > game.island.beach_width
            if on_land and not in_sight(game, spot.x, spot.y):
                return spot
    return wanted


def keep_dry(game: Game) -> None:
    """Shoves back any creature in the sea. On a round island, only she can lead one there."""
    island, sight = game.island, game.tuning.stepping.out_of_sight_m
    if island.coast is None and all(island.inland(one.x, one.y) > sight for one in game.witches):
        return
    brink = 0.0 if island.coast is None else BRINK_M
    for creature in game.awake:
        at_sea = brink - island.inland(creature.x, creature.y)
        if at_sea > 0.0:
            out_x, out_y = island.seaward(creature.x, creature.y)
            creature.shove_x, creature.shove_y = -out_x * at_sea, -out_y * at_sea


def nearest_witch(game: Game, x: float, y: float) -> Witch:
    """In a tie, the one with the lowest id."""
    return min(game.witches, key=lambda witch: witch.distance_to(x, y))


def nearest_grounded_witch(game: Game, x: float, y: float) -> Witch | None:
    grounded = [witch for witch in game.witches if witch.on_ground]
    return min(grounded, key=lambda witch: witch.distance_to(x, y)) if grounded else None


def nearest_standing(game: Game, x: float, y: float) -> Soundsystem | None:
    """Home's speakers count."""
    nearest: Soundsystem | None = None
    least = 0.0
    for system in game.speakers + game.soundsystems:
        if system.standing:
            away = system.distance_to(x, y)
            if nearest is None or away < least:
                nearest, least = system, away
    return nearest
