"""Uploads ground maps and their floor tiles, for the land and water shaders."""

from functools import lru_cache
from weakref import WeakKeyDictionary

import moderngl
import numpy as np

from coven_rush.gfx.ground_map import FloorTiles, GroundMap
from coven_rush.gfx.pose_names_and_counts import FLOOR_GROWTHS
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import Bytes

Textures = dict[str, moderngl.Texture]


class GroundTextures:
    """A map lasts until its camera crosses into another chunk, and is uploaded once."""

    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._maps: WeakKeyDictionary[GroundMap, Textures] = WeakKeyDictionary()

    def textures(self, ground: GroundMap, floors: FloorTiles) -> Textures:
        if ground not in self._maps:
            self._maps[ground] = {
                "ground": self._grid_texture(ground.cells),
                "ground_detail": self._grid_texture(ground.detail_cells),
            }
        tiles = _tiles_texture(self._context, floors.tiles.astype(np.float32).tobytes())
        return {**self._maps[ground], "floor_tiles": tiles}

    def _grid_texture(self, grid: Bytes) -> moderngl.Texture:
        texture = self._context.texture(grid.shape[1::-1], 4, grid.tobytes())
        texture.repeat_x = texture.repeat_y = False
        return texture


@lru_cache(maxsize=len(SCALES))
def _tiles_texture(context: moderngl.Context, tiles: bytes) -> moderngl.Texture:
    """The floor tiles' sprite ids as a texture."""
    table = np.frombuffer(tiles, np.float32).reshape(-1, len(FLOOR_GROWTHS))
    return context.texture(table.shape[::-1], 1, tiles, dtype="f4")
