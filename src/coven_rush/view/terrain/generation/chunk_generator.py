"""Generates the scenery of one chunk, a square of the island. A chunk always comes out the same."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from coven_rush.gfx.sprite import Bytes, Floats
from coven_rush.rules.island.island import HOME, Island
from coven_rush.view.terrain.generation.area_links import AreaLinks
from coven_rush.view.terrain.generation.area_plan import AreaPlan, plan_area
from coven_rush.view.terrain.generation.landmarks import AreaLandmarks
from coven_rush.view.terrain.generation.plant_scatter import BIG_CLEARANCE_M, PlantScatterer
from coven_rush.view.terrain.generation.scenery_kinds import SceneryKinds, recipe_of
from coven_rush.view.terrain.generation.scenery_rows import SceneryRows, join_scenery
from coven_rush.view.terrain.generation.shoreline import shore_of
from coven_rush.view.terrain.generation.terrain_grids import CHUNK_M, ChunkCoord, TerrainGrids

MAX_PREPARED_GRIDS = 8
"""Limits the grids held for chunks that were prepared, and then passed over for a nearer one."""


@dataclass(frozen=True, eq=False)
class Chunk:
    cells: Bytes
    detail_cells: Bytes
    """With `cells`, as in a GroundMap."""
    objects: SceneryRows
    lava_lights: Floats


class ChunkGenerator:
    def __init__(self, island: Island) -> None:
        self.island = island
        self.kinds = SceneryKinds(island)
        self._plans: dict[int, AreaPlan] = {}
        self._prepared_grids: dict[ChunkCoord, TerrainGrids] = {}
        self._landmarks: dict[int, AreaLandmarks] = {}
        self._links = AreaLinks(island)
        self._overlapping_areas = cache(self._find_overlapping_areas)
        self.reach_m = np.array([self._links.reach_m(area) for area in island.areas])
        recipes = [recipe_of(area) for area in island.areas]
        self._floors = np.array([self.kinds.floors.index(recipe.floor) for recipe in recipes])
        self._paths = np.array([self.kinds.floors.index(recipe.path) for recipe in recipes])
        self._rock_floor = self.kinds.floors.index(shore_of(island).floors[1])

    def plan_with_landmarks(self, area: int) -> tuple[AreaPlan, AreaLandmarks]:
        """An area's plan and landmarks, which are worked out when first needed."""
        plan = self._area_plan(area)
        if area not in self._landmarks:
            self._landmarks[area] = AreaLandmarks(self.island, plan, self.kinds)
        return plan, self._landmarks[area]

    def prepare_step(self, coord: ChunkCoord) -> bool:
        """Does one step of the work that comes before `generate`. False if none was left."""
        for area in self._overlapping_areas(coord):
            if area not in self._plans:
                self._area_plan(area)
                return True
            if area not in self._landmarks:
                self.plan_with_landmarks(area)
                return True
        if coord in self._prepared_grids:
            return False
        self._prepared_grids[coord] = self._make_grids(coord)
        if len(self._prepared_grids) > MAX_PREPARED_GRIDS:
            del self._prepared_grids[next(iter(self._prepared_grids))]
        return True

    def generate(self, coord: ChunkCoord) -> Chunk:
        grids = self._prepared_grids.pop(coord, None) or self._make_grids(coord)
        landmarks = [self.plan_with_landmarks(area)[1] for area in self._overlapping_areas(coord)]
        occupied = grids.circles_near([each.footprints for each in landmarks], BIG_CLEARANCE_M)
        fixed = join_scenery([each.objects for each in landmarks])
        inside = (fixed["place"] // CHUNK_M == coord).all(axis=1)
        objects = join_scenery(
            [fixed[inside], *PlantScatterer(self.island, self.kinds, grids, occupied).scatter()]
        )
        if HOME in self._overlapping_areas(coord):
            self._use_homes_kinds(objects)
        cells = grids.encode_cells(self._floors, self._paths, self._rock_floor)
        return Chunk(cells, grids.encode_detail_cells(), objects, grids.lava_lights())

    def _use_homes_kinds(self, objects: SceneryRows) -> None:
        at_home = self.kinds.ids_at_home[objects["kind"]]
        for row in np.flatnonzero(at_home != objects["kind"]):
            if self.island.area_at(*objects["place"][row].tolist()) == HOME:
                objects["kind"][row] = at_home[row]

    def _area_plan(self, area: int) -> AreaPlan:
        if area not in self._plans:
            self._plans[area] = plan_area(self.island, self._links, self.island.areas[area])
        return self._plans[area]

    def _make_grids(self, coord: ChunkCoord) -> TerrainGrids:
        plans = [self._area_plan(area) for area in self._overlapping_areas(coord)]
        return TerrainGrids(self.island, coord, plans)

    def _find_overlapping_areas(self, coord: ChunkCoord) -> list[int]:
        """The areas whose planned scenery may reach into the chunk."""
        beyond = np.abs(self._links.centres - coord.corner - CHUNK_M / 2) - CHUNK_M / 2
        reaching: list[int] = np.flatnonzero(np.hypot(*beyond.clip(0).T) < self.reach_m).tolist()
        return reaching
