"""An area's pond, pools and streams."""

from typing import NamedTuple

import numpy as np

from coven_rush.content.world.area_recipes import AreaRecipe
from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.island import Area
from coven_rush.view.terrain.generation.area_links import AreaLinks
from coven_rush.view.terrain.generation.clearance_circles import (
    NO_CIRCLES,
    Circles,
    as_array,
    circles,
    clearest_point,
    ring_offsets,
)
from coven_rush.view.terrain.generation.winding_lines import WindingLine, winding_points

POND_AT = {"glade": (0.0, 1.0), "pond": (0.5, 0.62), "stream": (0.0, 0.9), "spring": (0.0, 1.0)}
"""By setting, a pond's middle in radii east and north of the set piece.

A jetty's west end is on the shore.
"""
DRY_SHORE_M = {"glade": 9.0, "spring": 14.0}
"""By setting, how much farther north of the set piece the pond is moved."""
POND_LOBES = np.array([(0.0, 0.0, 1.0), (-0.8, 0.35, 0.65), (0.65, 0.35, 0.65)])
BROOK_HALF_WIDTH_M = 2.3
"""Half the width of every stream where it crosses a border."""
MEANDER_M = 5.0
STRAIGHT_M = 12.0
"""A stream runs due south for this far on each side of a set piece."""
CLEARANCE_M = 6.0
SOURCE_M = 60.0
PASSING_M = 40.0
END_POOL_M = 6.0


class WaterPlan(NamedTuple):
    ponds: Circles
    streams: list[WindingLine]


def pond_behind(piece: Floats, recipe: AreaRecipe) -> Circles:
    if not (radius := recipe.water.pond_m):
        return NO_CIRCLES
    lobes: Circles = POND_LOBES * radius
    lobes[:, :2] += piece + radius * np.array(POND_AT[recipe.setting])
    lobes[:, 1] += DRY_SHORE_M.get(recipe.setting, 0.0)
    return lobes


def plan_water(
    area: Area, recipe: AreaRecipe, keep_clear: Circles, links: AreaLinks, rng: np.random.Generator
) -> WaterPlan:
    """Streams enter over the border, meet, and then leave over it again or end in a pool.

    They avoid the circles of `keep_clear`, of which the first is the set piece.
    """
    piece = keep_clear[0, :2]
    pond = pond_behind(piece, recipe)
    inlets = [links.stream_crossing(area.id, other) for other in links.upstream[area.id]]
    if not inlets and not recipe.water.stream_m:
        return WaterPlan(pond, [])

    obstacles = np.concatenate([links.reserved_ground(area), keep_clear])
    obstacles[:, 2] += CLEARANCE_M
    half_width = max(BROOK_HALF_WIDTH_M, recipe.water.stream_m / 2)
    channel = _main_channel(area, recipe, piece, pond, obstacles)
    streams = [WindingLine(channel, np.full(len(channel), half_width))]
    ponds = [pond]

    def flow(start: Floats, end: Floats, from_m: float, to_m: float) -> None:
        points = winding_points(start, end, obstacles, MEANDER_M, rng)
        streams.append(WindingLine(points, np.linspace(from_m, to_m, len(points))))

    def pool_beyond(place: Floats, north_m: float) -> Floats:
        pool = clearest_point(place + ring_offsets(6, SOURCE_M / 3) + (0.0, north_m), obstacles)
        ponds.append(circles(pool, END_POOL_M))
        return pool

    if not inlets and recipe.setting != "spring":
        inlets = [pool_beyond(channel[0], SOURCE_M * 2 / 3)]
    for inlet in inlets:
        flow(inlet, channel[0], BROOK_HALF_WIDTH_M, half_width)
    if area.id in links.downstream:
        outlet = links.stream_crossing(area.id, links.downstream[area.id])
    else:
        outlet = pool_beyond(channel[-1], -SOURCE_M * 2 / 3)
    flow(channel[-1], outlet, half_width, BROOK_HALF_WIDTH_M)
    return WaterPlan(np.concatenate(ponds), streams)


def _main_channel(
    area: Area, recipe: AreaRecipe, piece: Floats, pond: Circles, obstacles: Circles
) -> Floats:
    """The points, from north to south, that all of an area's running water passes through."""
    straight = np.array([0.0, STRAIGHT_M])
    if recipe.setting == "spring":
        return np.array([piece - straight / 4, piece - straight])
    if recipe.setting == "stream":
        return np.array([pond[0, :2] if len(pond) else piece + straight, piece - straight])
    if len(pond):
        far_side = np.abs(pond[:, 0] - area.stone.x).argmax()
        return pond[None, far_side, :2]
    return clearest_point(as_array(area.stone) + ring_offsets(2, PASSING_M), obstacles)[None]
