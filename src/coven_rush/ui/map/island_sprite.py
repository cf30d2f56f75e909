"""Paints one square tile of the island on the map: its areas, trees and coast, and the route."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from coven_rush.content.ui.hud_text_and_colours import map_colours
from coven_rush.gfx.noise import noise, seeded_rng
from coven_rush.gfx.sprite import Bytes, Floats, Ints, Sprite
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.island.coast_and_border_warp import BAY_DEPTH, BAY_STRETCH, RIPPLE_STEP_M
from coven_rush.rules.island.island import HOME, Island
from coven_rush.rules.night.endings import home_stands, soundsystems_by_dawn
from coven_rush.rules.state.game import Game
from coven_rush.ui.map.island_palette import RampShade, ramp_for_floor, ramp_start, to_sprite
from coven_rush.ui.map.projection import from_home, scale_of
from coven_rush.ui.night_queries import next_wave_areas
from coven_rush.ui.stone_forecasts import STONES_AHEAD
from coven_rush.view.terrain.generation.lake_shores import lake_shores
from coven_rush.view.terrain.generation.scenery_kinds import recipe_of
from coven_rush.view.terrain.generation.shoreline import LOWEST_CLIFF, shoreline_of

TILE_PX = 128
PROBE_PX = 10
"""The spacing of the pixels that are tried first, to find which areas a tile may hold."""
GROVE_TREES = 2.5
"""About how many trees a grove is across."""
LARGE_TREES_FROM_PX = 80
"""The width of an area at which its trees are drawn large."""
TREE_SCATTER_PX = 4
BEACH_PX = 2
FOAM_PX = 1
SHALLOWS_PX = 4
SWELL_PX = 8
GLEAM_EVERY_PX = 8
LINKS_AFTER_DAWN = 5
DASH_PX = 3
TREE_SHADES = {"o": RampShade.LIGHT, "#": RampShade.SHADOW}
SMALL_TREE = (
    "..o..",
    ".oo#.",
    ".oo#.",
    "ooo##",
    ".####",
)
LARGE_TREE = (
    "....o....",
    "...oo#...",
    "..ooo##..",
    "...oo##..",
    "..ooo##..",
    ".ooooo##.",
    "..ooo###.",
    ".oooo###.",
    "oooooo###",
    ".########",
    "....#....",
)


class PartyColouring(NamedTuple):
    """All of the island's picture that changes during a night."""

    ramps: bytes
    """The start of each area's ramp."""
    links_reached: int
    links_drawn: int


class MapTile(NamedTuple):
    level: int
    column: int
    row: int
    colouring: PartyColouring


def party_colouring(game: Game) -> PartyColouring:
    colours, ramps = map_colours(), bytearray(_wild_ramps(game.island))
    ramps[HOME] = ramp_start(colours.party[0] if home_stands(game) else colours.ruin)
    for index, system in enumerate(game.soundsystems, start=1):
        playing = system.standing and not game.party_over
        ramp = colours.party[index % len(colours.party)] if playing else colours.ruin
        ramps[system.area] = ramp_start(ramp)
    for area in next_wave_areas(game):
        ramps[area] = ramp_start(colours.next)
    reached = len(game.soundsystems)
    ahead = soundsystems_by_dawn(game) if game.dawn_at == NEVER else reached + LINKS_AFTER_DAWN
    return PartyColouring(bytes(ramps), reached, min(ahead, len(game.island.route)))


def paint_tile(island: Island, tile: MapTile) -> Sprite:
    scale, left, top = scale_of(tile.level), tile.column * TILE_PX, tile.row * TILE_PX
    # Its neighbours' pixels are sampled too, so that borders run on from tile to tile.
    span = np.arange(-1, TILE_PX + 2)
    eastings, northings = (left + span) / scale, -(top + span) / scale
    areas, inland = sample_island(island, eastings, northings)
    shades = _shade_land(island, areas, scale)
    ramps = np.frombuffer(tile.colouring.ramps, np.uint8)
    indices = ramps.take(areas[1:-2, 1:-2]) + shades
    _paint_coast(indices, inland[1:-2, 1:-2] * scale)
    _paint_crags(indices, island, eastings[1:-2], northings[1:-2], inland[1:-2, 1:-2])
    if island.lakes:
        from_lake = lake_shores(island).distance_over(eastings[1:-2], northings[1:-2])
        _paint_lakes(indices, from_lake * scale, frozen=island.frozen)
    _paint_vents(indices, island, eastings[1:-2], northings[1:-2])

    rows, columns, colours = _route_pixels(island, tile.level, tile.colouring)
    rows, columns = rows - top, columns - left
    inside = (rows >= 0) & (rows < TILE_PX) & (columns >= 0) & (columns < TILE_PX)
    indices[rows[inside], columns[inside]] = colours[inside]
    return to_sprite(indices)


def sample_island(island: Island, eastings: Floats, northings: Floats) -> tuple[Ints, Floats]:
    """`Island.area_at` and `Island.inland` over an even grid. Those are too slow per pixel."""
    ripple, rises, sites = _border_arrays(island)

    def height(along: Floats) -> Floats:
        position = along / RIPPLE_STEP_M
        whole = np.floor(position)
        index = whole.astype(np.intp)
        rise = rises.take(index, mode="wrap") * (position - whole)
        return np.asarray(ripple.take(index, mode="wrap") + rise)

    x, y = eastings[None, :], northings[:, None]
    shoreline = shoreline_of(island)
    if shoreline is None:
        bays = height(x / BAY_STRETCH) + height(y / BAY_STRETCH)
        inland = island.borders.terrain.coast_radius + BAY_DEPTH * bays - np.sqrt(x * x + y * y)
    else:
        inland = shoreline.inland_at(x, y)
    x = x + height(y)
    y = y + height(x)
    slide = height(x + y) / 2
    warped = np.stack([x + slide, y - slide, np.ones_like(x)], axis=-1)

    probes = warped[::PROBE_PX, ::PROBE_PX].reshape(-1, 1, 3)
    gaps = np.sqrt((probes[..., 0] - sites[0]) ** 2 + (probes[..., 1] - sites[1]) ** 2)
    slack = 2 * PROBE_PX * abs(eastings[1] - eastings[0])
    near = np.flatnonzero((gaps <= gaps.min(axis=1, keepdims=True) + slack).any(axis=0))
    # The nearest site has the greatest dot product, less half its own square.
    return near.take((warped @ sites[:, near]).argmax(axis=-1)), inland


@lru_cache(maxsize=1)
def _border_arrays(island: Island) -> tuple[Floats, Floats, Floats]:
    ripple = np.array(island.borders.terrain.ripple)
    sites = [(site.x, site.y, -(site.x**2 + site.y**2) / 2) for site in island.borders.sites]
    return ripple, np.roll(ripple, -1) - ripple, np.array(sites).T.copy()


@lru_cache(maxsize=1)
def _wild_ramps(island: Island) -> bytes:
    return bytes(ramp_for_floor(recipe_of(area).floor) for area in island.areas)


@lru_cache(maxsize=1)
def _tree_densities(island: Island) -> Floats:
    return np.array([recipe_of(area).layout.density for area in island.areas])


def _shade_land(island: Island, areas: Ints, scale: float) -> Bytes:
    """Each pixel's shade: borders lit from above, and trees at each area's density."""
    is_large = island.borders.area_width * scale >= LARGE_TREES_FROM_PX
    trees, least_density = _forest(LARGE_TREE if is_large else SMALL_TREE)
    stands = least_density < _tree_densities(island).take(areas[1:-2, 1:-2])
    shades = np.where(stands, trees, np.uint8(RampShade.GROUND))
    here = areas[:-1, 1:-2]
    border = (here != areas[1:, 1:-2]) | (here != areas[:-1, 2:-1])
    shades[border[2:]] = RampShade.SHADOW
    shades[border[:-2]] = RampShade.LIGHT
    shades[border[1:-1]] = RampShade.BORDER
    return shades


@cache
def _forest(tree: tuple[str, ...]) -> tuple[Bytes, Floats]:
    """A tile full of trees: each pixel's shade, and the density that an area needs to show it."""
    rng, per_side = seeded_rng("map", len(tree)), TILE_PX // (len(tree[0]) + 1)
    plots = np.indices((per_side, per_side)).reshape(2, -1)
    needs = noise(plots.T / GROVE_TREES, period=round(per_side / GROVE_TREES)) + 0.5
    rows, columns = plots * TILE_PX // per_side + rng.integers(TREE_SCATTER_PX, size=plots.shape)
    shades = np.full((TILE_PX, TILE_PX), RampShade.GROUND, np.uint8)
    least_density = np.zeros(shades.shape)
    # From the foot up, so that the tip of a nearer tree covers the foot of a farther one.
    for down, marks in reversed(list(enumerate(tree))):
        for right, mark in enumerate(marks):
            if mark in TREE_SHADES:
                pixels = (rows + down) % TILE_PX, (columns + right) % TILE_PX
                shades[pixels], least_density[pixels] = TREE_SHADES[mark], needs
    return shades, least_density


def _paint_coast(indices: Bytes, inland_px: Floats) -> None:
    if inland_px.min() >= BEACH_PX:
        return
    sea = ramp_start(map_colours().sea)
    indices[inland_px < BEACH_PX] = ramp_start(map_colours().beach) + RampShade.GROUND
    indices[inland_px < 0] = sea + RampShade.LIGHT
    indices[inland_px < -FOAM_PX] = sea + RampShade.GROUND
    indices[inland_px < -SHALLOWS_PX] = sea + RampShade.SHADOW
    indices[np.rint(inland_px) == -SWELL_PX] = sea + RampShade.GROUND


def _paint_crags(
    indices: Bytes, island: Island, eastings: Floats, northings: Floats, inland: Floats
) -> None:
    """Cliffs are a dark rim in place of the pale beach. Rocks are drawn the same."""
    shoreline, pixel_m = shoreline_of(island), eastings[1] - eastings[0]
    if shoreline is None or inland.min() >= BEACH_PX * pixel_m:
        return
    crag = ramp_start(map_colours().beach) + RampShade.BORDER
    rows, columns = np.nonzero((inland >= 0) & (inland < BEACH_PX * pixel_m))
    high = shoreline.cliff_at(eastings[columns], northings[rows]) > LOWEST_CLIFF
    indices[rows[high], columns[high]] = crag
    on_rock = shoreline.on_rock_at(eastings[None, :], northings[:, None])
    indices[on_rock > -FOAM_PX * pixel_m] = ramp_start(map_colours().sea) + RampShade.LIGHT
    indices[on_rock > 0] = crag


def _paint_lakes(indices: Bytes, from_shore_px: Floats, *, frozen: bool) -> None:
    """A pale rim tells a lake from the woods, whatever their colour."""
    lake = ramp_start(map_colours().ice if frozen else map_colours().lake)
    indices[from_shore_px < 0] = lake + RampShade.LIGHT
    indices[from_shore_px < -FOAM_PX] = lake + RampShade.GROUND
    indices[from_shore_px < -SHALLOWS_PX] = lake + RampShade.SHADOW
    if frozen:
        rows, columns = np.indices(indices.shape)
        gleams = (rows + columns) % GLEAM_EVERY_PX == 0
        indices[gleams & (from_shore_px < -2 * FOAM_PX)] = lake + RampShade.LIGHT


def _paint_vents(indices: Bytes, island: Island, eastings: Floats, northings: Floats) -> None:
    """Each is a dark scar, with a bright mouth of at least one pixel."""
    ramp, pixel_m = ramp_start(map_colours().vent), eastings[1] - eastings[0]
    middle = TILE_PX // 2
    for vent in island.vents_near(eastings[middle], northings[middle], middle * pixel_m):
        away = np.hypot(eastings[None, :] - vent.at.x, northings[:, None] - vent.at.y)
        indices[away < vent.radius] = ramp + RampShade.SHADOW
        indices[away < max(vent.radius / 2, 0.72 * pixel_m)] = ramp + RampShade.GROUND
        indices[away < vent.radius / 5] = ramp + RampShade.LIGHT


@lru_cache(maxsize=1)
def _route_pixels(island: Island, level: int, colouring: PartyColouring) -> tuple[Ints, Ints, Ints]:
    """Rows, columns and colours. The way that the party came is solid, and the way on is dashed."""
    pixels = []
    for link in reversed(range(colouring.links_drawn)):
        ahead = link - colouring.links_reached
        colour = ramp_start(map_colours().route) + _link_shade(ahead)
        corners = [from_home(at, level) for at in ley_line.link_points(island, link)]
        for (x, y), (to_x, to_y) in pairwise(corners):
            length = max(1, abs(to_x - x), abs(to_y - y))
            along = np.arange(length)
            along = along[along // DASH_PX % 2 == 0] if ahead > 0 else along
            rows, columns = y + along * (to_y - y) // length, x + along * (to_x - x) // length
            # The second of two ley lines is a double line, as it is on the ground.
            for aside in (-1, 1) if link % island.lines else (0,):
                down, right = (aside, 0) if abs(to_x - x) > abs(to_y - y) else (0, aside)
                pixels.append((rows + down, columns + right, np.full_like(along, colour)))
    rows, columns, colours = (np.concatenate(each) for each in zip(*pixels, strict=True))
    return rows, columns, colours


def _link_shade(links_ahead: int) -> RampShade:
    if links_ahead < 0:
        return RampShade.GROUND
    if links_ahead == 0:
        return RampShade.LIGHT
    return RampShade.SHADOW if links_ahead < STONES_AHEAD else RampShade.BORDER
