"""Finds room in each area for its runestone, its legend's clearing, its bushes and any relic."""

from typing import Final

from coven_rush.content.tuning.island import CoastTuning, IslandTuning
from coven_rush.content.user_error import UserError
from coven_rush.rules.island.area_lookup import Borders
from coven_rush.rules.island.geometry import ORIGIN, Point, between, circle, distance, step_from
from coven_rush.rules.island.island import HOME, Area, RelicSite
from coven_rush.rules.maths import TAU, lerp
from coven_rush.rules.random_streams import RandomStream

TRIES: Final = 300
# Over this many misses a cramped area's clearing shrinks and its stone makes way.
TRIES_TO_SQUEEZE: Final = 40
# How far a stone stands from its area's centre, in area widths.
STONE_SHIFT: Final = 0.04
STONE_SHIFT_SQUEEZED: Final = 0.18
CLEARING_SLACK_M: Final = 15.0
# A circle is tested at a few points, so they are pushed out to cover the wiggles between them.
RIM: Final = circle(1.0, 10)
RIM_MARGIN_M: Final = 5.0
ELBOW_ROOM_M: Final = 8.0
# A bush by the stone stands at least this far outside its clearing, and within the tested margin.
HEDGE_GAP_M: Final = 1.5
# Of the even gap between two such bushes, by which each may be out of line.
HEDGE_JITTER: Final = 0.45


class LandmarkPlacer:
    def __init__(
        self, rng: RandomStream, borders: Borders, tuning: IslandTuning, coast: CoastTuning
    ) -> None:
        self.rng = rng
        self.borders = borders
        self.tuning = tuning
        self.coast = coast

    def lay_out(self, area_id: int, centre: Point, area_type: str, species: str) -> Area:
        stone, clearing, clearing_radius = self._stone_and_clearing(area_id, centre)
        area = Area(
            id=area_id,
            type=area_type,
            species=species,
            centre=centre,
            stone=stone,
            stone_clearing_radius=self.tuning.stone_clearing_radius_m,
            clearing=clearing,
            clearing_radius=clearing_radius,
            neighbours=self.borders.neighbours[area_id],
            bushes=[],
        )
        area.bushes = self._bushes_round_stone(area)
        while len(area.bushes) < self.tuning.bushes_per_area:
            area.bushes.append(self._free_spot(area))
        return area

    def bury_relics(self, areas: list[Area]) -> list[RelicSite]:
        """One at home, so that every player learns of them, and the rest anywhere."""
        kinds = list(self.tuning.relics)
        self.rng.shuffle(kinds)
        relics: list[RelicSite] = []
        for kind in kinds:
            at = self._spot_far_from(relics, areas) if relics else self._edge_of_home()
            relics.append(RelicSite(kind, at))
        return relics

    def _stone_and_clearing(self, area: int, centre: Point) -> tuple[Point, Point, float]:
        rng, tuning = self.rng, self.tuning
        wanted = rng.between(tuning.clearing_radius_min_m, tuning.clearing_radius_max_m)
        seaside = self._seaside_near(centre)
        for attempt in range(TRIES):
            squeeze = min(1.0, attempt / TRIES_TO_SQUEEZE)
            radius = lerp(wanted, tuning.clearing_radius_min_m, squeeze)
            bearing = rng.between(0.0, TAU)
            shift = rng.fraction() * lerp(STONE_SHIFT, STONE_SHIFT_SQUEEZED, squeeze)
            stone = step_from(
                between(seaside, centre, squeeze), bearing, -shift * tuning.area_width_m
            )
            # Never quite the least gap, which rounding could then undercut.
            slack = rng.between(1.0, lerp(CLEARING_SLACK_M, 1.0, squeeze))
            clearing = step_from(stone, bearing, tuning.clearing_gap_m + radius + slack)
            if (
                self._holds_circle(area, clearing, radius)
                and self._holds_circle(area, stone, tuning.stone_clearing_radius_m)
                and self.borders.terrain.is_dry_between(stone, clearing)
            ):
                return stone, clearing, radius
        raise UserError(
            "An area is too small for its runestone and its legend's clearing. "
            "Raise island.area_width_m, or lower island.clearing_gap_m or the clearings' radii."
        )

    def _seaside_near(self, centre: Point) -> Point:
        """As near the beach as a stone may stand or, if that is too far off, the centre itself."""
        terrain = self.borders.terrain
        room = terrain.beach_width + self.tuning.stone_clearing_radius_m + 2.0 * RIM_MARGIN_M
        spare = terrain.inland(centre.x, centre.y) - room
        if not 0.0 < spare < self.coast.stone_shift_m:
            return centre
        out_x, out_y = terrain.seaward(centre.x, centre.y)
        return Point(centre.x + out_x * spare, centre.y + out_y * spare)

    def _holds(self, area: int, x: float, y: float) -> bool:
        terrain = self.borders.terrain
        return self.borders.area_at(x, y) == area and terrain.inland(x, y) > terrain.beach_width

    def _holds_circle(self, area: int, middle: Point, radius: float) -> bool:
        reach = radius + RIM_MARGIN_M
        return all(
            self._holds(area, middle.x + reach * at.x, middle.y + reach * at.y) for at in RIM
        )

    def _bushes_round_stone(self, area: Area) -> list[Point]:
        """At the edge of its clearing, where the natives roam."""
        count = int(self.tuning.bushes_per_area * self.tuning.stone_bush_share)
        bushes: list[Point] = []
        for index in range(count):
            bearing = TAU * (index + self.rng.between(0.0, HEDGE_JITTER)) / count
            reach = area.stone_clearing_radius + self.rng.between(HEDGE_GAP_M, RIM_MARGIN_M)
            bushes.append(step_from(area.stone, bearing, reach))
        return bushes

    def _free_spot(self, area: Area) -> Point:
        """Somewhere in an area's woods, clear of all that is already there."""
        reach = self.tuning.area_width_m / 2.0
        for _ in range(TRIES):
            x = area.centre.x + self.rng.between(-reach, reach)
            y = area.centre.y + self.rng.between(-reach, reach)
            spot = Point(x, y)
            if (
                distance(spot, area.stone) > area.stone_clearing_radius + ELBOW_ROOM_M
                and distance(spot, area.clearing) > area.clearing_radius + ELBOW_ROOM_M
                and self._holds(area.id, x, y)
                and self.borders.terrain.is_dry_between(area.stone, spot)
                and all(distance(spot, bush) > ELBOW_ROOM_M for bush in area.bushes)
            ):
                return spot
        raise UserError(
            "An area is too small for its berry bushes. "
            "Raise island.area_width_m or lower island.bushes_per_area."
        )

    def _edge_of_home(self) -> Point:
        # Anywhere but north, where the treehouse would hide it.
        bearing = TAU * self.rng.between(0.15, 0.85)
        reach = 0.0
        edge = ORIGIN
        while self._holds(HOME, edge.x, edge.y):
            reach += 1.0
            edge = step_from(ORIGIN, bearing, reach)
        return step_from(ORIGIN, bearing, reach - self.tuning.home_relic_inset_m)

    def _spot_far_from(self, relics: list[RelicSite], areas: list[Area]) -> Point:
        for _ in range(TRIES):
            spot = self._free_spot(areas[1 + self.rng.below(len(areas) - 1)])
            if all(distance(spot, relic.at) >= self.tuning.relic_gap_m for relic in relics):
                return spot
        raise UserError("The relics do not fit on the island. Lower island.relic_gap_m.")
