"""The size of a window, and how large an art pixel is in it."""

from math import ceil
from typing import NamedTuple

TARGET_HEIGHT_PX = 360
MIN_WIDTH_PX = 420
"""The least width of a canvas with panels side by side. A squarish window gets smaller pixels."""
MIN_WIDE_HUD_PX = (MIN_WIDTH_PX, 240)
MIN_TALL_HUD_PX = (270, 480)
"""Every menu and every part of the HUD fits in a canvas of at least either of these sizes."""
MAX_CANVAS_SIZE_PX = (960, 540)
"""The limit for the island, which costs more to draw the more shows. The HUD's may be larger."""


class Viewport(NamedTuple):
    """A window's size in screen pixels, and how many of them make one art pixel."""

    width: int
    height: int
    pixel: int

    @classmethod
    def fit(cls, width: int, height: int, pixel: int | None = None) -> "Viewport":
        if pixel is None:
            pixel = min(_best_pixel_size(height), width // MIN_WIDTH_PX)
        return cls(width, height, max(pixel, _min_pixel_size(width, height)))

    @property
    def canvas_size(self) -> tuple[int, int]:
        """Its size in art pixels."""
        return ceil(self.width / self.pixel), ceil(self.height / self.pixel)

    def for_hud(self, *, large_text: bool) -> "Viewport":
        """The same window in the HUD's pixels: the island's, or the nearest at which all fits."""
        width, height, pixel = self
        if pixel == _min_pixel_size(width, height):
            # A very wide or tall window enlarges the island's pixel. The HUD need not follow.
            pixel = min(pixel, _best_pixel_size(min(width, height)))
        pixel += large_text
        while pixel > 1 and not _fits_hud(Viewport(width, height, pixel).canvas_size):
            pixel -= 1
        return Viewport(width, height, pixel)


def is_tall(size: tuple[int, int]) -> bool:
    """Whether panels are laid out one above another, and not side by side."""
    width, height = size
    return height > width and _is_at_least(size, MIN_TALL_HUD_PX)


def _fits_hud(size: tuple[int, int]) -> bool:
    return _is_at_least(size, MIN_WIDE_HUD_PX) or _is_at_least(size, MIN_TALL_HUD_PX)


def _is_at_least(size: tuple[int, int], minimum: tuple[int, int]) -> bool:
    return size[0] >= minimum[0] and size[1] >= minimum[1]


def _best_pixel_size(side: int) -> int:
    """The pixel size that brings a side of the window nearest to `TARGET_HEIGHT_PX` art pixels."""
    choices = range(1, side // TARGET_HEIGHT_PX + 2)
    return min(choices, key=lambda choice: abs(side / choice - TARGET_HEIGHT_PX))


def _min_pixel_size(width: int, height: int) -> int:
    widest, tallest = MAX_CANVAS_SIZE_PX
    return max(ceil(width / widest), ceil(height / tallest))
