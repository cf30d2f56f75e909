"""The ley line's first link: from the treehouse, round the ring and out to the first stone."""

from math import floor
from typing import Final

from coven_rush.content.island_tuning import HomeTuning
from coven_rush.rules.island.geometry import ORIGIN, Point, step_from
from coven_rush.rules.island.spiral import Stone
from coven_rush.rules.maths import TAU, cos, lerp

# The line closes in on the ring over a quarter turn, and then opens out.
CLOSING_TURN: Final = 0.25 * TAU
# Opening out any faster would bend it back anticlockwise, so it goes once more round instead.
LEAST_SWEEP: Final = 0.62 * TAU
STEP: Final = TAU / 120.0


def sweep_to(stone: Stone) -> float:
    """The angle through which the first link would go round home to reach a stone."""
    return stone.bearing + TAU * (1 + floor((LEAST_SWEEP - stone.bearing) / TAU))


def departure_to(stone: Stone, home: HomeTuning, clearance: float) -> list[Point]:
    front = home.treehouse_north_m - home.treehouse_radius_m
    # Widened by as much as a chord between two points cuts in.
    skirt = (home.ring_radius_m + clearance) / cos(STEP)
    sweep = sweep_to(stone)
    steps = round(sweep / STEP)
    points = [Point(0.0, front)]
    for step in range(1, steps):
        bearing = sweep * step / steps
        if bearing < CLOSING_TURN:
            reach = _ease(front, skirt, bearing / CLOSING_TURN)
        else:
            reach = _ease(skirt, stone.reach, (bearing - CLOSING_TURN) / (sweep - CLOSING_TURN))
        points.append(step_from(ORIGIN, bearing, reach))
    return [*points, stone.at]


def _ease(start: float, end: float, share: float) -> float:
    # Easing the radius's reciprocal, as an orbit does, keeps the curve bending one way.
    return 1.0 / lerp(1.0 / start, 1.0 / end, share * share * (3.0 - 2.0 * share))
