"""The ley line's first link: from the treehouse, round the ring and out to the first stone."""

from typing import Final

from coven_rush.content.island_tuning import HomeTuning
from coven_rush.rules.island.geometry import ORIGIN, Point, bearing_of, distance, step_from
from coven_rush.rules.maths import TAU, lerp

POINTS: Final = 96


def departure_to(stone: Point, home: HomeTuning) -> list[Point]:
    front = home.treehouse_north_m - home.treehouse_radius_m
    sweep = bearing_of(stone) % TAU
    points = [Point(0.0, front)]
    for index in range(1, POINTS):
        share = index / POINTS
        reach = lerp(front, distance(ORIGIN, stone), share * share * share * share)
        points.append(step_from(ORIGIN, sweep * share, reach))
    return [*points, stone]
