"""The lanes that run along the borders, and the junctions where three areas meet.

A lane is its border pulled straight, and so keeps as far as can be from the centres beside it.
"""

from math import ceil
from typing import Final

from coven_rush.rules.island.geometry import Point, between, distance, distance_to_line
from coven_rush.rules.island.island import Island
from coven_rush.rules.island.voronoi import OPEN_SEA, Outline, outlines_of

# Of the clearance. A stone may stand well off centre, and all of it would close too many lanes.
STONE_BERTH: Final = 0.8
# Trespass is dear, not forbidden, so that there is a way however the island is tuned.
DETOUR_PER_METRE_OF_TRESPASS: Final = 1000.0
SOUNDING_GAP_M: Final = 8.0
DRY_MARGIN_M: Final = 3.0


class Junction:
    def __init__(self, number: int, at: Point) -> None:
        self.number = number
        self.at = at
        # The junction at the far end of each lane from here, and that lane's cost in metres.
        self.lanes: list[tuple[int, float]] = []


class Lanes:
    def __init__(self, island: Island, clearance_m: float) -> None:
        self.island = island
        self.clearance_m = clearance_m
        self.junctions: list[Junction] = []
        self.round_area: list[list[Junction]] = []
        self.encircled: list[bool] = []  # For each area, whether its lanes go right round it.
        self._by_areas: dict[tuple[int, ...], Junction] = {}
        centres = [area.centre for area in island.areas]
        for area, outline in enumerate(outlines_of(centres, island.borders.area_width)):
            self._lay_round(area, outline)

    def cost(self, start: Point, end: Point, to_avoid: list[int]) -> float:
        """A line's length, and far more if it enters the sea or the middle of these areas."""
        trespass = self.trespass(start, end, to_avoid)
        return distance(start, end) + DETOUR_PER_METRE_OF_TRESPASS * trespass

    def trespass(self, start: Point, end: Point, to_avoid: list[int]) -> float:
        """How many metres a line strays into the sea and the middles of these areas."""
        metres = self._wading(start, end)
        for area_id in to_avoid:
            area = self.island.areas[area_id]
            metres += self._intrusion(
                distance_to_line(area.centre, start, end), distance_to_line(area.stone, start, end)
            )
        return metres

    def is_in_middle(self, at: Point, area_id: int) -> bool:
        area = self.island.areas[area_id]
        return self._intrusion(distance(area.centre, at), distance(area.stone, at)) > 0.0

    def _intrusion(self, from_centre: float, from_stone: float) -> float:
        return max(0.0, self.clearance_m - from_centre, STONE_BERTH * self.clearance_m - from_stone)

    def _wading(self, start: Point, end: Point) -> float:
        span = distance(start, end)
        from_water = min(self._inland(start), self._inland(end))
        if from_water > span:
            return 0.0
        margin = min(DRY_MARGIN_M, from_water)
        soundings = ceil(span / SOUNDING_GAP_M)
        deepest = 0.0
        for sounding in range(1, soundings):
            at = between(start, end, sounding / soundings)
            deepest = max(deepest, margin - self._inland(at))
        return deepest

    def _inland(self, at: Point) -> float:
        return self.island.inland(at.x, at.y)

    def _lay_round(self, area: int, outline: Outline) -> None:
        corners = [self._junction(area, outline, index) for index in range(len(outline.corners))]
        self.round_area.append([corner for corner in corners if corner is not None])
        self.encircled.append(None not in corners)
        for index, other in enumerate(outline.across):
            one_end, other_end = corners[index], corners[(index + 1) % len(corners)]
            if other > area and one_end is not None and other_end is not None:
                cost = self.cost(one_end.at, other_end.at, [area, other])
                one_end.lanes.append((other_end.number, cost))
                other_end.lanes.append((one_end.number, cost))

    def _junction(self, area: int, outline: Outline, corner: int) -> Junction | None:
        """The one junction that all three areas at a corner share, unless it is at sea."""
        at = outline.corners[corner]
        meeting = tuple(sorted([area, outline.across[corner - 1], outline.across[corner]]))
        if OPEN_SEA in meeting or self._inland(at) < DRY_MARGIN_M:
            return None
        if meeting not in self._by_areas:
            self._by_areas[meeting] = Junction(len(self.junctions), at)
            self.junctions.append(self._by_areas[meeting])
        return self._by_areas[meeting]
