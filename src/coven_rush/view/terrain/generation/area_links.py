"""Which neighbouring areas a footpath or a stream joins, and where it crosses their border."""

from collections import defaultdict
from math import hypot

import numpy as np

from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.geometry import distance
from coven_rush.rules.island.island import HOME, Area, Island
from coven_rush.view.terrain.generation.clearance_circles import Circles, as_array, clearest_point
from coven_rush.view.terrain.generation.scenery_kinds import recipe_of

MAX_LINK_LENGTH = 1.35
"""The farthest apart that two linked areas' centres may be, in area widths."""
STONE_SURROUNDS_M = 100.0
"""A set piece, its pond, the walls and a stream's end pool lie within this of the runestone."""
DRY_LINK_M = 30.0
"""A path or a stream winds, so the line between two linked centres keeps this far inland."""
PATH_CHANCE = 0.6
MAX_STREAM_LINKS = 2
"""The most borders that a stream crosses before it ends in a pool."""
MIN_FALL_M = 50.0
"""How much farther south the next area must be. Streams run only south, so none loops."""
CROSSING_OFFSETS_M = np.array([12.0, 21.0, 30.0])
"""Along the border from its middle: paths cross to one side and streams to the other."""
BERRY_CLEARANCE_M = 4.5
RELIC_CLEARANCE_M = 6.0
VENT_CLEARANCE_M = 1.5
RIM_CLEARANCE_M = 3.0
TREEHOUSE_CLEARANCE_M = 17.0
RING_CLEARANCE_M = 5.0
MARGIN_M = 8.0


class AreaLinks:
    def __init__(self, island: Island) -> None:
        self._island = island
        self.centres = np.array([as_array(area.centre) for area in island.areas])
        self.paths: dict[int, list[int]] = defaultdict(list)
        self.upstream: dict[int, list[int]] = defaultdict(list)
        self.downstream: dict[int, int] = {}

        adjacent_pairs = self._adjacent_pairs()
        roll = seeded_rng("paths", island.seed).random(len(adjacent_pairs))
        adjacent: dict[int, list[int]] = defaultdict(list)
        for pair, has_path in zip(adjacent_pairs, (roll < PATH_CHANCE).tolist(), strict=True):
            for one, other in (pair, pair[::-1]):
                adjacent[one].append(other)
                if has_path or HOME in pair:
                    self.paths[one].append(other)
        for area in island.areas[1:]:
            if recipe_of(area).water.stream_m:
                self._route_stream(area.id, adjacent)

    def reserved_ground(self, area: Area) -> Circles:
        """Ground that play needs, kept free of water and big props. The stone or ring is first."""
        island = self._island
        if area.id == HOME:
            treehouse = (island.treehouse.x, island.treehouse.y, TREEHOUSE_CLEARANCE_M)
            rows = [(0.0, 0.0, island.ring_radius + RING_CLEARANCE_M), treehouse]
        else:
            clearing = (area.clearing.x, area.clearing.y, area.clearing_radius + RIM_CLEARANCE_M)
            rows = [(area.stone.x, area.stone.y, area.stone_clearing_radius), clearing]
        rows += [(bush.x, bush.y, BERRY_CLEARANCE_M) for bush in area.bushes]
        rows += [(relic.at.x, relic.at.y, RELIC_CLEARANCE_M) for relic in island.relics]
        return np.concatenate([np.array(rows), self.vent_circles(area)])

    def vent_circles(self, area: Area) -> Circles:
        """The ground that the vents round its runestone blast."""
        vents = self._island.vents_near(area.stone.x, area.stone.y, STONE_SURROUNDS_M / 2)
        rows = [(vent.at.x, vent.at.y, vent.radius + VENT_CLEARANCE_M) for vent in vents]
        return np.array(rows).reshape(-1, 3)

    def path_crossing(self, one: int, other: int) -> Floats:
        return self._border_crossing(one, other, CROSSING_OFFSETS_M)

    def stream_crossing(self, one: int, other: int) -> Floats:
        return self._border_crossing(one, other, -CROSSING_OFFSETS_M)

    def _border_crossing(self, one: int, other: int, choices_m: Floats) -> Floats:
        first, second = self.centres[sorted((one, other))]
        east, north = (second - first) / np.hypot(*(second - first))
        border_points = (first + second) / 2 + choices_m[:, None] * (-north, east)
        reserved = [self.reserved_ground(self._island.areas[area]) for area in (one, other)]
        return clearest_point(border_points, np.concatenate(reserved))

    def reach_m(self, area: Area) -> float:
        """All of an area's planned scenery lies within this distance of its centre."""
        farthest_crossing = hypot(
            MAX_LINK_LENGTH * self._island.borders.area_width / 2, CROSSING_OFFSETS_M[-1]
        )
        return MARGIN_M + max(
            farthest_crossing,
            distance(area.centre, area.stone) + STONE_SURROUNDS_M,
            distance(area.centre, area.clearing) + area.clearing_radius,
            *(distance(area.centre, bush) for bush in area.bushes),
        )

    def _adjacent_pairs(self) -> list[tuple[int, int]]:
        """Neighbours with no third area, and no sea, between their centres."""
        areas, longest = self._island.areas, MAX_LINK_LENGTH * self._island.borders.area_width
        pairs = []
        for one in areas:
            for other in (areas[each] for each in one.neighbours if each > one.id):
                apart = distance(one.centre, other.centre)
                thirds = (areas[each].centre for each in one.neighbours if each in other.neighbours)
                detours = (
                    hypot(distance(one.centre, c), distance(other.centre, c)) for c in thirds
                )
                dry = self._island.is_dry_between(one.centre, other.centre, DRY_LINK_M)
                if dry and apart < min(longest, min(detours, default=longest)):
                    pairs.append((one.id, other.id))
        return pairs

    def _route_stream(self, area: int, adjacent: dict[int, list[int]]) -> None:
        northing = self.centres[:, 1]
        for _ in range(MAX_STREAM_LINKS):
            lower = [other for other in adjacent[area] if self._can_flow(area, other)]
            next_area = min(lower, key=lambda other: northing[other], default=area)
            if area in self.downstream or northing[area] - northing[next_area] < MIN_FALL_M:
                return
            self.downstream[area] = next_area
            self.upstream[next_area].append(area)
            area = next_area

    def _can_flow(self, upper: int, lower: int) -> bool:
        source, below = (recipe_of(self._island.areas[area]) for area in (upper, lower))
        return lower != HOME and below.setting != "spring" and below.water.fill == source.water.fill
