"""Plans a whole island from a seed."""

from contextlib import suppress
from typing import Final

from coven_rush.content.tuning.island import HomeTuning, IslandTuning, RouteTuning
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.user_error import UserError
from coven_rush.rules.island.area_lookup import Borders
from coven_rush.rules.island.centres import deal_types, scatter_centres, settled_radius
from coven_rush.rules.island.coast_and_border_warp import Terrain, roll_ripple
from coven_rush.rules.island.coast_planning import plan_coast
from coven_rush.rules.island.geometry import ORIGIN, Point, bearing_of, circle, distance, step_from
from coven_rush.rules.island.island import HOME, Area, Island, Vent
from coven_rush.rules.island.lake_planning import LakePlanner
from coven_rush.rules.island.lakes import Lake
from coven_rush.rules.island.landmarks import LandmarkPlacer
from coven_rush.rules.island.route import RoutePlanner
from coven_rush.rules.island.route_departure_curve import departure_to, side_departure_to
from coven_rush.rules.island.route_spiral import RouteStone
from coven_rush.rules.island.vent_planning import VentPlanner
from coven_rush.rules.maths import TAU
from coven_rush.rules.random_streams import random_stream

# From due north, where the treehouse is, to each of home's bushes in turn.
HOME_BUSH_BEARING: Final = TAU / 11.0
# A shaped coast, or two ley lines, may leave no room. The island is then dealt afresh.
MOST_DEALS: Final = 40
DEAL_STRIDE: Final = 1_000_003
# Beyond these, measuring a coast and searching for a route would take many seconds.
MOST_SEARCHED_AREAS: Final = 64
MOST_SHAPED_RADIUS_M: Final = 1_000.0


def plan_island(seed: int, tuning: Tuning, species_by_type: dict[str, str]) -> Island:
    _check_knobs_agree(tuning.island, tuning.home, tuning.route)
    _check_size(tuning)
    spare_deals = MOST_DEALS - 1 if tuning.coast.shaped or tuning.route.lines > 1 else 0
    for deal in range(spare_deals):
        with suppress(UserError):
            return _deal_island(seed, deal, tuning, species_by_type)
    return _deal_island(seed, spare_deals, tuning, species_by_type)


def _deal_island(seed: int, deal: int, tuning: Tuning, species_by_type: dict[str, str]) -> Island:
    island, home, route, lakes = tuning.island, tuning.home, tuning.route, tuning.lakes
    deal_seed = seed + deal * DEAL_STRIDE
    terrain = _plan_terrain(deal_seed, tuning)
    rng = random_stream(deal_seed, "centres")
    centres = scatter_centres(rng, terrain, island, home.meadow_radius_m)
    borders = Borders(terrain, centres, island.area_width_m)
    rng = random_stream(deal_seed, "types")
    types = deal_types(rng, borders.neighbours, sorted(species_by_type))
    placer = LandmarkPlacer(random_stream(deal_seed, "landmarks"), borders, island, tuning.coast)
    areas = [_home_area(home, borders)]
    for area in range(1, len(centres)):
        areas.append(placer.lay_out(area, centres[area], types[area], species_by_type[types[area]]))
    unordered = [_stone_of(area) for area in areas[1:]]
    stones = RoutePlanner(deal_seed, terrain.coast, home, route).plan(unordered)
    if route.lines == 1:
        departure, second = departure_to(stones[0], home, route.ring_clearance_m), []
    else:
        departure, second = side_departure_to(stones[0], home), side_departure_to(stones[1], home)
    order = [stone.area for stone in stones]
    relics = placer.bury_relics(areas)
    waters: list[Lake] = []
    if lakes.per_area > 0:
        rng = random_stream(deal_seed, "lakes")
        lake_planner = LakePlanner(rng, lakes, terrain, areas, relics, home.meadow_radius_m)
        waters = lake_planner.plan(order, route.lines)
    vents: list[Vent] = []
    if tuning.vents.per_area > 0:
        vent_planner = VentPlanner(random_stream(deal_seed, "vents"), tuning.vents, terrain, waters)
        vents = vent_planner.plan(areas, relics, home.meadow_radius_m)
    return Island(
        seed=seed,
        borders=borders,
        shore=tuning.coast.shore,
        areas=areas,
        route=order,
        departure=departure,
        second_departure=second,
        relics=relics,
        floor_radius=home.floor_radius_m,
        ring_radius=home.ring_radius_m,
        ring=circle(home.ring_radius_m, home.ring_stones),
        treehouse=Point(0.0, home.treehouse_north_m),
        lakes=waters,
        frozen=lakes.frozen,
        vents=vents,
    )


def _plan_terrain(deal_seed: int, tuning: Tuning) -> Terrain:
    island = tuning.island
    ripple = roll_ripple(random_stream(deal_seed, "terrain"), island.border_wiggle_m)
    radius = settled_radius(island) + island.coast_margin_m
    if not tuning.coast.shaped:
        return Terrain(ripple, radius, island.beach_width_m, None)
    home_radius = tuning.home.meadow_radius_m + island.beach_width_m
    coast = plan_coast(random_stream(deal_seed, "coast"), tuning.coast, radius, home_radius)
    return Terrain(ripple, coast.radius, island.beach_width_m, coast)


def _home_area(home: HomeTuning, borders: Borders) -> Area:
    return Area(
        id=HOME,
        type="home",
        species="",
        centre=ORIGIN,
        stone=ORIGIN,
        stone_clearing_radius=home.ring_radius_m,
        clearing=ORIGIN,
        clearing_radius=0.0,
        neighbours=borders.neighbours[HOME],
        bushes=[_home_bush(home, index) for index in range(home.bushes)],
    )


def _home_bush(home: HomeTuning, index: int) -> Point:
    return step_from(ORIGIN, HOME_BUSH_BEARING * (index + 1), home.treehouse_north_m)


def _stone_of(area: Area) -> RouteStone:
    return RouteStone(area.id, area.stone, bearing_of(area.stone), distance(ORIGIN, area.stone))


def _check_size(tuning: Tuning) -> None:
    shaped = tuning.coast.shaped
    if (shaped or tuning.route.lines > 1) and tuning.island.areas > MOST_SEARCHED_AREAS:
        knob = "coast.shaped" if shaped else "route.lines = 2"
        raise UserError(f"With {knob}, island.areas must be at most {MOST_SEARCHED_AREAS}.")
    if shaped and settled_radius(tuning.island) > MOST_SHAPED_RADIUS_M:
        raise UserError("The island is too large for coast.shaped. Lower island.area_width_m.")


def _check_knobs_agree(island: IslandTuning, home: HomeTuning, route: RouteTuning) -> None:
    if island.clearing_radius_min_m > island.clearing_radius_max_m:
        raise UserError(
            "island.clearing_radius_min_m must not exceed island.clearing_radius_max_m."
        )
    if route.rings_min > route.rings_max:
        raise UserError("route.rings_min must not exceed route.rings_max.")
    if home.floor_radius_m >= home.ring_radius_m:
        raise UserError("home.floor_radius_m must be less than home.ring_radius_m.")
    nearest = home.ring_radius_m + route.ring_clearance_m + home.treehouse_radius_m
    if home.treehouse_north_m <= nearest:
        raise UserError(
            "The ley line cannot pass between the ring and the treehouse. "
            f"Raise home.treehouse_north_m above {nearest:g}."
        )
    farthest = home.treehouse_north_m + home.treehouse_radius_m
    if home.meadow_radius_m < farthest:
        raise UserError(
            f"The treehouse is outside home. Raise home.meadow_radius_m to {farthest:g}."
        )
