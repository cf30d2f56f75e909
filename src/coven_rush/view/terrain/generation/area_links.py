"""Which neighbouring areas a footpath or a stream joins, and where it crosses their border."""

from collections import defaultdict
from math import hypot

import numpy as np

from coven_rush.gfx.noise import dice_named
from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.geometry import distance
from coven_rush.rules.island.land import HOME, Area, Island
from coven_rush.view.terrain.generation.circles import Circles, place_of, roomiest
from coven_rush.view.terrain.generation.kind_ids import recipe_of

LONGEST_LINK = 1.35
"""Between two centres, in area widths."""
ROUND_STONE_M = 100.0
"""A set piece, its pond, the walls and a stream's end pool lie within this of the runestone."""
PATH_CHANCE = 0.6
STREAM_RUN = 2
"""The most borders that a stream crosses before it ends in a pool."""
LEAST_FALL_M = 50.0
"""How much farther south the next area must be. Streams run only south, so none loops."""
GATES_M = np.array([12.0, 21.0, 30.0])
"""Along the border from its middle: paths cross to one side and streams to the other."""
BERRY_ROOM_M = 4.5
RELIC_ROOM_M = 6.0
RIM_ROOM_M = 3.0
TREEHOUSE_ROOM_M = 17.0
RING_ROOM_M = 5.0
SPARE_M = 8.0


class Links:
    def __init__(self, island: Island) -> None:
        self._island = island
        self.centres = np.array([place_of(area.centre) for area in island.areas])
        self.paths: dict[int, list[int]] = defaultdict(list)
        self.upstream: dict[int, list[int]] = defaultdict(list)
        self.downstream: dict[int, int] = {}

        facing = self._facing_pairs()
        luck = dice_named("paths", island.seed).random(len(facing))
        beside: dict[int, list[int]] = defaultdict(list)
        for pair, trodden in zip(facing, (luck < PATH_CHANCE).tolist(), strict=True):
            for one, other in (pair, pair[::-1]):
                beside[one].append(other)
                if trodden or HOME in pair:
                    self.paths[one].append(other)
        for area in island.areas[1:]:
            if recipe_of(area).water.stream_m:
                self._run_stream(area.id, beside)

    def sacred(self, area: Area) -> Circles:
        """The ground that play needs, which water and big things keep off. Its middle is first."""
        island = self._island
        if area.id == HOME:
            treehouse = (island.treehouse.x, island.treehouse.y, TREEHOUSE_ROOM_M)
            rows = [(0.0, 0.0, island.ring_radius + RING_ROOM_M), treehouse]
        else:
            clearing = (area.clearing.x, area.clearing.y, area.clearing_radius + RIM_ROOM_M)
            rows = [(area.stone.x, area.stone.y, area.stone_clearing_radius), clearing]
        rows += [(bush.x, bush.y, BERRY_ROOM_M) for bush in area.bushes]
        rows += [(relic.at.x, relic.at.y, RELIC_ROOM_M) for relic in island.relics]
        return np.array(rows)

    def path_gate(self, one: int, other: int) -> Floats:
        return self._gate(one, other, GATES_M)

    def stream_gate(self, one: int, other: int) -> Floats:
        return self._gate(one, other, -GATES_M)

    def _gate(self, one: int, other: int, choices_m: Floats) -> Floats:
        first, second = self.centres[sorted((one, other))]
        east, north = (second - first) / np.hypot(*(second - first))
        gates = (first + second) / 2 + choices_m[:, None] * (-north, east)
        sacred = [self.sacred(self._island.areas[area]) for area in (one, other)]
        return roomiest(gates, np.concatenate(sacred))

    def reach_m(self, area: Area) -> float:
        """All that an area's scenery is planned to hold lies within this of its centre."""
        farthest_gate = hypot(LONGEST_LINK * self._island.borders.area_width / 2, GATES_M[-1])
        return SPARE_M + max(
            farthest_gate,
            distance(area.centre, area.stone) + ROUND_STONE_M,
            distance(area.centre, area.clearing) + area.clearing_radius,
            *(distance(area.centre, bush) for bush in area.bushes),
        )

    def _facing_pairs(self) -> list[tuple[int, int]]:
        """Neighbours with no third area between their centres."""
        areas, longest = self._island.areas, LONGEST_LINK * self._island.borders.area_width
        pairs = []
        for one in areas:
            for other in (areas[each] for each in one.neighbours if each > one.id):
                apart = distance(one.centre, other.centre)
                thirds = (areas[each].centre for each in one.neighbours if each in other.neighbours)
                ways_round = (
                    hypot(distance(one.centre, c), distance(other.centre, c)) for c in thirds
                )
                if apart < min(longest, min(ways_round, default=longest)):
                    pairs.append((one.id, other.id))
        return pairs

    def _run_stream(self, area: int, beside: dict[int, list[int]]) -> None:
        northing = self.centres[:, 1]
        for _ in range(STREAM_RUN):
            lower = [other for other in beside[area] if self._takes_a_stream(other)]
            next_area = min(lower, key=lambda other: northing[other], default=area)
            if area in self.downstream or northing[area] - northing[next_area] < LEAST_FALL_M:
                return
            self.downstream[area] = next_area
            self.upstream[next_area].append(area)
            area = next_area

    def _takes_a_stream(self, area: int) -> bool:
        return area != HOME and recipe_of(self._island.areas[area]).setting != "spring"
