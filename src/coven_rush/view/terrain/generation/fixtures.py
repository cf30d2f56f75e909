"""What an area has in set places: its set piece, rim, bridges, fingerpost, camp and walls."""

from math import tau

import numpy as np

from coven_rush.gfx.noise import dice_named
from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.land import HOME, Island
from coven_rush.view.terrain.generation import kind_ids as names
from coven_rush.view.terrain.generation.area_plan import PIECE_ROOM_M, Site
from coven_rush.view.terrain.generation.circles import (
    NO_CIRCLES,
    Circles,
    circles,
    place_of,
    ring_of,
    room_at,
)
from coven_rush.view.terrain.generation.kind_ids import Kinds, kind_named, set_piece_of, tints_of
from coven_rush.view.terrain.generation.scenery_rows import Things, deal, gathered, things_at
from coven_rush.view.terrain.generation.winding_lines import crossings, distance_from

RIM_GAP_M = 3.6
RIM_OUTSIDE_M = 1.2
RIM_LIGHT = 1.25
BRIDGE_GAP_M = 12.0
BLEACHED = (1.5, 1.4, 1.2)
"""Bridges and fingerposts are pale, so that they show the way in the dark."""
POST_ASIDE_M = 4.0
CAMP_CHANCE = 0.4
CAMP_ASIDE_M = 8.0
CAMP_ROOM_M = 5.0
SEAT_M = np.array([(-1.0, 4.2)])
DECORATION_EVERY = 4
"""Stretches of footpath."""
DECORATION_ASIDE_M = 3.6
WALL_RUNS = 7
WALL_PIECES = (3, 7)
WALL_FROM_STONE_M = (42.0, 78.0)
BACK_WALL_M = np.array([0.0, 12.0])
"""One wall runs behind the set piece."""
BACKDROP_M = np.array([(-15.0, 13.0), (17.0, 18.0), (-4.0, 22.0), (-22.0, 2.0), (8.0, 25.0)])
ELBOW_ROOM_M = 1.5


class Fixtures:
    def __init__(self, island: Island, site: Site, kinds: Kinds) -> None:
        self._island, self._site, self._kinds = island, site, kinds
        self._dice = dice_named("fixtures", island.seed, site.area.id)
        self._ways = np.concatenate([site.paths, site.streams])
        self._taken = np.concatenate(
            [site.sacred, site.ponds, circles(site.set_piece, PIECE_ROOM_M)]
        )

        camp = self._camp()
        bushes = np.array([place_of(bush) for bush in site.area.bushes]).reshape(-1, 2)
        parts = [things_at(bushes, kinds.number(names.BERRY_BUSH)), *self._set_piece(), *camp]
        parts += [*self._rim(), *self._bridges(), *self._fingerposts(), *self._backdrop()]
        self.things = gathered([*parts, *self._decorations(), *self._walls()])
        widths = np.array([kinds.standing[kind].size_m[0] for kind in self.things["kind"].tolist()])
        self.footprints: Circles = circles(self.things["place"], widths / 2)
        """Nothing else grows in these."""

    def _set_piece(self) -> list[Things]:
        site, number = self._site, self._kinds.number
        parts = set_piece_of(site.recipe)
        return [things_at(site.set_piece, number(part.name, part.pose)) for part in parts]

    def _rim(self) -> list[Things]:
        area, kit = self._site.area, self._site.recipe.rim
        if area.id == HOME or not kit:
            return []
        radius = area.clearing_radius + RIM_OUTSIDE_M
        count = round(tau * radius / RIM_GAP_M)
        places = place_of(area.clearing) + ring_of(count, radius + self._dice.random(count))
        weights = np.array(list(kit.values())) / sum(kit.values())
        dealt = self._dice.choice(self._kinds.numbers(kit), count, p=weights)
        return [things_at(places, dealt, self._dice.random(count), tints=RIM_LIGHT)]

    def _bridges(self) -> list[Things]:
        bridges: list[Things] = []
        built = NO_CIRCLES
        for place, (east, north) in zip(
            *crossings(self._site.paths, self._site.streams), strict=True
        ):
            if room_at(place[None], built)[0] > 0:
                built = np.concatenate([built, circles(place, BRIDGE_GAP_M)])
                name = names.BRIDGE_EAST if abs(north) > abs(east) else names.BRIDGE_NORTH
                bridges.append(self._timber(name, place))
        return bridges

    def _fingerposts(self) -> list[Things]:
        posts = []
        for fork in self._site.forks:
            places = fork + ring_of(8, POST_ASIDE_M)
            room = self._room_at(places)
            if room.max() > 0:
                posts.append(self._timber(names.FINGERPOST, places[room.argmax()]))
        return posts

    def _backdrop(self) -> list[Things]:
        """A few of the area's best trees stand behind the set piece, and frame it."""
        recipe = self._site.recipe
        if not recipe.set_piece or recipe.layout.pattern in ("rows", "rings"):
            return []
        places = self._site.set_piece + BACKDROP_M + self._dice.uniform(-2, 2, BACKDROP_M.shape)
        places = places[: 2 if recipe.layout.pattern == "lone" else None]
        places = places[self._room_at(places) > 2 * ELBOW_ROOM_M]
        luck, ages = self._dice.random((2, len(places)))
        trees = deal(self._kinds.numbers(recipe.flora.trees), luck, recipe.flora.variety / 2)
        return [things_at(places, trees, np.sqrt(ages), tints=tints_of(recipe)[0])]

    def _camp(self) -> list[Things]:
        places = self._beside_paths(CAMP_ASIDE_M)
        places = places[self._room_at(places) > CAMP_ROOM_M]
        if self._site.area.id == HOME or not len(places) or self._dice.random() > CAMP_CHANCE:
            return []
        fire = places[self._dice.integers(len(places))]
        self._taken = np.concatenate([self._taken, circles(fire, CAMP_ROOM_M)])
        return [
            things_at(fire, self._kinds.number(names.CAMPFIRE)),
            things_at(fire + SEAT_M, self._kinds.number(names.CAMP_SEAT), self._dice.random()),
        ]

    def _decorations(self) -> list[Things]:
        if not (listed := self._site.recipe.layout.decorations):
            return []
        places = self._beside_paths(DECORATION_ASIDE_M)
        places = places[self._room_at(places) > ELBOW_ROOM_M]
        luck, ages = self._dice.random((2, len(places)))
        return [things_at(places, deal(self._kinds.numbers(listed), luck), ages)]

    def _walls(self) -> list[Things]:
        site, dice = self._site, self._dice
        if not site.recipe.walls:
            return []
        offsets = ring_of(WALL_RUNS, dice.uniform(*WALL_FROM_STONE_M, WALL_RUNS))
        middles = [site.set_piece + BACK_WALL_M, *(place_of(site.area.stone) + offsets)]
        choices = list(range(len(site.recipe.walls)))
        runs = []
        for middle, choice in zip(middles, deal(choices, dice.random(len(middles))), strict=True):
            name = site.recipe.walls[choice]
            width, depth, _ = kind_named(name).size_m
            count = dice.integers(*WALL_PIECES, endpoint=True)
            step = (width, 0.0) if width >= depth else (0.0, depth)
            places = middle + (np.arange(count) - count // 2)[:, None] * step
            runs.append(things_at(places, self._kinds.number(name), dice.random(count)))
        walls = gathered(runs)
        return [walls[self._room_at(walls["place"]) > 2 * ELBOW_ROOM_M]]

    def _timber(self, name: str, place: Floats) -> Things:
        return things_at(place, self._kinds.number(name), self._dice.random(), tints=BLEACHED)

    def _beside_paths(self, aside_m: float) -> Floats:
        """Places at intervals, on one side and then the other."""
        stretches = self._site.paths[DECORATION_EVERY // 2 :: DECORATION_EVERY]
        east, north = (stretches[:, 2:4] - stretches[:, :2]).T
        sides = aside_m * (-1.0) ** np.arange(len(stretches)) / np.hypot(east, north)
        places: Floats = stretches[:, :2] + np.column_stack([-north * sides, east * sides])
        return places

    def _room_at(self, places: Floats) -> Floats:
        """None outside the area's own woods, where another site's paths and water may lie."""
        island, area = self._island, self._site.area.id
        own = [
            island.area_at(x, y) == area and island.inland(x, y) > island.beach_width
            for x, y in places.tolist()
        ]
        room = np.minimum(room_at(places, self._taken), distance_from(places, self._ways))
        return np.where(own, room, 0.0)
