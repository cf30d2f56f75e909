"""A first draft of the route: lap after lap of the island, clockwise and outward."""

from dataclasses import dataclass
from math import floor, sqrt
from typing import Final

from coven_rush.content.tuning.island import RouteTuning
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.maths import TAU, lerp
from coven_rush.rules.random_streams import RandomStream

# The size of island that the knobs for rings and wedges describe.
USUAL_AREAS: Final = 196
# A smaller island may be too narrow for a second lap.
FEWEST_FOR_TWO_LAPS: Final = 32
# A lobe borrows stones from the next ring out: up to this fraction of its width, over this arc.
LOBE_DEPTH: Final = 0.5
LOBE_HALF_WIDTH_M: Final = 260.0


@dataclass
class RouteStone:
    area: int
    at: Point
    # From home.
    bearing: float
    reach: float


def roll_rings(rng: RandomStream, stones: int, tuning: RouteTuning) -> int:
    usual = tuning.rings_min + rng.below(tuning.rings_max - tuning.rings_min + 1)
    fewest = 1 if stones < FEWEST_FOR_TWO_LAPS else 2
    return max(fewest, round(usual * sqrt(stones / USUAL_AREAS)))


def draft_spiral(
    rng: RandomStream, stones: list[RouteStone], rings: int, start: float, tuning: RouteTuning
) -> list[RouteStone]:
    """Every lap sets out from the bearing `start`."""
    outer_wedges = max(tuning.wedges_inner, tuning.wedges_outer * sqrt(len(stones) / USUAL_AREAS))
    route: list[RouteStone] = []
    for ring, members in enumerate(_sort_into_rings(rng, stones, rings, start, tuning)):
        wedges = round(lerp(tuning.wedges_inner, outer_wedges, ring / max(1, rings - 1)))
        route += _weave(members, wedges, start)
    return route


def _sort_into_rings(
    rng: RandomStream, stones: list[RouteStone], rings: int, start: float, tuning: RouteTuning
) -> list[list[RouteStone]]:
    nearest = min([stone.reach for stone in stones])
    width = (max([stone.reach for stone in stones]) - nearest) / rings
    # As fractions of a lap, and away from its ends, where it steps out to the next ring.
    lobes = [rng.between(0.15, 0.85) for _ in range(rings)]
    depths = [LOBE_DEPTH if rng.chance(tuning.lobe_chance) else 0.0 for _ in range(rings)]
    members: list[list[RouteStone]] = [[] for _ in range(rings)]
    for stone in stones:
        position = (stone.reach - nearest) / width
        ring = min(floor(position), rings - 1)
        if ring > 0:
            off_lobe = abs(_lap_fraction(stone, start) - lobes[ring - 1]) * TAU * stone.reach
            if off_lobe < LOBE_HALF_WIDTH_M and position - ring < depths[ring - 1]:
                ring -= 1
        members[ring].append(stone)
    return members


def _weave(ring: list[RouteStone], wedges: int, start: float) -> list[RouteStone]:
    """Outward through one wedge and inward through the next."""

    def place(stone: RouteStone) -> tuple[int, float]:
        wedge = floor(_lap_fraction(stone, start) * wedges)
        return wedge, stone.reach if wedge % 2 == 0 else -stone.reach

    return sorted(ring, key=place)


def _lap_fraction(stone: RouteStone, start: float) -> float:
    turns = (stone.bearing - start) / TAU
    return turns - floor(turns)
