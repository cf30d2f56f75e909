"""An area's pond, pools and streams."""

from typing import NamedTuple

import numpy as np

from coven_rush.content.world.area_recipes import Recipe
from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.land import Area
from coven_rush.view.terrain.generation.area_links import Links
from coven_rush.view.terrain.generation.circles import (
    NO_CIRCLES,
    Circles,
    circles,
    place_of,
    ring_of,
    roomiest,
)
from coven_rush.view.terrain.generation.winding_lines import Course, wind

POND_AT = {"glade": (0.0, 1.0), "pond": (0.5, 0.62), "stream": (0.0, 0.9), "spring": (0.0, 1.0)}
"""Its middle, in radii east and north of the set piece. A jetty's west end is on the shore."""
DRY_SHORE_M = {"glade": 9.0, "spring": 14.0}
"""And this much farther north."""
POND_LOBES = np.array([(0.0, 0.0, 1.0), (-0.8, 0.35, 0.65), (0.65, 0.35, 0.65)])
BROOK_HALF_WIDTH_M = 2.3
"""Of every stream where it crosses a border."""
MEANDER_M = 5.0
STRAIGHT_M = 12.0
"""A stream runs due south for this far on each side of a set piece."""
BERTH_M = 6.0
SOURCE_M = 60.0
PASSING_M = 40.0
END_POOL_M = 6.0


class Waters(NamedTuple):
    ponds: Circles
    streams: list[Course]


def pond_behind(piece: Floats, recipe: Recipe) -> Circles:
    if not (radius := recipe.water.pond_m):
        return NO_CIRCLES
    lobes: Circles = POND_LOBES * radius
    lobes[:, :2] += piece + radius * np.array(POND_AT[recipe.setting])
    lobes[:, 1] += DRY_SHORE_M.get(recipe.setting, 0.0)
    return lobes


def waters_of(
    area: Area, recipe: Recipe, landmarks: Circles, links: Links, dice: np.random.Generator
) -> Waters:
    """Streams come in by their gates, meet, and leave by one more or end in a pool.

    They keep off the landmarks, of which the first is the set piece.
    """
    piece = landmarks[0, :2]
    pond = pond_behind(piece, recipe)
    inlets = [links.stream_gate(area.id, other) for other in links.upstream[area.id]]
    if not inlets and not recipe.water.stream_m:
        return Waters(pond, [])

    avoiding = np.concatenate([links.sacred(area), landmarks])
    avoiding[:, 2] += BERTH_M
    half_width = max(BROOK_HALF_WIDTH_M, recipe.water.stream_m / 2)
    reach = _reach(area, recipe, piece, pond, avoiding)
    streams = [Course(reach, np.full(len(reach), half_width))]
    ponds = [pond]

    def flow(start: Floats, end: Floats, from_m: float, to_m: float) -> None:
        points = wind(start, end, avoiding, MEANDER_M, dice)
        streams.append(Course(points, np.linspace(from_m, to_m, len(points))))

    def pool_beyond(place: Floats, north_m: float) -> Floats:
        pool = roomiest(place + ring_of(6, SOURCE_M / 3) + (0.0, north_m), avoiding)
        ponds.append(circles(pool, END_POOL_M))
        return pool

    if not inlets and recipe.setting != "spring":
        inlets = [pool_beyond(reach[0], SOURCE_M * 2 / 3)]
    for inlet in inlets:
        flow(inlet, reach[0], BROOK_HALF_WIDTH_M, half_width)
    if area.id in links.downstream:
        outlet = links.stream_gate(area.id, links.downstream[area.id])
    else:
        outlet = pool_beyond(reach[-1], -SOURCE_M * 2 / 3)
    flow(reach[-1], outlet, half_width, BROOK_HALF_WIDTH_M)
    return Waters(np.concatenate(ponds), streams)


def _reach(area: Area, recipe: Recipe, piece: Floats, pond: Circles, avoiding: Circles) -> Floats:
    """The points, from north to south, that all of an area's running water passes through."""
    straight = np.array([0.0, STRAIGHT_M])
    if recipe.setting == "spring":
        return np.array([piece - straight / 4, piece - straight])
    if recipe.setting == "stream":
        return np.array([pond[0, :2] if len(pond) else piece + straight, piece - straight])
    if len(pond):
        far_side = np.abs(pond[:, 0] - area.stone.x).argmax()
        return pond[None, far_side, :2]
    return roomiest(place_of(area.stone) + ring_of(2, PASSING_M), avoiding)[None]
