"""The lie of the land in one square of the island, measured on two grids."""

from functools import cache
from itertools import product
from math import isqrt
from typing import NamedTuple

import numpy as np

from coven_rush.content.world.area_recipes import Terrain
from coven_rush.gfx.ground_map import SHORE_RANGE_M, WAYS_RANGE_M, as_share
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import Bytes, Floats, Ints
from coven_rush.rules.island.land import Island
from coven_rush.view.terrain.generation.area_plan import Site
from coven_rush.view.terrain.generation.circles import NO_CIRCLES, Circles, place_of, room_at
from coven_rush.view.terrain.generation.kind_ids import recipe_of
from coven_rush.view.terrain.generation.tree_layouts import thickness
from coven_rush.view.terrain.generation.winding_lines import NO_STRETCHES, distance_from

CHUNK_M = 64
CELL_M = 4
WAY_CELL_M = 2
ASK_EVERY = 3
"""Cells, so that the first and the last of a row are among them."""
RELIEF: dict[Terrain, float] = {"flat": 0.0, "rolling": 0.5, "banks": 0.75, "crags": 1.0}
LUMPS_M = np.array([30.0, 21.0, 17.0, 9.0])
SPIT_M = 4.0
"""How far the land juts into a pond here and there, so that none is round."""
SPIT_WIDTH_M = 7.0
DRY_MARGIN_M = 1.5
"""Round sacred ground, since the drawn shoreline wobbles about the measured one."""
SHELTER_M = 24.0
"""Circles farther than this from the square have no bearing on it."""


class Square(NamedTuple):
    column: int
    row: int

    @property
    def corner(self) -> Floats:
        return np.array([self.column * CHUNK_M, self.row * CHUNK_M], np.float64)


class Lumps(NamedTuple):
    """Unrelated noise from -1 to 1, for each cell."""

    wear: Floats
    trees: Floats
    kinds: Floats
    undergrowth: Floats


class Survey:
    def __init__(self, island: Island, square: Square, sites: list[Site]) -> None:
        self.corner = square.corner
        middles = self.corner + plots(CELL_M) + CELL_M / 2
        self.areas = _areas_at(island, middles)
        self.inland = _inland_at(island, middles)
        self.lumps = Lumps(*noise(middles / LUMPS_M[:, None, None] + LUMPS_M[:, None, None]))
        self.glades = self.near([site.glades for site in sites])
        self.sacred = self.near([site.sacred for site in sites])
        self.from_glade = room_at(middles, self.glades)

        self.thickness, self.undergrowth, self._relief = np.zeros((3, len(middles)))
        for area in (island.areas[each] for each in np.unique(self.areas).tolist()):
            own, layout = self.areas == area.id, recipe_of(area).layout
            from_stone = middles[own] - place_of(area.stone)
            self.thickness[own] = thickness(layout, from_stone, self.lumps.trees[own])
            self.undergrowth[own] = layout.undergrowth
            self._relief[own] = RELIEF[layout.terrain]

        self._fine = self.corner + plots(WAY_CELL_M) + WAY_CELL_M / 2
        self._from_sacred = room_at(self._fine, self.sacred)
        self._from_pond = room_at(self._fine, self.near([site.ponds for site in sites]))
        if self._from_pond.min() < WAYS_RANGE_M:
            self._from_pond += SPIT_M * (noise(self._fine / SPIT_WIDTH_M) + 0.2).clip(0)
        self._from_stream = self._from([site.streams for site in sites])
        self.from_path = self._from([site.paths for site in sites])
        from_water = np.minimum(self._from_pond, self._from_stream)
        self.from_water = np.maximum(from_water, DRY_MARGIN_M - self._from_sacred)
        self.current = (self._from_pond / 3).clip(0, 1)

    def cell_of(self, places: Floats, side: int = CELL_M) -> Ints:
        """Of the coarse grid, or with WAY_CELL_M of the fine one."""
        across = CHUNK_M // side
        steps = ((places - self.corner) / side).astype(np.intp)
        columns, rows = np.minimum(np.maximum(steps, 0), across - 1).T
        cells: Ints = rows * across + columns
        return cells

    def near(self, groups: list[Circles], within_m: float = SHELTER_M) -> Circles:
        every = np.concatenate([NO_CIRCLES, *groups])
        away = np.abs(every[:, :2] - self.corner - CHUNK_M / 2).max(axis=1, initial=0)
        return every.compress(away < CHUNK_M / 2 + every[:, 2] + within_m, axis=0)

    def cells(self, floors: Ints, paths: Ints) -> Bytes:
        """As in a GroundMap, given each area's floors. Growth is lush under the trees."""
        trodden = np.interp(self.from_glade, (-14.0, -6.0, 3.0), (0.26, 0.06, 0.0))
        shelter = self.thickness.clip(0, 1) * (self.from_glade > 0)
        wear = 0.34 + 0.14 * self.lumps.wear + trodden - 0.24 * shelter
        inland = as_share(self.inland, SHORE_RANGE_M)
        return _grid(floors[self.areas] / 255, wear, inland, paths[self.areas] / 255)

    def ways(self) -> Bytes:
        """As in a GroundMap."""
        relief = self._relief[self.cell_of(self._fine)] * (self._from_sacred / 6).clip(0, 1)
        water, path = (as_share(away, WAYS_RANGE_M) for away in (self.from_water, self.from_path))
        return _grid(water, path, self.current, relief)

    def _from(self, groups: list[Floats]) -> Floats:
        stretches = np.concatenate([NO_STRETCHES, *groups])
        away = np.abs(stretches[:, :2] - self.corner - CHUNK_M / 2).max(axis=1, initial=0)
        return distance_from(self._fine, stretches[away < CHUNK_M / 2 + WAYS_RANGE_M])


def _areas_at(island: Island, middles: Floats) -> Ints:
    """Asks at a few cells, and then at those between only where the answers differ."""
    side = CHUNK_M // CELL_M
    asked = middles.reshape(side, side, 2)[::ASK_EVERY, ::ASK_EVERY]
    known = np.array([[island.area_at(x, y) for x, y in row] for row in asked.tolist()])
    before, after = np.arange(side) // ASK_EVERY, -(-np.arange(side) // ASK_EVERY)
    corners = np.array(
        [known[np.ix_(*each)].ravel() for each in product((before, after), repeat=2)]
    )
    areas: Ints = corners[0]
    unsure = (corners != areas).any(axis=0)
    areas[unsure] = [island.area_at(x, y) for x, y in middles[unsure].tolist()]
    return areas


def _inland_at(island: Island, middles: Floats) -> Floats:
    """Far from the shore, the distance of one cell does for all."""
    first = island.inland(*middles[0].tolist())
    if abs(first) > SHORE_RANGE_M + 2 * CHUNK_M:
        return np.full(len(middles), first)
    return np.array([island.inland(x, y) for x, y in middles.tolist()])


@cache
def plots(side: float) -> Floats:
    """The south-west corners of a square's plots, row by row from the south."""
    rows, columns = np.indices((round(CHUNK_M / side),) * 2)
    return np.column_stack([columns.ravel() * side, rows.ravel() * side]).astype(np.float64)


def _grid(*shares: Floats) -> Bytes:
    side = isqrt(len(shares[0]))
    levels: Bytes = np.round(np.column_stack(shares).clip(0, 1) * 255).astype(np.uint8)
    return levels.reshape(side, side, len(shares))
