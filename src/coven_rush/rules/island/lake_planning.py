"""Lays lakes across the ways to each runestone, and keeps them off the ground that must be dry."""

from math import floor, sqrt
from typing import Final

from coven_rush.content.tuning.island import LakeTuning
from coven_rush.rules.island.coast_and_border_warp import Terrain
from coven_rush.rules.island.geometry import Point, PointGrid, circle, distance, step_from
from coven_rush.rules.island.island import HOME, Area, RelicSite
from coven_rush.rules.island.lakes import SHORE_BEARINGS, Lake
from coven_rush.rules.maths import TAU, atan2, sin
from coven_rush.rules.random_streams import RandomStream

BEARINGS: Final = circle(1.0, SHORE_BEARINGS)
GRID_CELL_M: Final = 64.0
CENTRE_TRIES: Final = 8
# How far a lake's centre may lie to either side of its way, in radians.
SWING: Final = 0.4
# From the stone's clearing to the centre, in radii. Under 1, the water laps round the clearing.
NEAREST_CENTRE: Final = 0.55
FARTHEST_CENTRE: Final = 0.85
# Where the nearest shore would be nearer than this fraction of the radius, no lake is laid.
LEAST_ROOM: Final = 0.25
# The waves that bend a shore, each as its count round the lake and its height in radii.
SHORE_WAVES: Final = ((2, 0.16), (3, 0.13), (5, 0.08), (8, 0.04))
LARGEST_RADII: Final = 1.5
# The most by which the shore may recede from one bearing to the next, so that no bay is a slit.
STEEPEST: Final = 1.18
ROUNDING_PASSES: Final = 3
COAST_STEP_M: Final = 3.0
# Few digits keep a save small.
SHORE_STEPS_PER_M: Final = 8


class DryGround:
    def __init__(self, centre: Point, radius: float) -> None:
        self.centre = centre
        self.radius = radius

    def met_after(self, start: Point, heading: Point, most: float) -> float:
        """Metres from a place outside it to its edge, along a unit vector, or `most` if less."""
        east, north = self.centre.x - start.x, self.centre.y - start.y
        along = east * heading.x + north * heading.y
        aside = east * heading.y - north * heading.x
        if along <= 0.0 or abs(aside) >= self.radius:
            return most
        return min(most, along - sqrt(self.radius * self.radius - aside * aside))


class LakePlanner:
    def __init__(
        self,
        rng: RandomStream,
        tuning: LakeTuning,
        terrain: Terrain,
        areas: list[Area],
        relics: list[RelicSite],
        meadow_radius: float,
    ) -> None:
        self.rng = rng
        self.terrain = terrain
        self.areas = areas
        self.tuning = tuning
        self.dry = _dry_ground(areas, relics, tuning.bank_m, meadow_radius)
        self.widest_dry = max([ground.radius for ground in self.dry])
        self.dry_grid = PointGrid(GRID_CELL_M)
        for index, ground in enumerate(self.dry):
            self.dry_grid.add(index, ground.centre)

    def plan(self, route: list[int], lines: int) -> list[Lake]:
        lakes: list[Lake] = []
        for index, id in enumerate(route):
            before = HOME if index < lines else route[index - lines]
            lakes += self._lakes_round(self.areas[id], before)
        return lakes

    def _lakes_round(self, area: Area, before: int) -> list[Lake]:
        """Guards come from the stone before, and gatecrashers from next door."""
        others = [id for id in area.neighbours if id != before]
        self.rng.shuffle(others)
        lakes: list[Lake] = []
        for id in [before, *others]:
            if len(lakes) < self.tuning.per_area:
                lake = self._lake_toward(area, self.areas[id].stone)
                if lake is not None:
                    lakes.append(lake)
        return lakes

    def _lake_toward(self, area: Area, place: Point) -> Lake | None:
        radius, stone = self.tuning.radius_m, area.stone
        way = atan2(place.x - stone.x, place.y - stone.y)
        reach = area.stone_clearing_radius + radius * (FARTHEST_CENTRE + LARGEST_RADII)
        near = [self.dry[index] for index in self.dry_grid.near(stone, reach + self.widest_dry)]
        best, most_room = stone, 0.0
        for _ in range(CENTRE_TRIES):
            beyond = radius * self.rng.between(NEAREST_CENTRE, FARTHEST_CENTRE)
            bearing = way + self.rng.between(-SWING, SWING)
            centre = step_from(stone, bearing, area.stone_clearing_radius + beyond)
            room = min([distance(centre, ground.centre) - ground.radius for ground in near])
            room = min(room, self._from_beach(centre.x, centre.y))
            if room > most_room:
                best, most_room = centre, room
        return Lake(best, self._shore(best, near)) if most_room >= radius * LEAST_ROOM else None

    def _shore(self, centre: Point, dry: list[DryGround]) -> list[float]:
        shore = self._free_shore()
        widest = max(shore)
        near = [one for one in dry if distance(centre, one.centre) < widest + one.radius]
        for index, heading in enumerate(BEARINGS):
            reach = shore[index]
            for ground in near:
                reach = ground.met_after(centre, heading, reach)
            while reach > COAST_STEP_M and not self._short_of_beach(centre, heading, reach):
                reach -= COAST_STEP_M
            shore[index] = reach
        _round_off(shore)
        return [floor(reach * SHORE_STEPS_PER_M) / SHORE_STEPS_PER_M for reach in shore]

    def _free_shore(self) -> list[float]:
        """As it would be with nothing in its way."""
        radius = self.tuning.radius_m
        shore = [radius] * SHORE_BEARINGS
        for count, height in SHORE_WAVES:
            phase = self.rng.between(0.0, TAU)
            for index in range(SHORE_BEARINGS):
                shore[index] += radius * height * sin(phase + TAU * count * index / SHORE_BEARINGS)
        return shore

    def _short_of_beach(self, start: Point, heading: Point, reach: float) -> bool:
        return self._from_beach(start.x + heading.x * reach, start.y + heading.y * reach) > 0.0

    def _from_beach(self, x: float, y: float) -> float:
        return self.terrain.inland(x, y) - self.terrain.beach_width - self.tuning.bank_m


def _dry_ground(
    areas: list[Area], relics: list[RelicSite], bank: float, meadow_radius: float
) -> list[DryGround]:
    dry = [DryGround(areas[HOME].stone, meadow_radius)]
    dry += [DryGround(relic.at, bank) for relic in relics]
    for area in areas[HOME + 1 :]:
        dry.append(DryGround(area.stone, area.stone_clearing_radius))
        dry.append(DryGround(area.clearing, area.clearing_radius + bank))
        dry += [DryGround(bush, bank) for bush in area.bushes]
    return dry


def _round_off(shore: list[float]) -> None:
    """Takes off its spikes and corners. It only ever takes water away, so the dry stays dry."""
    count = len(shore)
    for turn in range(2 * count):
        index = turn % count
        shore[index] = min(shore[index], shore[index - 1] * STEEPEST)
        shore[-index - 1] = min(shore[-index - 1], shore[-index] * STEEPEST)
    for _ in range(ROUNDING_PASSES):
        last = shore.copy()
        for index in range(count):
            blurred = (last[index - 1] + 2.0 * last[index] + last[(index + 1) % count]) / 4.0
            shore[index] = min(last[index], blurred)
