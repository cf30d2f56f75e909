"""The round glass that the island is seen in. It swells the middle, where the night is spent."""

from math import hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.rules.island.land import Island, Point

SWELL = 2.0
"""Home is shown this much larger again than on a flat map. Bearings from it stay true."""
SEA_SHARE = 0.24
"""Of the island's radius, shown beyond it."""
RIM_PX = 4


class Glass(NamedTuple):
    radius_px: int
    """Inside its rim."""
    radius_m: float

    @classmethod
    def over(cls, island: Island, across_px: int) -> "Glass":
        radius_m = island.borders.terrain.coast_radius * (1 + SEA_SHARE)
        return cls((across_px - 1) // 2 - RIM_PX, radius_m)

    @property
    def middle(self) -> int:
        """The row and column of home in its picture."""
        return self.radius_px + RIM_PX

    def pixels_of(self, places: ArrayLike) -> Ints:
        """Rows of metres east and north, as pixels right of and down from home."""
        shares = np.reshape(places, (-1, 2)) / self.radius_m
        swelling = (1 + SWELL) / (1 + SWELL * np.hypot(*shares.T))
        pixels: Ints = np.rint(shares * (1, -1) * swelling[:, None] * self.radius_px).astype(
            np.intp
        )
        return pixels

    def scale_at(self, place: Point) -> float:
        """Pixels to a metre there, going outward."""
        share = hypot(place.x, place.y) / self.radius_m
        return self.radius_px / self.radius_m * (1 + SWELL) / (1 + SWELL * share) ** 2

    def places_of(self, right: Ints, down: Ints) -> tuple[Floats, Floats]:
        shown = np.minimum(1.0, np.hypot(right, down) / self.radius_px)
        metres = self.radius_m / self.radius_px / (1 + SWELL - SWELL * shown)
        return right * metres, -down * metres
