"""What `shaders/ground.frag.glsl` reads."""

from functools import lru_cache

import moderngl
import numpy as np

from coven_rush.drawing.ground import SHORE_RANGE_M, WAYS_RANGE_M, Floors, GroundMap
from coven_rush.drawing.sprite import Bytes
from coven_rush.render.uniforms import Values


def ground_values(context: moderngl.Context, ground: GroundMap, floors: Floors) -> Values:
    tiles = floors.tiles.astype(np.float32)
    return {
        **_map_values(context, ground),
        "floor_tiles": context.texture(tiles.shape[::-1], 1, tiles.tobytes(), dtype="f4"),
        "shore_floors": (floors.sand, floors.bank),
        "beach_m": floors.beach_m,
    }


@lru_cache(maxsize=1)
def _map_values(context: moderngl.Context, ground: GroundMap) -> Values:
    """A map lasts until the camera crosses into another chunk, and is uploaded once."""
    return {
        "ground": _texture(context, ground.cells),
        "ways": _texture(context, ground.ways),
        "ground_grid": (ground.west, ground.south, ground.cell_m),
        "ground_ranges": (SHORE_RANGE_M, WAYS_RANGE_M),
    }


def _texture(context: moderngl.Context, grid: Bytes) -> moderngl.Texture:
    texture = context.texture(grid.shape[1::-1], 4, grid.tobytes())
    texture.repeat_x = texture.repeat_y = False
    return texture
