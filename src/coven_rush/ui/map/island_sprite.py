"""Paints the map's disc as one sprite. Only colours and the route are redone as the party grows."""

from enum import IntEnum
from functools import cache, lru_cache, partial
from itertools import chain, pairwise

import numpy as np

from coven_rush.content.art.floors import floors
from coven_rush.content.ui.hud_text_and_colours import MapRamp, map_colours
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.noise import noise, seeded_rng
from coven_rush.gfx.sprite import PALETTE_SIZE, Bytes, Floats, Ints, Mask, Sprite
from coven_rush.gfx.sprite_restyling import TONES
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.island.coast_and_border_warp import BAY_DEPTH, BAY_STRETCH, RIPPLE_STEP_M
from coven_rush.rules.island.island import HOME, Island
from coven_rush.rules.night.endings import home_stands
from coven_rush.rules.state.game import Game
from coven_rush.ui.map.projection import RIM_PX, MapProjection
from coven_rush.ui.night_queries import next_wave_areas
from coven_rush.ui.theme import MAP_MOONLIGHT
from coven_rush.view.terrain.generation.scenery_kinds import recipe_of

TREE_GAP_PX = 5
GROVE_PX = 8.0
SURF_PX = (1, 3, 7)
"""How far from the shore the foam, the shallows and the last swell reach."""
GLINTS_DEG = ((118, 142), (146, 150))
GLINT_INSET_PX = 3
BEACH_PX = 2
LINKS_AFTER_DAWN = 5
DASH_PX = 2
FLAT_TEXEL = (0, 128, 128, 0)


def sample_island(island: Island, x: Floats, y: Floats) -> tuple[Ints, Floats]:
    """`Island.area_at` and `Island.inland` for whole arrays, since those are too slow per pixel."""
    terrain = island.borders.terrain
    ripple = np.array(terrain.ripple)
    rises = np.roll(ripple, -1) - ripple

    def height(along: Floats) -> Floats:
        position = along / RIPPLE_STEP_M
        whole = np.floor(position)
        index = whole.astype(np.intp) % len(ripple)
        return np.asarray(ripple[index] + rises[index] * (position - whole))

    bays = height(x / BAY_STRETCH) + height(y / BAY_STRETCH)
    inland = terrain.coast_radius + BAY_DEPTH * bays - np.hypot(x, y)
    x = x + height(y)
    y = y + height(x)
    slide = height(x + y) / 2
    # The nearest site has the greatest dot product, less half its own square.
    warped = np.stack([x + slide, y - slide, np.ones_like(x)], axis=-1, dtype=np.float32)
    sites = [(site.x, site.y, -(site.x**2 + site.y**2) / 2) for site in island.borders.sites]
    columns = np.array(sites, np.float32).T.copy()
    return np.array([(row @ columns).argmax(axis=1) for row in warped]), inland


class RampShade(IntEnum):
    """The index of each colour in a `MapRamp`."""

    BORDER = 0
    SHADOW = 1
    GROUND = 2
    LIGHT = 3


TREE = {
    (-2, 0): RampShade.LIGHT,
    (-1, 0): RampShade.LIGHT,
    (0, -1): RampShade.LIGHT,
    (0, 0): RampShade.SHADOW,
    (0, 1): RampShade.SHADOW,
    (-1, 1): RampShade.SHADOW,
    (1, -1): RampShade.SHADOW,
    (1, 0): RampShade.SHADOW,
    (1, 1): RampShade.SHADOW,
    (1, 2): RampShade.SHADOW,
}
"""The shade of each pixel of a tree, by its offset down and right."""

ROUTE_SHADES = {-1: RampShade.GROUND, 0: RampShade.LIGHT, 1: RampShade.SHADOW}
"""The shade of a link of the route that is behind the pulse, under it, or ahead of it."""


class IslandPainter:
    """Works out the coast, borders and trees once, and colours them for a game in `paint`."""

    def __init__(self, island: Island, projection: MapProjection) -> None:
        self.projection = projection
        down, right = np.indices((2 * projection.centre + 1,) * 2) - projection.centre
        self._areas, inland = sample_island(island, *projection.to_metres(right, down))
        self._from_centre = np.hypot(right, down)
        self._ashore = (inland > 0) & (self._from_centre < projection.radius_px)
        self._wooded = ~_dilate(~self._ashore, BEACH_PX)
        self._disc = self._from_centre < projection.centre + 0.5
        self._shades = self._shade_land(island).astype(np.uint8)
        self._surround = self._sea_and_rim(right, down).astype(np.uint8)
        self._area_ramps = np.array(
            [_ramp_for_floor(recipe_of(area).floor) for area in island.areas], np.uint8
        )
        self._link_pixels = cache(partial(_rasterise_link, projection, island))

    def paint(self, game: Game) -> Sprite:
        colours, ramps = map_colours(), self._area_ramps.copy()
        ramps[HOME] = _ramp_start(colours.party[0] if home_stands(game) else colours.ruin)
        for index, system in enumerate(game.soundsystems, start=1):
            playing = system.standing and not game.party_over
            ramps[system.area] = _ramp_start(
                colours.party[index % len(colours.party)] if playing else colours.ruin
            )
        for area in next_wave_areas(game):
            ramps[area] = _ramp_start(colours.next)
        indices = np.where(self._wooded, ramps.take(self._areas) + self._shades, self._surround)

        reached, night = len(game.soundsystems), game.tuning.dawn.last_wave * len(game.witches)
        ahead = night if game.dawn_at == NEVER else reached + LINKS_AFTER_DAWN
        for link in reversed(range(min(ahead, len(game.island.route)))):
            rows, columns = self._link_pixels(link)
            shade = ROUTE_SHADES[(link > reached) - (link < reached)]
            drawn = (np.arange(len(rows)) // DASH_PX % 2 == 0) | (link <= reached)
            indices[rows[drawn], columns[drawn]] = _ramp_start(colours.route) + shade
        return _to_sprite(indices, self._disc)

    def _shade_land(self, island: Island) -> Ints:
        """Each pixel's shade: borders lit from the top left, and trees at each area's density."""
        areas = self._areas
        border = (areas != np.roll(areas, -1, axis=0)) | (areas != np.roll(areas, -1, axis=1))
        shades = np.full(areas.shape, RampShade.GROUND, np.intp)
        rng, side = seeded_rng("map", island.seed), len(areas)
        plots = slice(TREE_GAP_PX, side - 2 * TREE_GAP_PX, TREE_GAP_PX)
        rows, columns = np.mgrid[plots, plots]
        rows, columns = np.stack([rows, columns]) + rng.integers(4, size=(2, *rows.shape))
        density = np.array([recipe_of(area).layout.density for area in island.areas])
        groves = noise(np.stack([rows, columns], axis=-1) / GROVE_PX, island.seed)
        stands = groves + 0.5 < density[areas[rows, columns]]
        stands &= ~_dilate(border, 2)[rows, columns]
        for (down, right), shade in TREE.items():
            shades[rows[stands] + down, columns[stands] + right] = shade
        shades[np.roll(border, -1, axis=0)] = RampShade.SHADOW
        shades[np.roll(border, 1, axis=0)] = RampShade.LIGHT
        shades[border] = RampShade.BORDER
        return shades

    def _sea_and_rim(self, right: Ints, down: Ints) -> Ints:
        colours = map_colours()
        foam, shallows, swell = (_dilate(self._ashore, reach) for reach in SURF_PX)
        last_swell = (
            swell & ~_dilate(self._ashore, SURF_PX[-1] - 1) & ((right + down) // 3 % 2 == 0)
        )
        sea = _ramp_start(colours.sea) + np.select(
            [foam, shallows, last_swell], [3, 2, 2], RampShade.SHADOW
        )
        sea[self._ashore] = _ramp_start(colours.beach) + RampShade.GROUND
        sea[self._ashore & ~np.roll(self._ashore, -1, axis=0)] = (
            _ramp_start(colours.beach) + RampShade.SHADOW
        )

        sea[_glint(self._from_centre - self.projection.radius_px, right, down)] = (
            _ramp_start(colours.beach) + RampShade.LIGHT
        )

        outward = np.rint(self._from_centre).astype(np.intp) - self.projection.radius_px
        gleam = np.where(right + down < 0, RampShade.LIGHT, RampShade.GROUND)
        rim = np.select(
            [outward == RIM_PX - 1, outward == RIM_PX - 2], [gleam, RampShade.GROUND], 0
        )
        rim[outward == 1] = RampShade.SHADOW
        return np.asarray(np.where(outward >= 0, _ramp_start(colours.rim) + rim, sea))


@lru_cache(maxsize=1)
def island_painter(island: Island, projection: MapProjection) -> IslandPainter:
    return IslandPainter(island, projection)


def _rasterise_link(projection: MapProjection, island: Island, link: int) -> tuple[Ints, Ints]:
    """The rows and columns of the pixels along one link of the ley line, from start to end."""
    corners = projection.to_pixels([(at.x, at.y) for at in ley_line.link_points(island, link)])
    runs = [
        np.linspace(start, end, np.abs(end - start).max(), endpoint=False)
        for start, end in pairwise(corners)
    ]
    columns, rows = np.rint(np.concatenate(runs)).astype(np.intp).T + projection.centre
    return rows, columns


def _glint(outward: Floats, right: Ints, down: Ints) -> Mask:
    """A long and a short streak at the disc's top left, which make it look like glass."""
    angle = np.degrees(np.arctan2(-down, right))
    streaks = [(start < angle) & (angle < end) for start, end in GLINTS_DEG]
    return np.asarray((np.rint(outward) == -GLINT_INSET_PX) & np.logical_or(*streaks))


def _dilate(mask: Mask, pixels: int) -> Mask:
    for _ in range(pixels):
        beside = [np.roll(mask, shift, axis) for shift in (-1, 1) for axis in (0, 1)]
        mask = np.logical_or.reduce([mask, *beside])
    return mask


@cache
def _ramp_for_floor(floor: str) -> int:
    def hue(colour: str) -> Floats:
        return np.asarray(np.divide(rgb(colour), sum(rgb(colour))))

    moonlit = hue(floors()[floor].ground.plain) * MAP_MOONLIGHT
    wanted = moonlit / moonlit.sum()
    errors = {
        ramp: np.abs(hue(ramp[RampShade.GROUND]) - wanted).sum() for ramp in map_colours().woods
    }
    return _ramp_start(min(errors, key=errors.__getitem__))


def _ramps() -> list[MapRamp]:
    colours = map_colours()
    others = [colours.ruin, colours.next, colours.beach, colours.sea, colours.rim, colours.route]
    return [*colours.woods, *colours.party, *others]


@cache
def _ramp_start(ramp: MapRamp) -> int:
    """The index of a ramp's first colour among all the map's colours."""
    return _ramps().index(ramp) * len(RampShade)


@cache
def _palette() -> tuple[Bytes, Bytes]:
    """The map's palette, and the slot in it of each of the map's colours."""
    # The first of each material's palette slots is its outline, which a style may recolour.
    slots = np.array([slot for slot in range(PALETTE_SIZE) if slot % TONES], np.uint8)
    colours = [(*rgb(colour), 1.0) for colour in chain(*_ramps())]
    palette = np.zeros((PALETTE_SIZE, 4), np.uint8)
    palette[slots[: len(colours)]] = np.rint(255 * np.array(colours))
    palette[:, 3] = 255
    return palette, slots


def _to_sprite(indices: Bytes, drawn: Mask) -> Sprite:
    palette, slots = _palette()
    texels = np.frombuffer(bytearray(FLAT_TEXEL) * indices.size, np.uint8)
    texels = texels.reshape(*indices.shape, len(FLAT_TEXEL))
    texels[..., 0] = slots.take(indices) * drawn
    return Sprite(texels, palette, origin=(len(indices) // 2,) * 2)
