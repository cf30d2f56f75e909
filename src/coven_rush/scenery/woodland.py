"""Grows the scenery of one square of the island. The same square always grows the same."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from coven_rush.drawing.sprite import Bytes
from coven_rush.rules.island.land import Island
from coven_rush.scenery.fixtures import Fixtures
from coven_rush.scenery.kinds import Kinds, recipe_of
from coven_rush.scenery.links import Links
from coven_rush.scenery.sites import Site, plan_site
from coven_rush.scenery.sowing import BIG_ROOM_M, Sower
from coven_rush.scenery.survey import CHUNK_M, Square, Survey
from coven_rush.scenery.things import Things, gathered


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
        self._site = cache(self._plan_site)
        self._survey = lru_cache(maxsize=1)(self._make_survey)
        self._fixtures: dict[int, Fixtures] = {}
        self._links = Links(island)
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

    def prepare(self, square: Square) -> Iterator[None]:
        """Does what must come before growing a square, a frame's worth at each step."""
        for area in self._areas_reaching(square):
            if area not in self._fixtures:
                self._site(area)
                yield
                self.plan(area)
                yield
        self._survey(square)
        yield

    def grow(self, square: Square) -> Chunk:
        survey = self._survey(square)
        fixtures = [self.plan(area)[1] for area in self._areas_reaching(square)]
        taken = survey.near([each.footprints for each in fixtures], BIG_ROOM_M)
        fixed = gathered([each.things for each in fixtures])
        inside = (fixed["place"] // CHUNK_M == square).all(axis=1)
        things = gathered([fixed[inside], *Sower(self.island, self.kinds, survey, taken).sow()])
        return Chunk(survey.cells(self._floors, self._paths), survey.ways(), things)

    def _plan_site(self, area: int) -> Site:
        return plan_site(self.island, self._links, self.island.areas[area])

    def _make_survey(self, square: Square) -> Survey:
        sites = [self._site(area) for area in self._areas_reaching(square)]
        return Survey(self.island, square, sites)

    def _areas_reaching(self, square: Square) -> list[int]:
        """Those whose sites may have a part in it."""
        beyond = np.abs(self._links.centres - square.corner - CHUNK_M / 2) - CHUNK_M / 2
        reaching: list[int] = np.flatnonzero(np.hypot(*beyond.clip(0).T) < self.reach_m).tolist()
        return reaching
