"""An island as plain figures, so that a save outlives the planner that made it."""

from math import dist, sqrt
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import ContentName, DataRecord, Fraction
from coven_rush.content.tuning.island import MOST_LAKES_PER_AREA, MOST_ROCK_GROUPS
from coven_rush.content.tuning.twists import MOST_VENTS_PER_AREA, WIDEST_VENT_M
from coven_rush.content.world.shores import check_shore
from coven_rush.rules.island.area_lookup import Borders
from coven_rush.rules.island.coast import Coast, SeaRock
from coven_rush.rules.island.coast_and_border_warp import RIPPLE_SAMPLES, Terrain
from coven_rush.rules.island.coast_planning import MOST_ROCKS_TOGETHER
from coven_rush.rules.island.island import HOME, Area, Island, Point, RelicSite
from coven_rush.rules.island.lakes import SHORE_BEARINGS, Lake
from coven_rush.rules.island.vents import Vent

MAX_AREAS = 5_000
"""Not counting home."""
SPARE_WIDTHS = 8
"""The coast's radius is at most sqrt(number of areas) + this, measured in area widths."""
MOST_STRETCHED = 3
"""How many times as far out a shaped coast may reach."""
MIN_LAND_M = 50.0
"""The least land round the dancefloor, without which a search for dry ground might never end."""
MOST_SHORE_STEP_M = 100.0
"""From one point of a waterline to the next. Longer lines would be slow to measure from."""

ShoreCoordinate = Annotated[float, Meta(ge=-5_000, le=5_000)]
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
    radius: Annotated[float, Meta(gt=0, le=WIDEST_VENT_M)]
    phase: Fraction


class StoredRock(DataRecord):
    centre: tuple[ShoreCoordinate, ShoreCoordinate]
    radius: Annotated[float, Meta(ge=1, le=30)]


class StoredCoast(DataRecord):
    waterline: Annotated[
        list[tuple[ShoreCoordinate, ShoreCoordinate]], Meta(min_length=3, max_length=5_000)
    ]
    rocks: Annotated[list[StoredRock], Meta(max_length=MOST_ROCK_GROUPS * MOST_ROCKS_TOGETHER)]

    def __post_init__(self) -> None:
        line = self.waterline
        if any(dist(line[index - 1], at) > MOST_SHORE_STEP_M for index, at in enumerate(line)):
            raise ValueError("its waterline has a gap in it")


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
        widths = (sqrt(count) + SPARE_WIDTHS) * (1 if self.coast is None else MOST_STRETCHED)
        if self.coast_radius > self.area_width * widths:
            raise ValueError("its coast is too far out for its areas")
        if self._land_round_home() < MIN_LAND_M:
            raise ValueError("its dancefloor is in the sea")

    def _land_round_home(self) -> float:
        if self.coast is None:
            return Terrain(self.ripple, self.coast_radius, self.beach_width, None).inland(0.0, 0.0)
        line = self.coast.waterline
        # A line due east from home crosses the waterline an odd number of times.
        edges = zip(line, line[1:] + line[:1], strict=True)
        crossings = sum(
            (y > 0) != (to_y > 0) and (x * to_y - y * to_x > 0) == (to_y > 0)
            for (x, y), (to_x, to_y) in edges
        )
        return min(dist((0, 0), at) for at in line) if crossings % 2 else 0.0

    @property
    def species(self) -> set[str]:
        return {area.species for area in self.areas[HOME + 1 :]}


def stored_island(island: Island) -> StoredIsland:
    terrain = island.borders.terrain
    return StoredIsland(
        seed=island.seed,
        ripple=terrain.ripple,
        coast_radius=terrain.coast_radius,
        coast=None if terrain.coast is None else _stored_coast(terrain.coast),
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
    coast = None if stored.coast is None else _coast_from(stored.coast)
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


def _stored_coast(coast: Coast) -> StoredCoast:
    rocks = [StoredRock(_stored_point(rock.centre), rock.radius) for rock in coast.rocks]
    return StoredCoast([_stored_point(point) for point in coast.waterline], rocks)


def _coast_from(stored: StoredCoast) -> Coast:
    rocks = [SeaRock(Point(*rock.centre), rock.radius) for rock in stored.rocks]
    return Coast([Point(*place) for place in stored.waterline], rocks)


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
