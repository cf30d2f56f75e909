"""Converts between the world and the canvas. `render/shaders/projection.glsl` must match."""

from dataclasses import dataclass
from math import cos, sqrt
from typing import Final

from coven_rush.gfx.sprite import PITCH
from coven_rush.gfx.viewport import Viewport

GROUND_SQUASH: Final = 0.5
"""sin(PITCH), made exact so that squares on the ground cover whole pixels."""
HEIGHT_SQUASH: Final = cos(PITCH)
NO_HORIZON_PX: Final = 2000.0


class Bounds:
    """A rectangle on the ground, in metres."""

    def __init__(self, west: float, south: float, east: float, north: float) -> None:
        self.west = west
        self.south = south
        self.east = east
        self.north = north

    @property
    def edges(self) -> tuple[float, float, float, float]:
        return self.west, self.south, self.east, self.north

    def contains(self, x: float, y: float, margin: float = 0.0) -> bool:
        across = self.west - margin <= x <= self.east + margin
        return across and self.south - margin <= y <= self.north + margin

    def overlaps(self, other: "Bounds") -> bool:
        across = self.west <= other.east and other.west <= self.east
        return across and self.south <= other.north and other.south <= self.north

    def expanded(self, margin: float) -> "Bounds":
        return Bounds(
            self.west - margin, self.south - margin, self.east + margin, self.north + margin
        )


@dataclass(frozen=True)
class Projection:
    """The camera's view. Canvas points are in art pixels right of and above the middle."""

    x: float
    y: float
    """With x, the point on the ground in the middle of the canvas."""
    scale: float
    """Art pixels to a metre."""
    size: tuple[int, int]
    bend: float = 0.0
    """Ground that would lie v pixels up is drawn bend * v * v lower."""
    arch: float = 0.0
    """Ground u pixels to either side is drawn arch * u * u lower."""
    pixel: float = 1.0
    """Screen pixels to an art pixel. It is whole except while the zoom changes."""

    def for_hud(self, hud: Viewport) -> "Projection":
        """The same view in the HUD's pixels, which keep their size when the player zooms."""
        ratio = self.pixel / hud.pixel
        scale, bend, arch = self.scale * ratio, self.bend / ratio, self.arch / ratio
        return Projection(self.x, self.y, scale, hud.canvas_size, bend, arch, hud.pixel)

    @property
    def horizon(self) -> float:
        """The unbent height at which the ground turns away, in pixels."""
        return min(NO_HORIZON_PX, 0.5 / self.bend) if self.bend else NO_HORIZON_PX

    def to_canvas(self, x: float, y: float, z: float = 0.0) -> tuple[float, float]:
        right = (x - self.x) * self.scale
        up = (y - self.y) * self.scale * GROUND_SQUASH
        north = max(up, 0.0)
        up -= self.bend * north * north + self.arch * right * right
        return right, up + z * self.scale * HEIGHT_SQUASH

    def to_ground(self, right: float, up: float) -> tuple[float, float]:
        """The ground under a canvas point, or the horizon below a point in the sky."""
        up += self.arch * right * right
        if up > 0:
            up = min(self.horizon, 2 * up / (1 + sqrt(max(0.0, 1 - 4 * self.bend * up))))
        return self.x + right / self.scale, self.y + up / (self.scale * GROUND_SQUASH)

    def bounds(self, radius: float = 0.0, height: float = 0.0) -> Bounds:
        """Where on the ground a thing of that size can stand and be seen."""
        # The top of a thing that has sunk underground is taken to be at the surface.
        height = max(height, 0.0)
        half_width, half_height = self.size[0] / 2, self.size[1] / 2
        west, _ = self.to_ground(-half_width, 0)
        east, north = self.to_ground(half_width, half_height)
        _, south = self.to_ground(0, -half_height - height * self.scale * HEIGHT_SQUASH)
        if self.bend:
            # Tall things show over the horizon until the bend has sunk them.
            sunk_px = sqrt(height * self.scale * HEIGHT_SQUASH / self.bend)
            if 4 * self.bend * (half_height + self.arch * half_width * half_width) >= 1:
                north += sunk_px / (self.scale * GROUND_SQUASH)
        return Bounds(west, south, east, north).expanded(radius)
