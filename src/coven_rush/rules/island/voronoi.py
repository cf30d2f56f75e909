"""The polygon of ground that lies nearer to one centre than to any other."""

from collections.abc import Iterator
from typing import Final

from coven_rush.rules.island.coast import Coast
from coven_rush.rules.island.geometry import ORIGIN, Point, PointGrid, between, distance
from coven_rush.rules.maths import length

# In area widths.
NEIGHBOUR_REACH: Final = 2.6

OPEN_SEA: Final = -1
SOUNDINGS: Final = 12
# A site more than twice as far as the farthest corner cannot cut. The rest allows for rounding.
CUTTING_FACTOR: Final = 2.001


def past_midline(own: Point, other: Point, x: float, y: float) -> float:
    """How far a place lies beyond the line halfway from one site to another."""
    east, north = other.x - own.x, other.y - own.y
    apart = length(east, north)
    return ((x - own.x) * east + (y - own.y) * north) / apart - apart / 2.0


class Outline:
    """An area's polygon, cut down from a square by each centre near it."""

    def __init__(self, site: Point, reach: float) -> None:
        self.site = site
        west, east, south, north = site.x - reach, site.x + reach, site.y - reach, site.y + reach
        self.corners = [
            Point(west, north),
            Point(east, north),
            Point(east, south),
            Point(west, south),
        ]
        # Who lies across the edge that starts at each corner.
        self.across = [OPEN_SEA] * len(self.corners)
        self.farthest = length(reach, reach)

    def cut(self, other: int, other_site: Point) -> None:
        past = [past_midline(self.site, other_site, corner.x, corner.y) for corner in self.corners]
        if max(past) <= 0.0:
            return
        corners: list[Point] = []
        across: list[int] = []
        for index, corner in enumerate(self.corners):
            following = (index + 1) % len(self.corners)
            kept = past[index] <= 0.0
            if kept:
                corners.append(corner)
                across.append(self.across[index])
            if kept != (past[following] <= 0.0):
                fraction = past[index] / (past[index] - past[following])
                corners.append(between(corner, self.corners[following], fraction))
                across.append(other if kept else self.across[index])
        self.corners, self.across = corners, across
        self.farthest = max([distance(self.site, corner) for corner in corners])

    def neighbours_within(self, radius: float) -> list[int]:
        """The areas whose shared edge has an end this near home: the rest meet only at sea."""
        near = [distance(ORIGIN, corner) <= radius for corner in self.corners]
        return [
            other
            for index, other in enumerate(self.across)
            if other != OPEN_SEA and (near[index] or near[(index + 1) % len(near)])
        ]

    def neighbours_on(self, coast: Coast) -> list[int]:
        """The areas whose shared edge lies at least partly on land."""
        neighbours: list[int] = []
        for index, other in enumerate(self.across):
            start, end = self.corners[index], self.corners[(index + 1) % len(self.corners)]
            places = (between(start, end, step / SOUNDINGS) for step in range(SOUNDINGS + 1))
            if other != OPEN_SEA and any(coast.inland(at.x, at.y) > 0.0 for at in places):
                neighbours.append(other)
        return neighbours


def outlines_of(sites: list[Point], area_width: float) -> Iterator[Outline]:
    """One at a time, so that a huge island's are never all alive for the collector to scan."""
    reach = NEIGHBOUR_REACH * area_width
    grid = PointGrid(reach / 2.0)
    for area, site in enumerate(sites):
        grid.add(area, site)
    for site in sites:
        outline = Outline(site, reach)
        rivals = sorted([(distance(site, sites[other]), other) for other in grid.near(site, reach)])
        for away, other in rivals[1:]:
            if away > min(reach, CUTTING_FACTOR * outline.farthest):
                break
            outline.cut(other, sites[other])
        yield outline
