"""The plan of one area: where its set piece, glades, water and footpaths lie."""

from dataclasses import dataclass
from math import copysign, tau

import numpy as np

from coven_rush.content.world.area_recipes import Recipe
from coven_rush.gfx.noise import dice_named
from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.land import HOME, Area, Island
from coven_rush.view.terrain.generation.area_links import Links
from coven_rush.view.terrain.generation.circles import Circles, circles, place_of, ring_of, room_at
from coven_rush.view.terrain.generation.footpaths import tread
from coven_rush.view.terrain.generation.kind_ids import recipe_of
from coven_rush.view.terrain.generation.ponds_and_streams import pond_behind, waters_of
from coven_rush.view.terrain.generation.winding_lines import distance_from, stretches_of

PIECE_FROM_STONE_M = (29.0, 37.0)
"""Near enough that whoever comes for the runestone sees it, and clear of any siege."""
PIECE_ROOM_M = 7.0
PIECE_GLADE_M = 11.0
ENOUGH_ROOM_M = 3.0
ENOUGH_INSET_M = 45.0
"""From the border, so that the trees behind it are its own."""
LIKING_M = 40.0
"""A place must be this much better put to be worth a metre of room."""
JUNCTION_M = np.array([14.0, -12.0])
"""From the set piece: toward the runestone's side, and north."""
BELOW_CROSSING_M = np.array([0.0, -8.0])
JUNCTION_ROOM_M = 5.0
STONE_GLADE_SPARE_M = 3.0
MEADOW_SPARE_M = 14.0
STONE_BERTH_M = 5.0
PATH_BERTH_M = 2.5
STREWN_WITHIN_M = 85.0
LEAST_POOL_M = 3.0
GLADE_M = (9.0, 15.0)


@dataclass(frozen=True)
class Site:
    area: Area
    recipe: Recipe
    set_piece: Floats
    sacred: Circles
    glades: Circles
    """No tree stands in one, or hides it."""
    ponds: Circles
    streams: Floats
    paths: Floats
    """With `streams`, as stretches."""
    forks: Floats


def plan_site(island: Island, links: Links, area: Area) -> Site:
    recipe, sacred = recipe_of(area), links.sacred(area)
    dice = dice_named("site", island.seed, area.id)
    place = _set_piece_place(island, area, sacred, dice)
    piece = circles(place, PIECE_ROOM_M)
    junction = place + JUNCTION_M * (copysign(1, area.stone.x - place[0]), 1)
    landmarks = np.concatenate([piece, circles(junction, JUNCTION_ROOM_M)])
    ponds, courses = waters_of(area, recipe, landmarks, links, dice)
    streams = stretches_of(courses)

    avoiding = np.concatenate([sacred, piece, ponds])
    avoiding[:, 2] += PATH_BERTH_M
    avoiding[0, 2] = STONE_BERTH_M
    if recipe.setting == "stream":
        # The set piece is a crossing of its own, so the paths' bridge keeps its distance.
        below = place + BELOW_CROSSING_M
        avoiding = np.concatenate([avoiding, circles(below, PIECE_GLADE_M)])
    gates = [links.path_gate(area.id, other) for other in links.paths[area.id]]
    starts = [
        gate * island.ring_radius / np.hypot(*gate) if area.id == HOME else junction
        for gate in gates
    ]
    trodden, forks = tread(starts, gates, avoiding, streams, dice)

    pools = _strew(area, recipe.water.pools, (LEAST_POOL_M, recipe.water.pool_m), dice)
    room = room_at(pools[:, :2], np.concatenate([sacred, piece]))
    room = np.minimum(room, distance_from(pools[:, :2], trodden))
    pools[:, 2] = np.minimum(pools[:, 2], room - PATH_BERTH_M)
    at_home = np.array([island.area_at(x, y) == area.id for x, y, _ in pools.tolist()], np.bool_)
    pools = pools[at_home & (pools[:, 2] >= LEAST_POOL_M)]

    glades = [sacred[:2], ponds, _strew(area, recipe.layout.glades, GLADE_M, dice)]
    if recipe.set_piece:
        glades.append(circles(place, PIECE_GLADE_M))
    open_ground = np.concatenate(glades)
    open_ground[0, 2] += MEADOW_SPARE_M if area.id == HOME else STONE_GLADE_SPARE_M
    return Site(
        area=area,
        recipe=recipe,
        set_piece=place,
        forks=forks,
        sacred=sacred,
        glades=open_ground,
        ponds=np.concatenate([ponds, pools]),
        streams=streams,
        paths=trodden,
    )


def set_piece_place(island: Island, area: Area) -> tuple[float, float]:
    x, y = plan_site(island, Links(island), area).set_piece.tolist()
    return x, y


def _set_piece_place(
    island: Island, area: Area, sacred: Circles, dice: np.random.Generator
) -> Floats:
    """Where it and its pond have room: then, well inside, and beside the stone or behind it."""
    turn = dice.uniform(0, tau)
    beyond_m = sacred[0, 2] - area.stone_clearing_radius if area.id == HOME else 0.0
    offsets = np.concatenate([ring_of(16, away + beyond_m, turn) for away in PIECE_FROM_STONE_M])
    places = place_of(area.stone) + offsets
    needs = np.concatenate(
        [circles(np.zeros(2), PIECE_ROOM_M), pond_behind(np.zeros(2), recipe_of(area))]
    )
    room = np.min([room_at(places + need[:2], sacred) - need[2] for need in needs], axis=0)
    outside = np.array([island.past_border(area.id, x, y) for x, y in places.tolist()])
    beside = np.abs(offsets[:, 0]) + offsets[:, 1] / 2
    within = np.minimum(-outside, ENOUGH_INSET_M)
    liking = (beside + 2 * within) / LIKING_M + dice.uniform(0, 0.5, len(places))
    merit = np.minimum(room, ENOUGH_ROOM_M) + liking
    best: Floats = places[merit.argmax()]
    return best


def _strew(
    area: Area, count: int, radii_m: tuple[float, float], dice: np.random.Generator
) -> Circles:
    away = STREWN_WITHIN_M * dice.uniform(0.12, 1, count) ** 0.75
    offsets = ring_of(count, away, dice.uniform(0, tau)) if count else np.empty((0, 2))
    return circles(place_of(area.centre) + offsets, dice.uniform(*radii_m, count))
