"""One chunk's areas, shore, tree density, paths and water, measured on a coarse and a fine grid."""

from functools import cache
from itertools import product
from math import isqrt
from typing import NamedTuple

import numpy as np

from coven_rush.content.world.area_recipes import TerrainKind
from coven_rush.gfx.ground_map import (
    DETAIL_RANGE_M,
    FILLS,
    SHORE_RANGE_M,
    encode_distance,
    encode_fill_and_current,
)
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import Bytes, Floats, Ints
from coven_rush.rules.island.island import Island
from coven_rush.view.terrain.generation.area_plan import AreaPlan
from coven_rush.view.terrain.generation.clearance_circles import (
    NO_CIRCLES,
    Circles,
    as_array,
    clearance_at,
)
from coven_rush.view.terrain.generation.lake_shores import lake_shores
from coven_rush.view.terrain.generation.scenery_kinds import recipe_of
from coven_rush.view.terrain.generation.shoreline import Shoreline, shore_of, shoreline_of
from coven_rush.view.terrain.generation.tree_layouts import tree_density
from coven_rush.view.terrain.generation.winding_lines import NO_SEGMENTS, distance_to_segments

CHUNK_M = 64
CELL_M = 4
DETAIL_CELL_M = 2
SAMPLE_STRIDE = 3
"""Cells between samples of the area, chosen so that a row's first and last cells are sampled."""
RELIEF: dict[TerrainKind, float] = {"flat": 0.0, "rolling": 0.5, "banks": 0.75, "crags": 1.0}
NOISE_SCALES_M = np.array([30.0, 21.0, 17.0, 9.0])
SPIT_M = 4.0
"""How far the land juts into a pond here and there, so that none is round."""
SPIT_WIDTH_M = 7.0
DRY_MARGIN_M = 1.5
"""Kept dry round reserved ground, since the drawn shoreline wobbles about the measured one."""
CLIFF_FROM = (0.05, 0.3)
"""The heights over which a beach gives way to a cliff, as in `shaders/ground_spot.glsl`."""
CLIFF_TOP_M = 2.0
CLIFF_OVERLAP_M = 5.0
"""The relief holds the cliffs' height so far beyond the beach, since its drawn edge wobbles."""
GLOW_PLOT_M = 16
"""Each plot that has lava in it has one light."""
INFLUENCE_M = 24.0
"""Circles farther than this from the chunk have no bearing on it."""


class ChunkCoord(NamedTuple):
    column: int
    row: int

    @property
    def corner(self) -> Floats:
        return np.array([self.column * CHUNK_M, self.row * CHUNK_M], np.float64)


class NoiseFields(NamedTuple):
    """Unrelated noise from -1 to 1, for each cell."""

    wear: Floats
    trees: Floats
    kinds: Floats
    undergrowth: Floats


class TerrainGrids:
    def __init__(self, island: Island, coord: ChunkCoord, plans: list[AreaPlan]) -> None:
        self.corner = coord.corner
        centres = self.corner + grid_corners(CELL_M) + CELL_M / 2
        self.areas = _areas_at(island, centres)
        self.inland = _inland_at(island, centres)
        self.noise = NoiseFields(
            *noise(centres / NOISE_SCALES_M[:, None, None] + NOISE_SCALES_M[:, None, None])
        )
        shores = lake_shores(island)
        open_water = shores.open_water(self.corner, self.corner + CHUNK_M)
        self.glades = self.circles_near([open_water, *(plan.glades for plan in plans)])
        self.reserved = self.circles_near([plan.reserved for plan in plans])
        self.from_glade = clearance_at(centres, self.glades)

        self.tree_density, self.undergrowth, self._relief = np.zeros((3, len(centres)))
        for area in (island.areas[each] for each in np.unique(self.areas).tolist()):
            own, layout = self.areas == area.id, recipe_of(area).layout
            from_stone = centres[own] - as_array(area.stone)
            self.tree_density[own] = tree_density(layout, from_stone, self.noise.trees[own])
            self.undergrowth[own] = layout.undergrowth
            self._relief[own] = RELIEF[layout.terrain]

        self._fine_centres = self.corner + grid_corners(DETAIL_CELL_M) + DETAIL_CELL_M / 2
        self._from_reserved = clearance_at(self._fine_centres, self.reserved)
        self._from_pond = clearance_at(
            self._fine_centres, self.circles_near([plan.ponds for plan in plans])
        )
        if self._from_pond.min() < DETAIL_RANGE_M:
            self._from_pond += SPIT_M * (noise(self._fine_centres / SPIT_WIDTH_M) + 0.2).clip(0)
        self._from_stream = self._distance_to_segments([plan.streams for plan in plans])
        self.from_path = self._distance_to_segments([plan.paths for plan in plans])
        from_water = np.minimum(self._from_pond, self._from_stream)
        from_water = np.maximum(from_water, DRY_MARGIN_M - self._from_reserved)
        from_lake = shores.distance_at(self._fine_centres)
        self.from_water = np.minimum(from_water, from_lake)
        self.current = (np.minimum(self._from_pond, from_lake) / 3).clip(0, 1)
        self._fills = self._nearest_fills([] if island.lakes else plans)

        self.beach_m = np.full(len(centres), island.beach_width)
        """For each cell. Above a cliff there is only a strip of bare rock."""
        self._on_rock = np.full(len(centres), -np.inf)
        self._cliffs = np.full(len(self._fine_centres), np.nan)
        """For each fine cell by a shore that may have cliffs, their height."""
        shoreline = shoreline_of(island)
        if shoreline is not None and self.inland.min() < SHORE_RANGE_M:
            self._follow_shoreline(island, shoreline, centres)

    def _follow_shoreline(self, island: Island, shoreline: Shoreline, centres: Floats) -> None:
        self._on_rock = shoreline.on_rock_at(*centres.T)
        self.beach_m = np.interp(
            shoreline.cliff_at(*centres.T), CLIFF_FROM, (island.beach_width, CLIFF_TOP_M)
        )
        from_beach = shoreline.inland_at(*self._fine_centres.T) - island.beach_width
        # A pond would otherwise be cut off square where the beach or the cliff top begins.
        self.from_water = np.maximum(self.from_water, DRY_MARGIN_M - from_beach)
        if shore_of(island).cliff_m:
            heights = shoreline.height_at(*self._fine_centres.T)
            self._cliffs = np.where(from_beach < CLIFF_OVERLAP_M, heights, np.nan)

    def cell_of(self, places: Floats, side: int = CELL_M) -> Ints:
        """Each place's index in the coarse grid, or with DETAIL_CELL_M in the fine one."""
        across = CHUNK_M // side
        steps = ((places - self.corner) / side).astype(np.intp)
        columns, rows = np.minimum(np.maximum(steps, 0), across - 1).T
        cells: Ints = rows * across + columns
        return cells

    def circles_near(self, groups: list[Circles], within_m: float = INFLUENCE_M) -> Circles:
        every = np.concatenate([NO_CIRCLES, *groups])
        away = np.abs(every[:, :2] - self.corner - CHUNK_M / 2).max(axis=1, initial=0)
        return every.compress(away < CHUNK_M / 2 + every[:, 2] + within_m, axis=0)

    def encode_cells(self, floors: Ints, paths: Ints, rock_floor: int) -> Bytes:
        """A GroundMap's `cells`, given each area's floors. The floor is lush under trees."""
        glade_wear = np.interp(self.from_glade, (-14.0, -6.0, 3.0), (0.26, 0.06, 0.0))
        shelter = self.tree_density.clip(0, 1) * (self.from_glade > 0)
        wear = 0.34 + 0.14 * self.noise.wear + glade_wear - 0.24 * shelter
        inland = encode_distance(np.maximum(self.inland, self._on_rock), SHORE_RANGE_M)
        floor = np.where(self._on_rock > self.inland, rock_floor, floors[self.areas])
        return _encode_grid(floor / 255, wear, inland, paths[self.areas] / 255)

    def encode_detail_cells(self) -> Bytes:
        """A GroundMap's `detail_cells`."""
        relief = self._relief[self.cell_of(self._fine_centres)] * (self._from_reserved / 6).clip(
            0, 1
        )
        relief = np.where(np.isnan(self._cliffs), relief, self._cliffs)
        water, path = (
            encode_distance(away, DETAIL_RANGE_M) for away in (self.from_water, self.from_path)
        )
        return _encode_grid(water, path, encode_fill_and_current(self._fills, self.current), relief)

    def lava_lights(self) -> Floats:
        """The deepest place in each plot that has lava in it."""
        molten = np.flatnonzero((self._fills == FILLS.index("lava")) & (self.from_water < 0))
        places = self._fine_centres[molten[self.from_water[molten].argsort(kind="stable")]]
        _, deepest = np.unique(self.cell_of(places, GLOW_PLOT_M), return_index=True)
        return places[deepest]

    def _nearest_fills(self, plans: list[AreaPlan]) -> Ints:
        """Goes by the nearest pool or stream, since one may reach over its area's border."""
        if all(plan.recipe.water.fill == "water" for plan in plans):
            return np.zeros(len(self._fine_centres), np.intp)
        away = []
        for fill in FILLS:
            alike = [plan for plan in plans if plan.recipe.water.fill == fill]
            ponds = self.circles_near([plan.ponds for plan in alike])
            from_stream = self._distance_to_segments([plan.streams for plan in alike])
            away.append(np.minimum(clearance_at(self._fine_centres, ponds), from_stream))
        fills: Ints = np.minimum(away, DETAIL_RANGE_M).argmin(axis=0)
        return fills

    def _distance_to_segments(self, groups: list[Floats]) -> Floats:
        segments = np.concatenate([NO_SEGMENTS, *groups])
        away = np.abs(segments[:, :2] - self.corner - CHUNK_M / 2).max(axis=1, initial=0)
        return distance_to_segments(
            self._fine_centres, segments[away < CHUNK_M / 2 + DETAIL_RANGE_M]
        )


def _areas_at(island: Island, centres: Floats) -> Ints:
    """Each cell's area. A few cells are sampled, and those between only where samples differ."""
    side = CHUNK_M // CELL_M
    sampled = centres.reshape(side, side, 2)[::SAMPLE_STRIDE, ::SAMPLE_STRIDE]
    known = np.array([[island.area_at(x, y) for x, y in row] for row in sampled.tolist()])
    before, after = np.arange(side) // SAMPLE_STRIDE, -(-np.arange(side) // SAMPLE_STRIDE)
    corners = np.array(
        [known[np.ix_(*each)].ravel() for each in product((before, after), repeat=2)]
    )
    areas: Ints = corners[0]
    unsure = (corners != areas).any(axis=0)
    areas[unsure] = [island.area_at(x, y) for x, y in centres[unsure].tolist()]
    return areas


def _inland_at(island: Island, centres: Floats) -> Floats:
    """Far from a round island's shore, the distance of one cell does for all."""
    if (shoreline := shoreline_of(island)) is not None:
        return shoreline.inland_at(*centres.T)
    first = island.inland(*centres[0].tolist())
    if abs(first) > SHORE_RANGE_M + 2 * CHUNK_M:
        return np.full(len(centres), first)
    return np.array([island.inland(x, y) for x, y in centres.tolist()])


@cache
def grid_corners(side: float) -> Floats:
    """The south-west corners of a chunk's plots, row by row from the south."""
    rows, columns = np.indices((round(CHUNK_M / side),) * 2)
    return np.column_stack([columns.ravel() * side, rows.ravel() * side]).astype(np.float64)


def _encode_grid(*fractions: Floats) -> Bytes:
    side = isqrt(len(fractions[0]))
    levels: Bytes = np.round(np.column_stack(fractions).clip(0, 1) * 255).astype(np.uint8)
    return levels.reshape(side, side, len(fractions))
