"""The ley line's first link: from the treehouse, round the ring and out to the first stone."""

from math import floor
from typing import Final

from coven_rush.content.tuning.island import HomeTuning
from coven_rush.rules.island.geometry import ORIGIN, Point, step_from
from coven_rush.rules.island.route_spiral import RouteStone
from coven_rush.rules.maths import PI, TAU, cos, lerp

# The line closes in on the ring over a quarter turn, and then opens out.
CLOSING_TURN: Final = 0.25 * TAU
# Opening out any faster would bend it back anticlockwise, so it goes once more round instead.
LEAST_SWEEP: Final = 0.52 * TAU
# A short opening flies off at a tangent. Each radian more levels it out by this much.
LEVELLING: Final = 0.4
SIDE_WAVE: Final = 0.6 * PI
STEP: Final = TAU / 120.0


def sweep_to(stone: RouteStone) -> float:
    """The angle through which the first link would go round home to reach a stone."""
    return stone.bearing + TAU * (1 + floor((LEAST_SWEEP - stone.bearing) / TAU))


def departure_to(stone: RouteStone, home: HomeTuning, clearance: float) -> list[Point]:
    front = home.treehouse_north_m - home.treehouse_radius_m
    # Widened by as much as a chord between two points cuts in.
    skirt = (home.ring_radius_m + clearance) / cos(STEP)
    sweep = sweep_to(stone)
    opening = sweep - CLOSING_TURN
    opening_wave = min(PI, lerp(PI / 2.0, opening, LEVELLING))
    steps = round(sweep / STEP)
    points = [Point(0.0, front)]
    for step in range(1, steps):
        bearing = sweep * step / steps
        if bearing < CLOSING_TURN:
            reach = _ease(front, skirt, bearing / CLOSING_TURN, PI)
        else:
            reach = _ease(skirt, stone.reach, (bearing - CLOSING_TURN) / opening, opening_wave)
        points.append(step_from(ORIGIN, bearing, reach))
    return [*points, stone.at]


def side_departure_to(stone: RouteStone, home: HomeTuning) -> list[Point]:
    """For one of two lines: round the stone's own side of the ring, opening out all the way."""
    front = home.treehouse_north_m - home.treehouse_radius_m
    steps = round(abs(stone.bearing) / STEP)
    points = [Point(0.0, front)]
    for step in range(1, steps):
        reach = _ease(front, stone.reach, step / steps, SIDE_WAVE)
        points.append(step_from(ORIGIN, stone.bearing * step / steps, reach))
    return [*points, stone.at]


def _ease(start: float, end: float, fraction: float, wave: float) -> float:
    """From one radius to another along `wave` radians of a cosine: PI arrives level."""
    eased = (1.0 - cos(wave * fraction)) / (1.0 - cos(wave))
    # Easing the radius's reciprocal, as an orbit does, keeps the curve bending one way.
    return 1.0 / lerp(1.0 / start, 1.0 / end, eased)
