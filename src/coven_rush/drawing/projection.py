"""From the world to the picture and back. `render/shaders/projection.glsl` is its twin."""

from dataclasses import dataclass
from math import ceil, cos, sqrt
from typing import NamedTuple

import numpy as np

from coven_rush.drawing.sprite import PITCH, Floats, Mask

GROUND_SQUASH = 0.5
"""sin(PITCH), made exact so that squares on the ground cover whole pixels."""
HEIGHT_SQUASH = cos(PITCH)
BEST_HEIGHT_PX = 360
NARROWEST_PX = 420
"""The HUD needs this much, so a tall window gets smaller pixels."""
LARGEST_PICTURE_PX = (960, 540)
NO_HORIZON_PX = 2000.0


class Screen(NamedTuple):
    """A window in its own pixels, and how many of them make one art pixel."""

    width: int
    height: int
    pixel: int

    @classmethod
    def fitted(cls, width: int, height: int, pixel: int | None = None) -> "Screen":
        widest, tallest = LARGEST_PICTURE_PX
        least = max(ceil(width / widest), ceil(height / tallest))
        if pixel is None:
            choices = range(least, least + height // BEST_HEIGHT_PX + 2)
            pixel = min(choices, key=lambda choice: abs(height / choice - BEST_HEIGHT_PX))
            pixel = min(pixel, width // NARROWEST_PX)
        return cls(width, height, max(pixel, least))

    @property
    def picture(self) -> tuple[int, int]:
        """Its size in art pixels."""
        return ceil(self.width / self.pixel), ceil(self.height / self.pixel)


class Bounds(NamedTuple):
    west: float
    south: float
    east: float
    north: float

    def holds(self, x: Floats, y: Floats) -> Mask:
        return (x >= self.west) & (x <= self.east) & (y >= self.south) & (y <= self.north)

    def covers(self, x: float, y: float) -> bool:
        return self.west <= x <= self.east and self.south <= y <= self.north

    def grown(self, margin: float) -> "Bounds":
        west, south, east, north = self
        return Bounds(west - margin, south - margin, east + margin, north + margin)


@dataclass(frozen=True)
class Projection:
    """Picture points are in art pixels right of and above the middle."""

    x: float
    y: float
    """With x, the point on the ground in the middle of the picture."""
    scale: float
    """Art pixels to a metre."""
    size: tuple[int, int]
    bend: float = 0.0
    """Ground that would lie v pixels up is drawn bend * v * v lower."""
    arch: float = 0.0
    """Ground u pixels to either side is drawn arch * u * u lower."""
    pixel: float = 1.0
    """Screen pixels to an art pixel. It is whole except while the zoom changes."""

    def for_hud(self, hud: Screen) -> "Projection":
        """The same view in the HUD's pixels, which keep their size when she zooms."""
        larger = self.pixel / hud.pixel
        scale, bend, arch = self.scale * larger, self.bend / larger, self.arch / larger
        return Projection(self.x, self.y, scale, hud.picture, bend, arch, hud.pixel)

    @property
    def horizon(self) -> float:
        """The unbent height at which the ground turns away, in pixels."""
        return min(NO_HORIZON_PX, 0.5 / self.bend) if self.bend else NO_HORIZON_PX

    def to_picture(self, x: Floats, y: Floats, z: Floats | float = 0.0) -> tuple[Floats, Floats]:
        right = (x - self.x) * self.scale
        up = (y - self.y) * self.scale * GROUND_SQUASH
        up = up - self.bend * np.maximum(up, 0) ** 2 - self.arch * right * right
        return right, up + z * self.scale * HEIGHT_SQUASH

    def to_ground(self, right: float, up: float) -> tuple[float, float]:
        """The ground under a picture point, or the horizon below a point in the sky."""
        up += self.arch * right * right
        if up > 0:
            up = min(self.horizon, 2 * up / (1 + sqrt(max(0.0, 1 - 4 * self.bend * up))))
        return self.x + right / self.scale, self.y + up / (self.scale * GROUND_SQUASH)

    def bounds(self, radius: float = 0.0, height: float = 0.0) -> Bounds:
        """Where on the ground a thing of that size can stand and be seen."""
        half_width, half_height = self.size[0] / 2, self.size[1] / 2
        west, _ = self.to_ground(-half_width, 0)
        east, north = self.to_ground(half_width, half_height)
        _, south = self.to_ground(0, -half_height - height * self.scale * HEIGHT_SQUASH)
        if self.bend:
            # Tall things show over the horizon until the bend has sunk them.
            sunk_px = sqrt(height * self.scale * HEIGHT_SQUASH / self.bend)
            if 4 * self.bend * (half_height + self.arch * half_width**2) >= 1:
                north += sunk_px / (self.scale * GROUND_SQUASH)
        return Bounds(west, south, east, north).grown(radius)
