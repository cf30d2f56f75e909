"""An area's landmarks: its set piece, clearing's rim, bridges, fingerposts, camp and walls."""

from math import tau

import numpy as np

from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.island import HOME, Island
from coven_rush.view.terrain.generation import scenery_kinds
from coven_rush.view.terrain.generation.area_plan import PIECE_CLEARANCE_M, AreaPlan
from coven_rush.view.terrain.generation.clearance_circles import (
    NO_CIRCLES,
    Circles,
    as_array,
    circles,
    clearance_at,
    ring_offsets,
)
from coven_rush.view.terrain.generation.lake_shores import lake_shores
from coven_rush.view.terrain.generation.scenery_kinds import (
    SceneryKinds,
    kind_named,
    set_pieces_in,
    tints_of,
)
from coven_rush.view.terrain.generation.scenery_rows import (
    SceneryRows,
    join_scenery,
    pick_weighted,
    scenery_rows,
)
from coven_rush.view.terrain.generation.winding_lines import crossings, distance_to_segments

RIM_GAP_M = 3.6
RIM_OUTSIDE_M = 1.2
RIM_LIGHT = 1.25
BRIDGE_GAP_M = 12.0
PALE_TINT = (1.5, 1.4, 1.2)
"""Bridges and fingerposts are pale, so that they show the way in the dark."""
POST_OFFSET_M = 4.0
CAMP_CHANCE = 0.4
CAMP_OFFSET_M = 8.0
CAMP_CLEARANCE_M = 5.0
SEAT_M = np.array([(-1.0, 4.2)])
DECORATION_EVERY = 4
"""The number of footpath segments from one decoration to the next."""
DECORATION_OFFSET_M = 3.6
WALL_RUNS = 7
WALL_PIECES = (3, 7)
WALL_FROM_STONE_M = (42.0, 78.0)
BACK_WALL_M = np.array([0.0, 12.0])
"""One wall runs behind the set piece."""
BACKDROP_M = np.array([(-15.0, 13.0), (17.0, 18.0), (-4.0, 22.0), (-22.0, 2.0), (8.0, 25.0)])
MIN_CLEARANCE_M = 1.5


class AreaLandmarks:
    def __init__(self, island: Island, plan: AreaPlan, kinds: SceneryKinds) -> None:
        self._island, self._plan, self._kinds = island, plan, kinds
        self._rng = seeded_rng("fixtures", island.seed, plan.area.id)
        self._segments = np.concatenate([plan.paths, plan.streams])
        self._occupied = np.concatenate(
            [plan.reserved, plan.ponds, circles(plan.set_piece, PIECE_CLEARANCE_M)]
        )

        camp = self._camp()
        bushes = np.array([as_array(bush) for bush in plan.area.bushes]).reshape(-1, 2)
        parts = [
            scenery_rows(bushes, kinds.id_of(scenery_kinds.BERRY_BUSH)),
            *self._set_piece(),
            *camp,
        ]
        parts += [*self._rim(), *self._bridges(), *self._fingerposts(), *self._backdrop()]
        self.objects = join_scenery([*parts, *self._decorations(), *self._walls()])
        widths = np.array([kinds.objects[kind].size_m[0] for kind in self.objects["kind"].tolist()])
        self.footprints: Circles = circles(self.objects["place"], widths / 2)
        """No plant or prop is scattered in these."""

    def _set_piece(self) -> list[SceneryRows]:
        place, kinds = self._plan.set_piece, self._kinds.objects
        parts = set_pieces_in(self._island, [self._plan.area])
        return [scenery_rows(place, kinds.index(part)) for part in parts]

    def _rim(self) -> list[SceneryRows]:
        area, kit = self._plan.area, self._plan.recipe.rim
        if area.id == HOME or not kit:
            return []
        radius = area.clearing_radius + RIM_OUTSIDE_M
        count = round(tau * radius / RIM_GAP_M)
        places = as_array(area.clearing) + ring_offsets(count, radius + self._rng.random(count))
        weights = np.array(list(kit.values())) / sum(kit.values())
        kind_ids = self._rng.choice(self._kinds.ids_of(kit), count, p=weights)
        return [scenery_rows(places, kind_ids, self._rng.random(count), tints=RIM_LIGHT)]

    def _bridges(self) -> list[SceneryRows]:
        bridges: list[SceneryRows] = []
        built = NO_CIRCLES
        for place, (east, north) in zip(
            *crossings(self._plan.paths, self._plan.streams), strict=True
        ):
            if clearance_at(place[None], built)[0] > 0:
                built = np.concatenate([built, circles(place, BRIDGE_GAP_M)])
                name = (
                    scenery_kinds.BRIDGE_EAST
                    if abs(north) > abs(east)
                    else scenery_kinds.BRIDGE_NORTH
                )
                bridges.append(self._pale_prop(name, place))
        return bridges

    def _fingerposts(self) -> list[SceneryRows]:
        posts = []
        for fork in self._plan.forks:
            places = fork + ring_offsets(8, POST_OFFSET_M)
            clearance = self._clearance_at(places)
            if clearance.max() > 0:
                posts.append(self._pale_prop(scenery_kinds.FINGERPOST, places[clearance.argmax()]))
        return posts

    def _backdrop(self) -> list[SceneryRows]:
        """A few of the area's best trees stand behind the set piece, and frame it."""
        recipe = self._plan.recipe
        is_planted = recipe.layout.pattern in ("rows", "rings")
        if is_planted or not (recipe.set_piece and recipe.flora.trees):
            return []
        places = self._plan.set_piece + BACKDROP_M + self._rng.uniform(-2, 2, BACKDROP_M.shape)
        places = places[: 2 if recipe.layout.pattern == "lone" else None]
        places = places[self._clearance_at(places) > 2 * MIN_CLEARANCE_M]
        roll, ages = self._rng.random((2, len(places)))
        trees = pick_weighted(
            self._kinds.ids_of(recipe.flora.trees), roll, recipe.flora.variety / 2
        )
        return [scenery_rows(places, trees, np.sqrt(ages), tints=tints_of(recipe)[0])]

    def _camp(self) -> list[SceneryRows]:
        places = self._points_beside_paths(CAMP_OFFSET_M)
        places = places[self._clearance_at(places) > CAMP_CLEARANCE_M]
        if self._plan.area.id == HOME or not len(places) or self._rng.random() > CAMP_CHANCE:
            return []
        fire = places[self._rng.integers(len(places))]
        self._occupied = np.concatenate([self._occupied, circles(fire, CAMP_CLEARANCE_M)])
        return [
            scenery_rows(fire, self._kinds.id_of(scenery_kinds.CAMPFIRE)),
            scenery_rows(
                fire + SEAT_M, self._kinds.id_of(scenery_kinds.CAMP_SEAT), self._rng.random()
            ),
        ]

    def _decorations(self) -> list[SceneryRows]:
        if not (listed := self._plan.recipe.layout.decorations):
            return []
        places = self._points_beside_paths(DECORATION_OFFSET_M)
        places = places[self._clearance_at(places) > MIN_CLEARANCE_M]
        roll, ages = self._rng.random((2, len(places)))
        return [scenery_rows(places, pick_weighted(self._kinds.ids_of(listed), roll), ages)]

    def _walls(self) -> list[SceneryRows]:
        plan, rng = self._plan, self._rng
        if not plan.recipe.walls:
            return []
        offsets = ring_offsets(WALL_RUNS, rng.uniform(*WALL_FROM_STONE_M, WALL_RUNS))
        centres = [plan.set_piece + BACK_WALL_M, *(as_array(plan.area.stone) + offsets)]
        choices = list(range(len(plan.recipe.walls)))
        runs = []
        for centre, choice in zip(
            centres, pick_weighted(choices, rng.random(len(centres))), strict=True
        ):
            name = plan.recipe.walls[choice]
            width, depth, _ = kind_named(name).size_m
            count = rng.integers(*WALL_PIECES, endpoint=True)
            step = (width, 0.0) if width >= depth else (0.0, depth)
            places = centre + (np.arange(count) - count // 2)[:, None] * step
            runs.append(scenery_rows(places, self._kinds.id_of(name), rng.random(count)))
        walls = join_scenery(runs)
        return [walls[self._clearance_at(walls["place"]) > 2 * MIN_CLEARANCE_M]]

    def _pale_prop(self, name: str, place: Floats) -> SceneryRows:
        return scenery_rows(place, self._kinds.id_of(name), self._rng.random(), tints=PALE_TINT)

    def _points_beside_paths(self, offset_m: float) -> Floats:
        """Places at intervals, on one side and then the other."""
        segments = self._plan.paths[DECORATION_EVERY // 2 :: DECORATION_EVERY]
        east, north = (segments[:, 2:4] - segments[:, :2]).T
        sides = offset_m * (-1.0) ** np.arange(len(segments)) / np.hypot(east, north)
        places: Floats = segments[:, :2] + np.column_stack([-north * sides, east * sides])
        return places

    def _clearance_at(self, places: Floats) -> Floats:
        """Metres of free ground. 0 outside the area's woods, where another's paths may lie."""
        island, area = self._island, self._plan.area.id
        own = [
            island.area_at(x, y) == area and island.inland(x, y) > island.beach_width
            for x, y in places.tolist()
        ]
        clearance = np.minimum(
            clearance_at(places, self._occupied), distance_to_segments(places, self._segments)
        )
        clearance = np.minimum(clearance, lake_shores(island).distance_at(places))
        return np.where(own, clearance, 0.0)
