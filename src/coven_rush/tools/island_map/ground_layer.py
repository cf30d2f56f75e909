"""The ground of the island's map: woods in their own colours, borders, the beach and the sea."""

import colorsys
import zlib
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageColor, ImageFilter

from coven_rush.content.world.areas import area_types
from coven_rush.rules.island.island import HOME, Area, Island, Point
from coven_rush.view.terrain.generation.lake_shores import lake_shores
from coven_rush.view.terrain.generation.shoreline import LOWEST_CLIFF, shoreline_of

Float32Array = NDArray[np.float32]

MEADOW = (112, 150, 104)
SAND = (196, 178, 146)
CRAG = (104, 98, 116)
SURF = (150, 200, 212)
SHALLOWS = (34, 84, 118)
LAKE = (52, 122, 170)
ICE = (196, 228, 240)
LAKE_RIM_PX = 1.5
DEEP_SEA = (11, 17, 40)
SHALLOWS_WIDTH_M = 170
# Lines that echo the shore, as on an engraved chart: metres out, and how strongly drawn.
SWELLS = ((2, 0.8), (20, 0.3), (45, 0.16), (80, 0.08))

# Mist is dark and much alike from type to type, so the map varies its lightness.
WOODS_LIGHTNESS = (0.24, 0.37)
WOODS_SATURATION_MAX = 0.34
BORDER_SHADE = 0.5
BORDER_HALO_SHADE = 0.9
BORDER_HALO_PX = 6
# Areas are looked up at the corners of blocks this wide, and inside only where the corners differ.
BLOCK_PX = 8


def paint_ground(island: Island, pixels: int, middle: Point, extent: float) -> Image.Image:
    """A square image that reaches `extent` metres each way from its middle."""
    offsets = np.linspace(-extent, extent, pixels + 1)
    eastings, northings = (middle.x + offsets).tolist(), (middle.y - offsets).tolist()
    inland = _shore_distances(island, eastings, northings)
    area_ids = _area_ids(island, eastings, northings, inland)
    metres_per_pixel = 2 * extent / pixels
    middles = offsets[:-1] + metres_per_pixel / 2
    x, y = middle.x + middles, middle.y - middles

    colours = _woods(island, area_ids)
    if island.lakes:
        depth_px = -lake_shores(island).distance_over(x, y) / metres_per_pixel
        lake = ICE if island.frozen else LAKE
        colours = _blend(_blend(colours, SURF, depth_px), lake, depth_px - LAKE_RIM_PX)
    colours = _blend(colours, SAND, (island.beach_width - inland) / metres_per_pixel)
    if (shoreline := shoreline_of(island)) is not None:
        rows, columns = np.nonzero((inland > -metres_per_pixel) & (inland < island.beach_width + 1))
        high = shoreline.cliff_at(x[columns], y[rows]) > LOWEST_CLIFF
        colours[rows[high], columns[high]] = CRAG
    sea = _blend(SHALLOWS, DEEP_SEA, np.sqrt(abs(inland) / SHALLOWS_WIDTH_M))
    for distance, strength in SWELLS:
        line = 1 - abs(inland + distance) / (1.2 * metres_per_pixel)
        sea = _blend(sea, SURF, strength * line)
    colours = _blend(colours, sea, -inland / metres_per_pixel)
    return Image.fromarray(colours.astype(np.uint8))


def _blend(under: ArrayLike, over: ArrayLike, opacity: ArrayLike) -> Float32Array:
    fraction = np.asarray(opacity, np.float32).clip(0, 1)[..., None]
    blended: Float32Array = (
        np.asarray(under, np.float32) * (1 - fraction) + np.asarray(over, np.float32) * fraction
    )
    return blended


def _shore_distances(island: Island, eastings: list[float], northings: list[float]) -> Float32Array:
    xs, ys = (edges[BLOCK_PX // 2 :: BLOCK_PX] for edges in (eastings, northings))
    coarse = np.array([[island.inland(x, y) for x in xs] for y in ys], np.float32)
    pixels = len(eastings) - 1
    return np.asarray(Image.fromarray(coarse).resize((pixels, pixels), Image.Resampling.BICUBIC))


def _area_ids(
    island: Island, eastings: list[float], northings: list[float], inland: Float32Array
) -> NDArray[np.int32]:
    area_ids = np.zeros(inland.shape, np.int32)

    @cache
    def area_id_at(row: int, column: int) -> int:
        return island.area_at(eastings[column], northings[row])

    def fill(top: int, left: int, size: int) -> None:
        bottom, right = top + size, left + size
        corners = product((top, bottom), (left, right))
        if size == 1 or all(area_id_at(*corner) == area_id_at(top, left) for corner in corners):
            area_ids[top:bottom, left:right] = area_id_at(top, left)
            return
        half = size // 2
        for row, column in product((top, top + half), (left, left + half)):
            fill(row, column, half)

    for top, left in product(range(0, len(area_ids), BLOCK_PX), repeat=2):
        if inland[top : top + BLOCK_PX, left : left + BLOCK_PX].max() > 0:
            fill(top, left, BLOCK_PX)
    return area_ids


def _woods(island: Island, area_ids: NDArray[np.int32]) -> Float32Array:
    palette = np.array([_colour_of(area) for area in island.areas], np.float32)
    border = (area_ids != np.roll(area_ids, 1, axis=0)) | (area_ids != np.roll(area_ids, 1, axis=1))
    lines = Image.fromarray(border).convert("L")
    woods: Float32Array = palette[area_ids]
    for blur, shade in ((0.7, BORDER_SHADE), (BORDER_HALO_PX, BORDER_HALO_SHADE)):
        spread = np.asarray(lines.filter(ImageFilter.GaussianBlur(blur)), np.float32) / 255
        woods *= (1 - shade * spread)[..., None]
    return woods


def _colour_of(area: Area) -> tuple[float, ...]:
    if area.id == HOME:
        return MEADOW
    mist = ImageColor.getrgb(area_types()[area.type].recipe.mood.mist)
    hue, _, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in mist))
    darkest, lightest = WOODS_LIGHTNESS
    lightness = darkest + (lightest - darkest) * (zlib.crc32(area.type.encode()) % 256) / 255
    colour = colorsys.hls_to_rgb(hue, lightness, min(saturation, WOODS_SATURATION_MAX))
    return tuple(255 * channel for channel in colour)
