"""Grows the scenery of one square of the island. The same square always grows the same."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from coven_rush.gfx.sprite import Bytes
from coven_rush.rules.island.land import Island
from coven_rush.view.terrain.generation.area_links import Links
from coven_rush.view.terrain.generation.area_plan import Site, plan_site
from coven_rush.view.terrain.generation.fixtures import Fixtures
from coven_rush.view.terrain.generation.kind_ids import Kinds, recipe_of
from coven_rush.view.terrain.generation.scatter import BIG_ROOM_M, Sower
from coven_rush.view.terrain.generation.scenery_rows import Things, gathered
from coven_rush.view.terrain.generation.terrain_grids import CHUNK_M, Square, Survey

SURVEYS_KEPT = 8
"""Of squares that were prepared, and then passed over for a nearer one."""


@dataclass(frozen=True)
class Chunk:
    cells: Bytes
    ways: Bytes
    """With `cells`, as in a GroundMap."""
    things: Things


class Woodland:
    def __init__(self, island: Island) -> None:
        self.island = island
        self.kinds = Kinds(island.areas)
        self._sites: dict[int, Site] = {}
        self._surveys: dict[Square, Survey] = {}
        self._fixtures: dict[int, Fixtures] = {}
        self._links = Links(island)
        self._areas_reaching = cache(self._find_areas_reaching)
        self.reach_m = np.array([self._links.reach_m(area) for area in island.areas])
        recipes = [recipe_of(area) for area in island.areas]
        self._floors = np.array([self.kinds.floors.index(recipe.floor) for recipe in recipes])
        self._paths = np.array([self.kinds.floors.index(recipe.path) for recipe in recipes])

    def plan(self, area: int) -> tuple[Site, Fixtures]:
        """Worked out when it is first needed."""
        site = self._site(area)
        if area not in self._fixtures:
            self._fixtures[area] = Fixtures(self.island, site, self.kinds)
        return site, self._fixtures[area]

    def prepare(self, square: Square) -> bool:
        """Does one of the things that come before growing a square, or says that none is left."""
        for area in self._areas_reaching(square):
            if area not in self._sites:
                self._site(area)
                return True
            if area not in self._fixtures:
                self.plan(area)
                return True
        if square in self._surveys:
            return False
        self._surveys[square] = self._survey(square)
        if len(self._surveys) > SURVEYS_KEPT:
            del self._surveys[next(iter(self._surveys))]
        return True

    def grow(self, square: Square) -> Chunk:
        survey = self._surveys.pop(square, None) or self._survey(square)
        fixtures = [self.plan(area)[1] for area in self._areas_reaching(square)]
        taken = survey.near([each.footprints for each in fixtures], BIG_ROOM_M)
        fixed = gathered([each.things for each in fixtures])
        inside = (fixed["place"] // CHUNK_M == square).all(axis=1)
        things = gathered([fixed[inside], *Sower(self.island, self.kinds, survey, taken).sow()])
        return Chunk(survey.cells(self._floors, self._paths), survey.ways(), things)

    def _site(self, area: int) -> Site:
        if area not in self._sites:
            self._sites[area] = plan_site(self.island, self._links, self.island.areas[area])
        return self._sites[area]

    def _survey(self, square: Square) -> Survey:
        sites = [self._site(area) for area in self._areas_reaching(square)]
        return Survey(self.island, square, sites)

    def _find_areas_reaching(self, square: Square) -> list[int]:
        """Those whose sites may have a part in it."""
        beyond = np.abs(self._links.centres - square.corner - CHUNK_M / 2) - CHUNK_M / 2
        reaching: list[int] = np.flatnonzero(np.hypot(*beyond.clip(0).T) < self.reach_m).tolist()
        return reaching
