"""Where the room lies in the picture, and how its layers are sorted."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.content.art.bedroom import Place
from coven_rush.gfx.bedroom_layout import in_room, in_world
from coven_rush.gfx.projection import GROUND_SQUASH, Projection, Screen
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import Batch, Stance, sprites

HAIR = 0.01
"""Of a pixel. Added to the camera's place, so that rounding never takes it into the next."""


class Framing(NamedTuple):
    screen: Screen
    scale: int
    middle: tuple[int, int]
    """Of the floor, in pixels right of and down from the top left."""
    title_top: int

    @property
    def projection(self) -> Projection:
        width, height = self.screen.picture
        right, up = width // 2 - self.middle[0] + HAIR, self.middle[1] - height // 2 + HAIR
        east, north = right / self.scale, up / self.north_px
        return Projection(east, north, self.scale, (width, height), pixel=self.screen.pixel)

    @property
    def north_px(self) -> float:
        """Pixels up the picture for a metre of floor."""
        return self.scale * GROUND_SQUASH

    def place_under(self, x: float, y: float) -> Place:
        right, up = x - self.middle[0], self.middle[1] - y
        east, north, _ = in_room((right / self.scale, up / self.north_px, 0)).tolist()
        return east, north

    def pixel_of(self, place: Place) -> tuple[float, float]:
        east, north, _ = in_world((*place, 0)).tolist()
        return self.middle[0] + east * self.scale, self.middle[1] - north * self.north_px

    def pasted(
        self,
        sprite: ArrayLike,
        pixels: Floats,
        behind_px: ArrayLike,
        *,
        stretch: ArrayLike = (1.0, 1.0),
        tint: ArrayLike = (1.0, 1.0, 1.0),
        glow: float = 0.0,
    ) -> Batch:
        """Sprites placed by the picture's pixels, and sorted as if that far north of the room."""
        return sprites(
            sprite,
            (0, 0, 0),
            nudge=pixels - self.middle,
            stretch=stretch,
            tint=tint,
            glow=glow,
            nearer=-np.asarray(behind_px) / self.north_px,
            stance=Stance.FLOATING,
        )
