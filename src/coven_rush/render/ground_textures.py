"""Uploads ground maps and their floor tiles, for the land and water shaders.

A software renderer compiles a shader again if a texture's side becomes, or stops being, a power of
two. So the textures are padded: a map's sides never are, and a table's height always is.
"""

from functools import lru_cache
from weakref import WeakKeyDictionary

import moderngl
import numpy as np

from coven_rush.gfx.draw_list import Ground
from coven_rush.gfx.ground_map import GroundMap
from coven_rush.gfx.pose_names_and_counts import FLOOR_GROWTHS
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import Bytes

Textures = dict[str, moderngl.Texture]


class GroundTextures:
    """A map lasts until its camera crosses into another chunk, and is uploaded once."""

    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._maps: WeakKeyDictionary[GroundMap, Textures] = WeakKeyDictionary()

    def textures(self, ground: Ground) -> Textures:
        ground_map, floors = ground
        if ground_map not in self._maps:
            self._maps[ground_map] = {
                "ground": self._grid_texture(_padded(ground_map.cells, ground_map)),
                "ground_detail": self._grid_texture(_padded(ground_map.detail_cells, ground_map)),
            }
        tiles = _tiles_texture(self._context, floors.tiles.tobytes(), floors.seasons)
        return {**self._maps[ground_map], "floor_tiles": tiles}

    def _grid_texture(self, grid: Bytes) -> moderngl.Texture:
        texture = self._context.texture(grid.shape[1::-1], 4, grid.tobytes())
        texture.repeat_x = texture.repeat_y = False
        return texture


def _padded(grid: Bytes, ground: GroundMap) -> Bytes:
    """Repeats the last row or column of the map's cells, as a sample past the edge would."""
    for axis, cells in enumerate(ground.cells.shape[:2]):
        if cells.bit_count() == 1:
            edge = grid.take([-1] * (grid.shape[axis] // cells), axis)
            grid = np.concatenate([grid, edge], axis)
    return grid


@lru_cache(maxsize=len(SCALES))
def _tiles_texture(
    context: moderngl.Context, tiles: bytes, seasons: tuple[float, ...]
) -> moderngl.Texture:
    """The floor tiles' sprite ids, and then each floor's share of the season, as a texture."""
    table = np.frombuffer(tiles, np.intp).astype(np.float32).reshape(-1, len(FLOOR_GROWTHS))
    table = np.column_stack([table, seasons or np.ones(len(table))]).astype(np.float32)
    spare_rows = 2 ** len(table).bit_length() - len(table)
    table = np.pad(table, ((0, spare_rows), (0, 0)))
    return context.texture(table.shape[::-1], 1, table.tobytes(), dtype="f4")
