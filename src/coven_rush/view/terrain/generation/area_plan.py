"""The plan of one area: where its set piece, glades, water and footpaths lie."""

from dataclasses import dataclass
from math import copysign, tau

import numpy as np

from coven_rush.content.world.area_recipes import AreaRecipe
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.island import HOME, Area, Island
from coven_rush.view.terrain.generation.area_links import AreaLinks
from coven_rush.view.terrain.generation.clearance_circles import (
    NO_CIRCLES,
    Circles,
    as_array,
    circles,
    clearance_at,
    ring_offsets,
)
from coven_rush.view.terrain.generation.footpaths import lay_footpaths
from coven_rush.view.terrain.generation.lake_shores import lake_shores, shore_points
from coven_rush.view.terrain.generation.ponds_and_streams import WaterPlan, plan_water, pond_behind
from coven_rush.view.terrain.generation.scenery_kinds import recipe_of
from coven_rush.view.terrain.generation.shoreline import shoreline_of
from coven_rush.view.terrain.generation.winding_lines import distance_to_segments, segments_of

PIECE_FROM_STONE_M = (29.0, 37.0)
"""Near enough that whoever comes for the runestone sees it, and clear of any siege."""
PIECE_CLEARANCE_M = 7.0
PIECE_GLADE_M = 11.0
ENOUGH_CLEARANCE_M = 3.0
ENOUGH_INSET_M = 45.0
"""A set piece should be this far inside its area, so that the trees behind it are the area's."""
PREFERENCE_SCALE_M = 40.0
"""A place must be this much better positioned to be worth a metre less of clearance."""
JUNCTION_M = np.array([14.0, -12.0])
"""The footpaths' junction, from the set piece: toward the runestone's side, and north."""
BELOW_CROSSING_M = np.array([0.0, -8.0])
JUNCTION_CLEARANCE_M = 5.0
STONE_GLADE_MARGIN_M = 3.0
MEADOW_MARGIN_M = 14.0
STONE_CLEARANCE_M = 5.0
PATH_CLEARANCE_M = 2.5
SCATTER_RADIUS_M = 85.0
MIN_POOL_M = 3.0
BORDER_CLEARANCE_M = 8.0
GLADE_M = (9.0, 15.0)
WATERSIDE = {"pond": (3.0, (9.0, 6.0)), "stream": (4.0, (0.0, 10.0)), "spring": (-1.0, (0.0, -8.0))}
"""By setting, how far into a lake a set piece stands, and the way from it to open water."""
WATERSIDE_FROM_STONE_M = (26.0, 70.0)
WATERSIDE_DEPTH_M = 12.0
"""Water this far from the shore is as open as a set piece needs."""
METRES_WALKED_PER_DEPTH = 8.0


@dataclass(frozen=True)
class AreaPlan:
    area: Area
    recipe: AreaRecipe
    set_piece: Floats
    reserved: Circles
    glades: Circles
    """No tree stands in a glade, or hides one."""
    ponds: Circles
    streams: Floats
    paths: Floats
    """Rows of segments, as is `streams`."""
    forks: Floats


def plan_area(island: Island, links: AreaLinks, area: Area) -> AreaPlan:
    recipe, reserved = recipe_of(area), links.reserved_ground(area)
    rng = seeded_rng("site", island.seed, area.id)
    place = _choose_set_piece_place(island, area, reserved, rng)
    piece = circles(place, PIECE_CLEARANCE_M)
    junction = place + JUNCTION_M * (copysign(1, area.stone.x - place[0]), 1)
    keep_clear = np.concatenate([piece, circles(junction, JUNCTION_CLEARANCE_M)])
    # Where lakes change the play, no other water is drawn, since it would seem to do so too.
    water = WaterPlan(NO_CIRCLES, [])
    if not island.lakes:
        water = plan_water(area, recipe, keep_clear, links, rng)
    ponds, stream_lines = water
    streams = segments_of(stream_lines)

    obstacles = np.concatenate([reserved, piece, ponds])
    obstacles[:, 2] += PATH_CLEARANCE_M
    obstacles[0, 2] = STONE_CLEARANCE_M
    if recipe.setting == "stream":
        # The set piece is a crossing of its own, so the paths' bridge keeps its distance.
        below = place + BELOW_CROSSING_M
        obstacles = np.concatenate([obstacles, circles(below, PIECE_GLADE_M)])
    border_points = [links.path_crossing(area.id, other) for other in links.paths[area.id]]
    starts = [
        border_point * island.ring_radius / np.hypot(*border_point) if area.id == HOME else junction
        for border_point in border_points
    ]
    paths, forks = lay_footpaths(starts, border_points, obstacles, streams, rng)

    pool_count = 0 if island.lakes else recipe.water.pools
    pools = _scatter_circles(area, pool_count, (MIN_POOL_M, recipe.water.pool_m), rng)
    clearance = clearance_at(pools[:, :2], np.concatenate([reserved, piece]))
    clearance = np.minimum(clearance, distance_to_segments(pools[:, :2], paths))
    pools[:, 2] = np.minimum(pools[:, 2], clearance - PATH_CLEARANCE_M)
    if recipe.water.fill != "water":
        # It must not run into a neighbour's water.
        inside_m = [-island.past_border(area.id, x, y) for x, y, _ in pools.tolist()]
        pools[:, 2] = np.minimum(pools[:, 2], np.array(inside_m) - BORDER_CLEARANCE_M)
    in_area = np.array([island.area_at(x, y) == area.id for x, y, _ in pools.tolist()], np.bool_)
    pools = pools[in_area & (pools[:, 2] >= MIN_POOL_M)]

    glades = [reserved[:2], ponds, _scatter_circles(area, recipe.layout.glades, GLADE_M, rng)]
    glades.append(links.vent_circles(area))
    if recipe.set_piece:
        glades.append(circles(place, PIECE_GLADE_M))
    open_ground = np.concatenate(glades)
    open_ground[0, 2] += MEADOW_MARGIN_M if area.id == HOME else STONE_GLADE_MARGIN_M
    return AreaPlan(
        area=area,
        recipe=recipe,
        set_piece=place,
        forks=forks,
        reserved=reserved,
        glades=open_ground,
        ponds=np.concatenate([ponds, pools]),
        streams=streams,
        paths=paths,
    )


def set_piece_place(island: Island, area: Area) -> tuple[float, float]:
    x, y = plan_area(island, AreaLinks(island), area).set_piece.tolist()
    return x, y


def _choose_set_piece_place(
    island: Island, area: Area, reserved: Circles, rng: np.random.Generator
) -> Floats:
    """Prefers clearance first, then being well inside the area and beside or behind the stone."""
    if (waterside := _place_by_a_lake(island, area, reserved)) is not None:
        return waterside
    angle = rng.uniform(0, tau)
    beyond_m = reserved[0, 2] - area.stone_clearing_radius if area.id == HOME else 0.0
    offsets = np.concatenate(
        [ring_offsets(16, away + beyond_m, angle) for away in PIECE_FROM_STONE_M]
    )
    places = as_array(area.stone) + offsets
    pond = NO_CIRCLES if island.lakes else pond_behind(np.zeros(2), recipe_of(area))
    needs = np.concatenate([circles(np.zeros(2), PIECE_CLEARANCE_M), pond])
    clearance = np.min(
        [clearance_at(places + need[:2], reserved) - need[2] for need in needs], axis=0
    )
    clearance = np.minimum(clearance, lake_shores(island).distance_at(places) - PIECE_GLADE_M)
    if (shoreline := shoreline_of(island)) is not None:
        from_beach = shoreline.inland_at(*places.T) - island.beach_width
        clearance = np.minimum(clearance, from_beach - PIECE_GLADE_M)
    outside = np.array([island.past_border(area.id, x, y) for x, y in places.tolist()])
    beside = np.abs(offsets[:, 0]) + offsets[:, 1] / 2
    within = np.minimum(-outside, ENOUGH_INSET_M)
    preference = (beside + 2 * within) / PREFERENCE_SCALE_M + rng.uniform(0, 0.5, len(places))
    score = np.minimum(clearance, ENOUGH_CLEARANCE_M) + preference
    best: Floats = places[score.argmax()]
    return best


def _place_by_a_lake(island: Island, area: Area, reserved: Circles) -> Floats | None:
    """For a set piece that belongs in water, if there is a shore with room for it."""
    setting, shores, stone = recipe_of(area).setting, lake_shores(island), as_array(area.stone)
    lakes = shores.near(stone, stone)
    if setting not in WATERSIDE or not lakes or island.frozen:
        return None
    inset_m, to_water = WATERSIDE[setting]
    places = np.concatenate([shore_points(lake, inset_m) for lake in lakes])
    from_stone = np.hypot(*(places - stone).T)
    fits = (from_stone > WATERSIDE_FROM_STONE_M[0]) & (from_stone < WATERSIDE_FROM_STONE_M[1])
    fits &= clearance_at(places, reserved) > PIECE_CLEARANCE_M
    # Where two lakes overlap, the shore of each runs through the other's water.
    fits &= shores.distance_at(places) > -inset_m - 1
    fits &= np.array([island.area_at(x, y) == area.id for x, y in places.tolist()])
    if not fits.any():
        return None
    depth = np.minimum(-shores.distance_at(places[fits] + to_water), WATERSIDE_DEPTH_M)
    best: Floats = places[fits][(depth - from_stone[fits] / METRES_WALKED_PER_DEPTH).argmax()]
    return best


def _scatter_circles(
    area: Area, count: int, radii_m: tuple[float, float], rng: np.random.Generator
) -> Circles:
    away = SCATTER_RADIUS_M * rng.uniform(0.12, 1, count) ** 0.75
    offsets = ring_offsets(count, away, rng.uniform(0, tau)) if count else np.empty((0, 2))
    return circles(as_array(area.centre) + offsets, rng.uniform(*radii_m, count))
