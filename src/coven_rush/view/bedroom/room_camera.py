"""Where the bedroom lies on the canvas, and conversions between pixels and its floor."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.content.art.bedroom import FloorPoint, furniture
from coven_rush.gfx.bedroom_layout import room_to_world, world_to_room
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH, Projection
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import Batch, Stance, sprite_batch
from coven_rush.gfx.viewport import Viewport

ROUNDING_BIAS_PX = 0.01
"""Added to the camera's position, so that rounding error never moves it to the pixel before."""


class RoomCamera(NamedTuple):
    viewport: Viewport
    scale: int
    centre: tuple[int, int]
    """The middle of the floor, in pixels right of and down from the top left."""
    title_top: int

    @property
    def projection(self) -> Projection:
        width, height = self.viewport.canvas_size
        right, up = (
            width // 2 - self.centre[0] + ROUNDING_BIAS_PX,
            self.centre[1] - height // 2 + ROUNDING_BIAS_PX,
        )
        east, north = right / self.scale, up / self.north_px
        return Projection(east, north, self.scale, (width, height), pixel=self.viewport.pixel)

    @property
    def north_px(self) -> float:
        """Pixels up the canvas for each metre north."""
        return self.scale * GROUND_SQUASH

    def to_floor(self, x: float, y: float) -> FloorPoint:
        right, up = x - self.centre[0], self.centre[1] - y
        east, north, _ = world_to_room((right / self.scale, up / self.north_px, 0)).tolist()
        return east, north

    def to_pixel(self, place: FloorPoint) -> tuple[float, float]:
        east, north, _ = room_to_world((*place, 0)).tolist()
        return self.centre[0] + east * self.scale, self.centre[1] - north * self.north_px

    def furniture_bounds(self, name: str) -> tuple[int, int, int, int]:
        """Left, top, width and height of the `clickable` part of a piece, such as `SEA_CHART`."""
        piece = furniture()[name]
        assert piece.clickable, f"{name} cannot be clicked"
        east, north, up = room_to_world(np.add(piece.clickable, (*piece.at, 0))).T
        columns = self.centre[0] + east * self.scale
        rows = self.centre[1] - north * self.north_px - up * self.scale * HEIGHT_SQUASH
        left, top = round(columns.min()), round(rows.min())
        return left, top, round(columns.max()) - left, round(rows.max()) - top

    def screen_sprites(
        self,
        sprite: ArrayLike,
        pixels: Floats,
        behind_px: ArrayLike,
        *,
        stretch: ArrayLike = (1.0, 1.0),
        tint: ArrayLike = (1.0, 1.0, 1.0),
        glow: float = 0.0,
    ) -> Batch:
        """Sprites placed by canvas pixels, and sorted as if `behind_px` north of the room."""
        return sprite_batch(
            sprite,
            (0, 0, 0),
            nudge=pixels - self.centre,
            stretch=stretch,
            tint=tint,
            glow=glow,
            nearer=-np.asarray(behind_px) / self.north_px,
            stance=Stance.FLOATING,
        )
