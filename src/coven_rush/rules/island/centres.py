"""Scatters the areas' centres evenly over the island, and deals each a type."""

from math import sqrt
from typing import Final

from coven_rush.content.tuning.island import IslandTuning
from coven_rush.content.user_error import UserError
from coven_rush.rules.island.coast import Coast
from coven_rush.rules.island.coast_and_border_warp import Terrain
from coven_rush.rules.island.geometry import ORIGIN, Point, PointGrid, circle, distance
from coven_rush.rules.island.voronoi import past_midline
from coven_rush.rules.maths import PI
from coven_rush.rules.random_streams import RandomStream

# Centres start this many area widths apart, and close up only as room runs out.
FIRST_GAP: Final = 0.85
GAP_SHRINK: Final = 0.98
MISSES_BEFORE_SHRINKING: Final = 40
MISSES_BEFORE_GIVING_UP: Final = 4_000
# A coastal centre keeps this many area widths of woods between it and the beach.
COASTAL_DEPTH: Final = 0.25
MEADOW_RIM_POINTS: Final = 72
# On a shaped island, each centre has another this near, with a dry strip twice this wide between.
JOINED_WIDTHS: Final = 1.6
ISTHMUS_M: Final = 20.0


def settled_radius(tuning: IslandTuning) -> float:
    """The radius of a disc with room for every area, home included."""
    return tuning.area_width_m * sqrt((tuning.areas + 1) / PI)


def scatter_centres(
    rng: RandomStream, terrain: Terrain, tuning: IslandTuning, meadow_radius: float
) -> list[Point]:
    """Home's centre, then the others from the nearest outward."""
    radius = settled_radius(tuning)
    least_inland = terrain.beach_width + COASTAL_DEPTH * tuning.area_width_m
    south_west, north_east = Point(-radius, -radius), Point(radius, radius)
    coast = terrain.coast
    if coast is not None:
        radius, south_west, north_east = coast.radius, coast.south_west, coast.north_east
        least_inland = max(least_inland, tuning.coast_margin_m)
    meadow = _HomeDisc(terrain, meadow_radius)
    gap = max(FIRST_GAP * tuning.area_width_m, tuning.centre_gap_m)
    centres = [ORIGIN]
    grid = PointGrid(2.0 * gap)
    grid.add(0, ORIGIN)
    misses = 0
    while len(centres) <= tuning.areas:
        x, y = rng.between(south_west.x, north_east.x), rng.between(south_west.y, north_east.y)
        spot = Point(x, y)
        # The open sea is no miss, or the centres would close up while there was still room.
        if distance(ORIGIN, spot) > radius or (coast is not None and coast.inland(x, y) < 0.0):
            continue
        if (
            _has_room(spot, gap, centres, grid)
            and terrain.inland(spot.x, spot.y) >= least_inland
            and not meadow.is_cut_by(spot)
        ):
            if coast is None or _is_joined(spot, centres, coast, tuning.area_width_m):
                grid.add(len(centres), spot)
                centres.append(spot)
                misses = 0
            continue
        misses += 1
        if misses % MISSES_BEFORE_SHRINKING == 0:
            gap = max(gap * GAP_SHRINK, tuning.centre_gap_m)
        if misses == MISSES_BEFORE_GIVING_UP:
            raise UserError(
                f"No room for {tuning.areas} areas with centres {tuning.centre_gap_m:g} m apart. "
                "Lower island.centre_gap_m or raise island.area_width_m."
            )
    return sorted(centres, key=lambda centre: distance(ORIGIN, centre))


def deal_types(rng: RandomStream, neighbours: list[list[int]], types: list[str]) -> list[str]:
    """A type for each area, unlike its neighbours'. Dealt from decks, so all are equally common."""
    dealt = ["home"] + [""] * (len(neighbours) - 1)
    deck: list[str] = []
    for area in range(1, len(neighbours)):
        taken = [dealt[neighbour] for neighbour in neighbours[area]]
        if all(card in taken for card in deck):
            fresh = list(types)
            rng.shuffle(fresh)
            deck += fresh
        # With too few types to go round, neighbours have to match.
        dealt[area] = next((card for card in deck if card not in taken), deck[0])
        deck.remove(dealt[area])
    return dealt


def _has_room(spot: Point, gap: float, centres: list[Point], grid: PointGrid) -> bool:
    return all(distance(spot, centres[other]) >= gap for other in grid.near(spot, gap))


def _is_joined(spot: Point, centres: list[Point], coast: Coast, area_width: float) -> bool:
    """So that no area lies beyond a neck too narrow to walk."""
    near = [centre for centre in centres if distance(spot, centre) < JOINED_WIDTHS * area_width]
    return any(coast.is_dry_between(spot, centre, ISTHMUS_M) for centre in near)


class _HomeDisc:
    """The disc that home must own, in the terrain's warped coordinates."""

    def __init__(self, terrain: Terrain, radius: float) -> None:
        self.terrain = terrain
        self.site = Point(*terrain.warp(0.0, 0.0))
        self.rim = [Point(*terrain.warp(at.x, at.y)) for at in circle(radius, MEADOW_RIM_POINTS)]
        self.reach = max([distance(self.site, at) for at in self.rim])

    def is_cut_by(self, centre: Point) -> bool:
        rival = Point(*self.terrain.warp(centre.x, centre.y))
        if distance(self.site, rival) > 2.0 * self.reach:
            return False
        return any(past_midline(self.site, rival, at.x, at.y) > 0.0 for at in self.rim)
