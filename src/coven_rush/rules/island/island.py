"""An island as the game reads it. Nothing here changes during a night."""

from dataclasses import dataclass
from typing import Final

from coven_rush.content.tuning.twists import WIDEST_VENT_M
from coven_rush.rules.island.area_lookup import Borders
from coven_rush.rules.island.dry_ways import DryWays
from coven_rush.rules.island.geometry import Point, PointGrid
from coven_rush.rules.island.lakes import Lake, LakeGrid
from coven_rush.rules.maths import length

__all__ = ["HOME", "Area", "Island", "Point", "RelicSite", "Vent"]

HOME: Final = 0
VENT_CELL_M: Final = 64.0


@dataclass
class Area:
    id: int
    type: str
    species: str
    centre: Point
    stone: Point
    stone_clearing_radius: float
    # The legend's clearing. Home has no legend, and its radius is 0.
    clearing: Point
    clearing_radius: float
    neighbours: list[int]
    bushes: list[Point]


@dataclass
class RelicSite:
    kind: str
    at: Point


@dataclass
class Vent:
    at: Point
    radius: float
    # How far through its round of rest and warning it is as the night begins, from 0 to 1.
    phase: float


class Island:
    """Built from plain values and never from its seed, so that a save survives a new planner."""

    def __init__(
        self,
        *,
        seed: int,
        borders: Borders,
        shore: str,
        areas: list[Area],
        route: list[int],
        departure: list[Point],
        second_departure: list[Point],
        relics: list[RelicSite],
        floor_radius: float,
        ring_radius: float,
        ring: list[Point],
        treehouse: Point,
        lakes: list[Lake],
        frozen: bool,
        vents: list[Vent],
    ) -> None:
        self.seed = seed
        self.borders = borders
        self.shore = shore  # The name of its look, which no rule reads.
        self.areas = areas
        # Area ids in the order that the waves take them.
        self.route = route
        # The first link, a curve from the treehouse to the first stone. Later links are straight.
        self.departure = departure
        # The first link of a second ley line, if there is one. The route takes the two in turn.
        self.second_departure = second_departure
        self.lines = 2 if second_departure else 1
        self.relics = relics
        self.floor_radius = floor_radius
        self.ring_radius = ring_radius
        # Home's stones, clockwise from the top.
        self.ring = ring
        self.treehouse = treehouse
        self.beach_width = borders.terrain.beach_width
        self.coast = borders.terrain.coast  # None on a round island.
        self._dry_ways = None if self.coast is None else DryWays(self.coast)
        self.lakes = lakes
        self._lake_grid = LakeGrid(lakes)
        self.frozen = frozen  # Whether the lakes are sheets of ice.
        self.vents = vents
        self._vent_grid = PointGrid(VENT_CELL_M)
        for index, vent in enumerate(vents):
            self._vent_grid.add(index, vent.at)

    def in_lake(self, x: float, y: float) -> bool:
        return len(self.lakes) > 0 and not self.frozen and self._lake_grid.covers(x, y)

    def on_ice(self, x: float, y: float) -> bool:
        return self.frozen and self._lake_grid.covers(x, y)

    def vents_near(self, x: float, y: float, reach: float) -> list[Vent]:
        """Those whose blasts come within reach of a place, and some that lie a little beyond."""
        if not self.vents:
            return []
        near = self._vent_grid.near(Point(x, y), reach + WIDEST_VENT_M)
        return [self.vents[index] for index in near]

    def area_at(self, x: float, y: float) -> int:
        """The id of the area here, or of the nearest one on the beach and at sea."""
        return self.borders.area_at(x, y)

    def inland(self, x: float, y: float) -> float:
        """Metres from the waterline, negative at sea."""
        return self.borders.terrain.inland(x, y)

    def seaward(self, x: float, y: float) -> tuple[float, float]:
        """The direction in which the land falls away, or the sea grows deeper."""
        return self.borders.terrain.seaward(x, y)

    def is_dry_between(self, start: Point, end: Point, margin: float = 0.0) -> bool:
        return self.borders.terrain.is_dry_between(start, end, margin)

    def dry_way(self, start: Point, end: Point) -> list[Point]:
        """The waypoints after `start` of the shortest way that keeps out of the sea."""
        return [end] if self._dry_ways is None else self._dry_ways.between(start, end)

    def next_waypoint(self, x: float, y: float, to_x: float, to_y: float) -> tuple[float, float]:
        """The first of those."""
        if self._dry_ways is None or self.inland(x, y) > length(to_x - x, to_y - y):
            return to_x, to_y
        waypoint = self._dry_ways.next_waypoint(Point(x, y), Point(to_x, to_y))
        return waypoint.x, waypoint.y

    def past_border(self, area: int, x: float, y: float) -> float:
        """About how many metres outside an area a place is: 0 or less inside it."""
        return self.borders.past_border(area, x, y)
