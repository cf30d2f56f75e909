"""The map's fisheye projection, which magnifies the island's middle, where the night is spent."""

from math import hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.rules.island.island import Island, Point

FISHEYE = 2.0
"""Home is magnified by 1 plus this, compared with a flat map. Bearings from home stay true."""
SEA_FRACTION = 0.24
"""How much sea is shown beyond the coast, as a fraction of the island's radius."""
RIM_PX = 4


class MapProjection(NamedTuple):
    radius_px: int
    """The disc's radius inside its rim."""
    radius_m: float

    @classmethod
    def fit(cls, island: Island, diameter_px: int) -> "MapProjection":
        radius_m = island.borders.terrain.coast_radius * (1 + SEA_FRACTION)
        return cls((diameter_px - 1) // 2 - RIM_PX, radius_m)

    @property
    def centre(self) -> int:
        """The row and column of home in the map's sprite."""
        return self.radius_px + RIM_PX

    def to_pixels(self, places: ArrayLike) -> Ints:
        """Converts rows of metres east and north to pixels right of and down from home."""
        fractions = np.reshape(places, (-1, 2)) / self.radius_m
        magnification = (1 + FISHEYE) / (1 + FISHEYE * np.hypot(*fractions.T))
        pixels: Ints = np.rint(
            fractions * (1, -1) * magnification[:, None] * self.radius_px
        ).astype(np.intp)
        return pixels

    def scale_at(self, place: Point) -> float:
        """The pixels to a metre at a place, measured outward from home."""
        fraction = hypot(place.x, place.y) / self.radius_m
        return self.radius_px / self.radius_m * (1 + FISHEYE) / (1 + FISHEYE * fraction) ** 2

    def to_metres(self, right: Ints, down: Ints) -> tuple[Floats, Floats]:
        fractions = np.minimum(1.0, np.hypot(right, down) / self.radius_px)
        metres = self.radius_m / self.radius_px / (1 + FISHEYE - FISHEYE * fractions)
        return right * metres, -down * metres
