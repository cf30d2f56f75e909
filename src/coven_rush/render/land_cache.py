"""Keeps the dry land's colours between frames, so that only what scrolls into view is drawn."""

from itertools import product
from math import ceil

import moderngl
import numpy as np

from coven_rush.gfx.draw_list import Ground, Scene
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite_restyling import Style
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.render.draw_state import DrawState

TILE_PX = 32
"""As in `shaders/land_cache.glsl`."""
LAND_TILE = np.dtype([("tile", "f4", 2)])
"""A square of the world, counted in tiles east and north."""


def can_cache_land(scene: Scene, projection: Projection) -> bool:
    """Only level ground at its baked scale shows the same pixels wherever the camera is."""
    return not projection.bend and not projection.arch and projection.scale == scene.baked_scale


class LandCache:
    """One viewport's. The texture wraps round, so a tile keeps its place as the camera moves."""

    def __init__(self, context: moderngl.Context, buffer_size: tuple[int, int]) -> None:
        self._buffer_size = buffer_size
        self._columns, self._rows = (ceil(side / TILE_PX) + 1 for side in buffer_size)
        self.texture = context.texture((self._columns * TILE_PX, self._rows * TILE_PX), 4)
        self.texture.filter = (moderngl.NEAREST, moderngl.NEAREST)
        self.into_texture = DrawState(context.framebuffer(self.texture))
        self._drawn_from: tuple[object, ...] = ()
        self._floor_sprites: set[int] = set()
        self._style: Style | None = None
        self._tiles: set[tuple[int, int]] = set()

    def take_missing_tiles(self, ground: Ground, scale: float, camera_px: tuple[int, int]) -> Batch:
        """The tiles in view that the texture lacks. The caller must draw them into it."""
        _, *shore = ground.floors
        drawn_from = (ground.map, scale, ground.floors.tiles.tobytes(), *shore)
        if drawn_from != self._drawn_from:
            self._drawn_from = drawn_from
            self._floor_sprites = set(ground.floors.tiles.ravel().tolist())
            self._tiles = set()
        (right, up), (width, height) = camera_px, self._buffer_size
        west, south = (right - width // 2) // TILE_PX, (up - height // 2) // TILE_PX
        in_view = set(product(range(west, west + self._columns), range(south, south + self._rows)))
        missing, self._tiles = in_view - self._tiles, in_view
        return np.array([(tile,) for tile in missing], LAND_TILE)

    def set_style(self, style: Style) -> None:
        if style != self._style:
            self._style, self._tiles = style, set()

    def forget_sprite(self, sprite_id: int) -> None:
        """Call it when a sprite arrives or changes."""
        if sprite_id in self._floor_sprites:
            self._tiles = set()
