"""An island as plain figures, so that a save outlives the planner that made it."""

from math import isclose, sqrt
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import ContentName, DataRecord, Fraction
from coven_rush.content.tuning.island import MOST_LAKES_PER_AREA
from coven_rush.content.tuning.twists import MOST_VENTS_PER_AREA, VentRadius
from coven_rush.content.world.shores import check_shore
from coven_rush.rules.island.area_lookup import Borders
from coven_rush.rules.island.coast_and_border_warp import RIPPLE_SAMPLES, Terrain
from coven_rush.rules.island.generation import MOST_SEARCHED_AREAS
from coven_rush.rules.island.island import HOME, Area, Island, Point, RelicSite, Vent
from coven_rush.rules.island.lakes import SHORE_BEARINGS, Lake
from coven_rush.storage.nights.stored_coast import StoredCoast, coast_from, stored_coast

MAX_AREAS = 5_000
"""Not counting home."""
SPARE_WIDTHS = 8
"""A round coast's radius is at most sqrt(number of areas) + this, measured in area widths."""
MIN_LAND_M = 50.0
"""The least land round the dancefloor, without which a search for dry ground might never end."""

StoredCoordinate = Annotated[float, Meta(ge=-100_000, le=100_000)]
StoredRadius = Annotated[float, Meta(ge=0, le=200)]
StoredPoint = tuple[StoredCoordinate, StoredCoordinate]
AreaId = Annotated[int, Meta(ge=0, le=MAX_AREAS)]


class StoredArea(DataRecord):
    type: ContentName
    species: str
    centre: StoredPoint
    stone: StoredPoint
    stone_clearing_radius: StoredRadius
    clearing: StoredPoint
    clearing_radius: StoredRadius
    neighbours: Annotated[list[AreaId], Meta(min_length=1, max_length=100)]
    bushes: Annotated[list[StoredPoint], Meta(max_length=100)]


class StoredRelic(DataRecord):
    kind: ContentName
    at: StoredPoint


class StoredLake(DataRecord):
    centre: StoredPoint
    shore: Annotated[
        list[Annotated[float, Meta(gt=0, le=100)]],
        Meta(min_length=SHORE_BEARINGS, max_length=SHORE_BEARINGS),
    ]


class StoredVent(DataRecord):
    at: StoredPoint
    radius: VentRadius
    phase: Fraction


class StoredIsland(DataRecord):
    seed: Annotated[int, Meta(ge=0)]
    ripple: Annotated[
        list[Annotated[float, Meta(ge=-100, le=100)]],
        Meta(min_length=RIPPLE_SAMPLES, max_length=RIPPLE_SAMPLES),
    ]
    coast_radius: Annotated[float, Meta(ge=1, le=100_000)]
    coast: StoredCoast | None
    """None on a round island."""
    shore: ContentName
    beach_width: StoredRadius
    area_width: Annotated[float, Meta(ge=80, le=1_000)]
    areas: list[StoredArea]
    """In order of id, starting with home."""
    route: Annotated[list[AreaId], Meta(min_length=1)]
    departure: Annotated[list[StoredPoint], Meta(min_length=2, max_length=10_000)]
    second_departure: Annotated[list[StoredPoint], Meta(max_length=10_000)]
    relics: Annotated[list[StoredRelic], Meta(max_length=100)]
    floor_radius: Annotated[float, Meta(ge=1, le=200)]
    ring_radius: Annotated[float, Meta(ge=1, le=200)]
    ring: Annotated[list[StoredPoint], Meta(min_length=2, max_length=100)]
    treehouse: StoredPoint
    lakes: list[StoredLake]
    frozen: bool
    vents: list[StoredVent]

    def __post_init__(self) -> None:
        check_shore(self.shore)
        count = len(self.areas)
        if count > 1 + MAX_AREAS:
            raise ValueError(f"it has more than the limit of {MAX_AREAS:,} areas")
        if len(self.lakes) > MOST_LAKES_PER_AREA * count:
            raise ValueError(f"it has more than {MOST_LAKES_PER_AREA} lakes for each area")
        if len(self.vents) > MOST_VENTS_PER_AREA * count:
            raise ValueError(f"it has more than {MOST_VENTS_PER_AREA} vents for each area")
        if sorted(self.route) != list(range(1, count)):
            raise ValueError("its route does not take each area once")
        if any(other >= count for area in self.areas for other in area.neighbours):
            raise ValueError("an area's neighbour is not on the island")
        if len(self.second_departure) == 1:
            raise ValueError("its second ley line leads nowhere")
        if self.coast is None:
            self._check_round_coast()
        else:
            self._check_shaped_coast(self.coast)

    def _check_round_coast(self) -> None:
        if self.coast_radius > self.area_width * (sqrt(len(self.areas)) + SPARE_WIDTHS):
            raise ValueError("its coast is too far out for its areas")
        terrain = Terrain(self.ripple, self.coast_radius, self.beach_width, None)
        if terrain.inland(0.0, 0.0) < MIN_LAND_M:
            raise ValueError("its dancefloor is in the sea")

    def _check_shaped_coast(self, coast: StoredCoast) -> None:
        if len(self.areas) > 1 + MOST_SEARCHED_AREAS:
            raise ValueError(f"it has a shaped coast and more than {MOST_SEARCHED_AREAS} areas")
        reaches = coast.distances_from_home()
        if min(reaches) < MIN_LAND_M or not coast.encloses((0.0, 0.0)):
            raise ValueError("its dancefloor is in the sea")
        if not isclose(self.coast_radius, max(reaches)):
            raise ValueError("its coast_radius does not match its waterline")
        if not all(coast.encloses(area.stone) for area in self.areas):
            raise ValueError("one of its runestones is in the sea")
        if not all(coast.encloses(vent.at) for vent in self.vents):
            raise ValueError("one of its vents is in the sea")

    @property
    def species(self) -> set[str]:
        return {area.species for area in self.areas[HOME + 1 :]}


def stored_island(island: Island) -> StoredIsland:
    terrain = island.borders.terrain
    return StoredIsland(
        seed=island.seed,
        ripple=terrain.ripple,
        coast_radius=terrain.coast_radius,
        coast=None if terrain.coast is None else stored_coast(terrain.coast),
        shore=island.shore,
        beach_width=terrain.beach_width,
        area_width=island.borders.area_width,
        areas=[_stored_area(area) for area in island.areas],
        route=island.route,
        departure=[_stored_point(point) for point in island.departure],
        second_departure=[_stored_point(point) for point in island.second_departure],
        relics=[StoredRelic(relic.kind, _stored_point(relic.at)) for relic in island.relics],
        floor_radius=island.floor_radius,
        ring_radius=island.ring_radius,
        ring=[_stored_point(stone) for stone in island.ring],
        treehouse=_stored_point(island.treehouse),
        lakes=[StoredLake(_stored_point(lake.centre), lake.shore) for lake in island.lakes],
        frozen=island.frozen,
        vents=[StoredVent(_stored_point(it.at), it.radius, it.phase) for it in island.vents],
    )


def island_from(stored: StoredIsland) -> Island:
    areas = [_area_from(id, area) for id, area in enumerate(stored.areas)]
    coast = None if stored.coast is None else coast_from(stored.coast)
    borders = Borders(
        Terrain(stored.ripple, stored.coast_radius, stored.beach_width, coast),
        centres=[area.centre for area in areas],
        area_width=stored.area_width,
        neighbours=[area.neighbours for area in areas],
    )
    return Island(
        seed=stored.seed,
        borders=borders,
        shore=stored.shore,
        areas=areas,
        route=stored.route,
        departure=[Point(*place) for place in stored.departure],
        second_departure=[Point(*place) for place in stored.second_departure],
        relics=[RelicSite(relic.kind, Point(*relic.at)) for relic in stored.relics],
        floor_radius=stored.floor_radius,
        ring_radius=stored.ring_radius,
        ring=[Point(*stone) for stone in stored.ring],
        treehouse=Point(*stored.treehouse),
        lakes=[Lake(Point(*lake.centre), lake.shore) for lake in stored.lakes],
        frozen=stored.frozen,
        vents=[Vent(Point(*vent.at), vent.radius, vent.phase) for vent in stored.vents],
    )


def _stored_point(point: Point) -> StoredPoint:
    return point.x, point.y


def _stored_area(area: Area) -> StoredArea:
    return StoredArea(
        type=area.type,
        species=area.species,
        centre=_stored_point(area.centre),
        stone=_stored_point(area.stone),
        stone_clearing_radius=area.stone_clearing_radius,
        clearing=_stored_point(area.clearing),
        clearing_radius=area.clearing_radius,
        neighbours=area.neighbours,
        bushes=[_stored_point(bush) for bush in area.bushes],
    )


def _area_from(id: int, stored: StoredArea) -> Area:
    return Area(
        id=id,
        type=stored.type,
        species=stored.species,
        centre=Point(*stored.centre),
        stone=Point(*stored.stone),
        stone_clearing_radius=stored.stone_clearing_radius,
        clearing=Point(*stored.clearing),
        clearing_radius=stored.clearing_radius,
        neighbours=stored.neighbours,
        bushes=[Point(*bush) for bush in stored.bushes],
    )
