"""Uploads a GroundMap and its floor tiles as uniforms for the land and water shaders."""

from functools import lru_cache

import moderngl
import numpy as np

from coven_rush.gfx.ground_map import DETAIL_RANGE_M, SHORE_RANGE_M, FloorTiles, GroundMap
from coven_rush.gfx.pose_names_and_counts import FLOOR_GROWTHS
from coven_rush.gfx.sprite import Bytes
from coven_rush.render.uniforms import UniformValues


def ground_uniforms(
    context: moderngl.Context, ground: GroundMap, floors: FloorTiles
) -> UniformValues:
    return {
        **_map_uniforms(context, ground),
        "floor_tiles": _tiles_texture(context, floors.tiles.astype(np.float32).tobytes()),
        "shore_floors": (floors.sand, floors.bank),
        "beach_m": floors.beach_m,
    }


@lru_cache(maxsize=1)
def _map_uniforms(context: moderngl.Context, ground: GroundMap) -> UniformValues:
    """A map lasts until the camera crosses into another chunk, and is uploaded once."""
    return {
        "ground": _texture(context, ground.cells),
        "ground_detail": _texture(context, ground.detail_cells),
        "ground_grid": (ground.west, ground.south, ground.cell_m),
        "ground_ranges": (SHORE_RANGE_M, DETAIL_RANGE_M),
    }


@lru_cache(maxsize=2)
def _tiles_texture(context: moderngl.Context, tiles: bytes) -> moderngl.Texture:
    """The floor tiles' sprite ids as a texture. The cache holds one for each scale."""
    table = np.frombuffer(tiles, np.float32).reshape(-1, len(FLOOR_GROWTHS))
    return context.texture(table.shape[::-1], 1, tiles, dtype="f4")


def _texture(context: moderngl.Context, grid: Bytes) -> moderngl.Texture:
    texture = context.texture(grid.shape[1::-1], 4, grid.tobytes())
    texture.repeat_x = texture.repeat_y = False
    return texture
