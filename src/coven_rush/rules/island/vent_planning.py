"""Lays a ring of vents round each runestone."""

from typing import Final

from coven_rush.content.tuning.twists import VentTuning
from coven_rush.rules.island.coast_and_border_warp import Terrain
from coven_rush.rules.island.geometry import ORIGIN, Point, distance, step_from
from coven_rush.rules.island.island import HOME, Area, RelicSite, Vent
from coven_rush.rules.island.lakes import Lake
from coven_rush.rules.maths import TAU
from coven_rush.rules.random_streams import RandomStream

TRIES: Final = 6
# Of the angle between two vents, by which each may stray to either side.
SWING_FRACTION: Final = 0.3
# Left between a vent's blast and all that it must spare.
MARGIN_M: Final = 3.0


class VentPlanner:
    def __init__(
        self, rng: RandomStream, tuning: VentTuning, terrain: Terrain, lakes: list[Lake]
    ) -> None:
        self.rng = rng
        self.tuning = tuning
        self.terrain = terrain
        self.lakes = lakes

    def plan(self, areas: list[Area], relics: list[RelicSite], meadow_radius: float) -> list[Vent]:
        """No blast reaches home, a runestone's or a legend's clearing, a bush or a relic."""
        vents: list[Vent] = []
        for area in areas[HOME + 1 :]:
            spared = [(ORIGIN, meadow_radius)] + [(relic.at, 0.0) for relic in relics]
            spared += [(vent.at, vent.radius) for vent in vents]
            for near in [area] + [areas[id] for id in area.neighbours]:
                spared.append((near.stone, near.stone_clearing_radius))
                spared.append((near.clearing, near.clearing_radius))
                spared += [(bush, 0.0) for bush in near.bushes]
            vents += self._ring_round(area, spared)
        return vents

    def _ring_round(self, area: Area, spared: list[tuple[Point, float]]) -> list[Vent]:
        """`spared` holds circles that no blast may touch, and gains each vent's."""
        rng, tuning = self.rng, self.tuning
        first_bearing, first_phase = rng.between(0.0, TAU), rng.fraction()
        turn = TAU / tuning.per_area * (1.0 if rng.chance(0.5) else -1.0)
        nearest = area.stone_clearing_radius + MARGIN_M + tuning.radius_m
        vents: list[Vent] = []
        for index in range(tuning.per_area):
            for _ in range(TRIES):
                swing = rng.between(-SWING_FRACTION, SWING_FRACTION)
                reach = nearest + rng.between(0.0, tuning.ring_width_m)
                place = step_from(area.stone, first_bearing + turn * (index + swing), reach)
                if self._fits(place, spared):
                    phase = (first_phase + index / tuning.per_area) % 1.0
                    vents.append(Vent(place, tuning.radius_m, phase))
                    spared.append((place, tuning.radius_m))
                    break
        return vents

    def _fits(self, place: Point, spared: list[tuple[Point, float]]) -> bool:
        room = self.tuning.radius_m + MARGIN_M
        if self.terrain.inland(place.x, place.y) < self.terrain.beach_width + room:
            return False
        if any(lake.covers(place.x, place.y) for lake in self.lakes):
            return False
        return all(distance(place, centre) >= radius + room for centre, radius in spared)
