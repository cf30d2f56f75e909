"""Which area a place is in: that of the nearest centre, once the terrain has warped them both."""

from math import floor, sqrt
from typing import Final

from coven_rush.rules.island.coast_and_border_warp import Terrain
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.voronoi import outlines_of, past_midline
from coven_rush.rules.maths import length

# In area widths.
BUCKET_SIZE: Final = 0.5
BUCKET_REACH: Final = 2.2


class Borders:
    def __init__(
        self,
        terrain: Terrain,
        centres: list[Point],
        area_width: float,
        neighbours: list[list[int]] | None = None,
    ) -> None:
        """`neighbours` are given for a saved island, and found for a new one."""
        self.terrain = terrain
        self.area_width = area_width
        self.sites = [Point(*terrain.warp(centre.x, centre.y)) for centre in centres]
        self.neighbours = neighbours or self._find_neighbours()
        self._every_area = list(range(len(centres)))
        self._bucket_size = BUCKET_SIZE * area_width
        self._extent = terrain.coast_radius + (BUCKET_REACH + 1.0) * area_width
        self._columns = floor(2.0 * self._extent / self._bucket_size) + 1
        self._buckets = self._fill_buckets()

    def area_at(self, x: float, y: float) -> int:
        x, y = self.terrain.warp(x, y)
        column = floor((x + self._extent) / self._bucket_size)
        row = floor((y + self._extent) / self._bucket_size)
        on_grid = 0 <= column < self._columns and 0 <= row < self._columns
        nearest, least = 0, -1.0
        for area in self._buckets[row * self._columns + column] if on_grid else self._every_area:
            site = self.sites[area]
            east, north = site.x - x, site.y - y
            square = east * east + north * north
            if square < least or least < 0.0:
                nearest, least = area, square
        return nearest

    def past_border(self, area: int, x: float, y: float) -> float:
        x, y = self.terrain.warp(x, y)
        site = self.sites[area]
        farthest = -self.terrain.coast_radius
        for neighbour in self.neighbours[area]:
            farthest = max(farthest, past_midline(site, self.sites[neighbour], x, y))
        return farthest

    def _fill_buckets(self) -> list[list[int]]:
        """For each square of a grid, the few areas that could own a part of it."""
        span = floor(BUCKET_REACH * self.area_width / self._bucket_size) + 1
        by_row: list[list[int]] = [[] for _ in range(self._columns)]
        for area, site in enumerate(self.sites):
            for row in self._indices_round(site.y + self._extent, span):
                by_row[row].append(area)
        buckets: list[list[int]] = []
        # A row at a time, as every square's distances at once outweigh the whole island.
        for row, areas in enumerate(by_row):
            buckets += self._fill_row(row, areas, span)
        return buckets

    def _fill_row(self, row: int, areas: list[int], span: int) -> list[list[int]]:
        size, reach = self._bucket_size, BUCKET_REACH * self.area_width
        in_reach: list[list[tuple[float, int]]] = [[] for _ in range(self._columns)]
        for area in areas:
            site = self.sites[area]
            x, y = site.x + self._extent, site.y + self._extent
            for column in self._indices_round(x, span):
                away = length((column + 0.5) * size - x, (row + 0.5) * size - y)
                in_reach[column].append((away, area))
        buckets: list[list[int]] = []
        for found in in_reach:
            limit = (min(found)[0] if found else reach) + size * sqrt(2.0)
            # Far out at sea, the nearest centre may be one that did not reach this square.
            sure = limit <= reach
            buckets.append(
                [area for away, area in found if away <= limit] if sure else self._every_area
            )
        return buckets

    def _indices_round(self, along: float, span: int) -> range:
        middle = floor(along / self._bucket_size)
        return range(max(0, middle - span), min(self._columns, middle + span + 1))

    def _find_neighbours(self) -> list[list[int]]:
        coast, shore = self.terrain.coast, self.terrain.coast_radius + self.area_width / 2.0
        neighbours: list[list[int]] = [[] for _ in self.sites]
        for area, outline in enumerate(outlines_of(self.sites, self.area_width)):
            met = outline.neighbours_on(coast) if coast else outline.neighbours_within(shore)
            for other in met:
                if other not in neighbours[area]:
                    neighbours[area].append(other)
                    neighbours[other].append(area)
        return [sorted(found) for found in neighbours]
