"""Grows the scenery of one square of the island. The same square always grows the same."""

from dataclasses import dataclass

import numpy as np

from coven_rush.drawing.sprite import Bytes
from coven_rush.rules.island.land import Island
from coven_rush.scenery.fixtures import Fixtures
from coven_rush.scenery.kinds import Kinds, recipe_of
from coven_rush.scenery.links import Links
from coven_rush.scenery.sites import REACH_M, Site, plan_site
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
        self._plans: dict[int, tuple[Site, Fixtures]] = {}
        self._links = Links(island)
        recipes = [recipe_of(area) for area in island.areas]
        self._floors = np.array([self.kinds.floors.index(recipe.floor) for recipe in recipes])
        self._paths = np.array([self.kinds.floors.index(recipe.path) for recipe in recipes])

    def plan(self, area: int) -> tuple[Site, Fixtures]:
        """Worked out when it is first needed."""
        if area not in self._plans:
            site = plan_site(self.island, self._links, self.island.areas[area])
            self._plans[area] = site, Fixtures(self.island, site, self.kinds)
        return self._plans[area]

    def plan_toward(self, square: Square) -> bool:
        """Plans one more of the areas that a square needs. False if all were planned already."""
        unplanned = [area for area in self._areas_reaching(square) if area not in self._plans]
        if unplanned:
            self.plan(unplanned[0])
        return bool(unplanned)

    def grow(self, square: Square) -> Chunk:
        plans = [self.plan(area) for area in self._areas_reaching(square)]
        survey = Survey(self.island, square, [site for site, _ in plans])
        taken = survey.near([fixtures.footprints for _, fixtures in plans], BIG_ROOM_M)
        fixed = gathered([fixtures.things for _, fixtures in plans])
        inside = (fixed["place"] // CHUNK_M == square).all(axis=1)
        things = gathered([fixed[inside], *Sower(self.island, self.kinds, survey, taken).sow()])
        return Chunk(survey.cells(self._floors, self._paths), survey.ways(), things)

    def _areas_reaching(self, square: Square) -> list[int]:
        """Those whose sites may have a part in it."""
        beyond = np.abs(self._links.centres - square.corner - CHUNK_M / 2) - CHUNK_M / 2
        reaching: list[int] = np.flatnonzero(np.hypot(*beyond.clip(0).T) < REACH_M).tolist()
        return reaching
