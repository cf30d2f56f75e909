"""The player's zoom, which is how many screen pixels make one art pixel of the scene.

That is a whole number at rest, and eases from one zoom step to the next.
"""

from typing import Final

from coven_rush.gfx.viewport import Viewport
from coven_rush.rules.clock import NEVER
from coven_rush.view.easing import smoothing
from coven_rush.view.frame_context import FrameContext

ZOOM_FACTORS = (2 / 3, 1, 4 / 3, 5 / 3)
"""Multiples of the viewport's own pixel size. At 1080p they give 2, 3, 4 and 5."""
CLOSE_UP: Final = 2
ZOOM_LAG_S: Final = 0.06
PULL_BACK_LAG_S: Final = 0.3
SNAP_THRESHOLD: Final = 0.01


class Zoom:
    def __init__(self) -> None:
        self._level = 0
        self._viewport: Viewport | None = None
        self._pixel_size = 1.0
        self._lag_s = ZOOM_LAG_S

    def step(self, direction: int, viewport: Viewport) -> None:
        """1 is in and -1 is out."""
        pixels = zoom_steps(viewport)
        default = pixels.index(viewport.pixel)
        self._level = min(len(pixels) - 1, max(0, default + self._level + direction)) - default
        self._lag_s = ZOOM_LAG_S

    def update(self, frame: FrameContext, viewport: Viewport, elapsed_s: float) -> None:
        target = self._target_size(frame, viewport)
        if viewport != self._viewport or abs(target - self._pixel_size) < SNAP_THRESHOLD:
            self._viewport, self._pixel_size = viewport, target
        self._pixel_size += (target - self._pixel_size) * smoothing(elapsed_s, self._lag_s)
        if frame.game.stepped_off_at == NEVER:
            self._lag_s = PULL_BACK_LAG_S

    def pixel_size(self, frame: FrameContext, viewport: Viewport) -> float:
        return (
            self._pixel_size if viewport == self._viewport else self._target_size(frame, viewport)
        )

    def _target_size(self, frame: FrameContext, viewport: Viewport) -> float:
        if frame.game.stepped_off_at == NEVER:
            return viewport.pixel * CLOSE_UP
        pixels = zoom_steps(viewport)
        return pixels[min(len(pixels) - 1, max(0, pixels.index(viewport.pixel) + self._level))]


def zoom_steps(viewport: Viewport) -> list[int]:
    """Pixel sizes, from the widest view to the closest. Even a small window gets two steps in."""
    smallest = Viewport.fit(viewport.width, viewport.height, pixel=1).pixel
    steps = {max(smallest, round(viewport.pixel * zoom)) for zoom in ZOOM_FACTORS}
    return sorted(steps | {viewport.pixel, max(*steps, viewport.pixel + 2)})
