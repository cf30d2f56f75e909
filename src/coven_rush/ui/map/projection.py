"""The round glass that the island is seen in. It swells the middle, where the night is spent."""

from math import hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.rules.island.island import Island, Point

FISHEYE = 2.0
"""Home is shown this much larger again than on a flat map. Bearings from it stay true."""
SEA_FRACTION = 0.24
"""Of the island's radius, shown beyond it."""
RIM_PX = 4


class MapProjection(NamedTuple):
    radius_px: int
    """Inside its rim."""
    radius_m: float

    @classmethod
    def fit(cls, island: Island, diameter_px: int) -> "MapProjection":
        radius_m = island.borders.terrain.coast_radius * (1 + SEA_FRACTION)
        return cls((diameter_px - 1) // 2 - RIM_PX, radius_m)

    @property
    def centre(self) -> int:
        """The row and column of home in its picture."""
        return self.radius_px + RIM_PX

    def to_pixels(self, places: ArrayLike) -> Ints:
        """Rows of metres east and north, as pixels right of and down from home."""
        fractions = np.reshape(places, (-1, 2)) / self.radius_m
        magnification = (1 + FISHEYE) / (1 + FISHEYE * np.hypot(*fractions.T))
        pixels: Ints = np.rint(
            fractions * (1, -1) * magnification[:, None] * self.radius_px
        ).astype(np.intp)
        return pixels

    def scale_at(self, place: Point) -> float:
        """Pixels to a metre there, going outward."""
        fraction = hypot(place.x, place.y) / self.radius_m
        return self.radius_px / self.radius_m * (1 + FISHEYE) / (1 + FISHEYE * fraction) ** 2

    def to_metres(self, right: Ints, down: Ints) -> tuple[Floats, Floats]:
        fractions = np.minimum(1.0, np.hypot(right, down) / self.radius_px)
        metres = self.radius_m / self.radius_px / (1 + FISHEYE - FISHEYE * fractions)
        return right * metres, -down * metres
