"""Places the edge pointers' badges along the canvas's edge, clear of the HUD and of each other."""

from collections.abc import Sequence
from math import ceil, cos, sin
from typing import Final

from coven_rush.rules.maths import length
from coven_rush.ui.widgets.menu_row import Rect

REACH_PX: Final = 23
"""The distance from a badge's centre to the tip of its arrow, as far as that throbs."""
BADGE_GAP_PX: Final = 44
SIDESTEP_PX: Final = 12
MAX_OFFSET_RADIANS: Final = 1.4
"""Any farther from its true bearing, a badge would mislead."""


class EdgeTrack:
    """The path that badges lie on. They step along it past the HUD, and never into the picture."""

    def __init__(self, canvas_size: tuple[int, int], taken: Sequence[Rect]) -> None:
        self._taken = taken
        self._centre = canvas_size[0] / 2, canvas_size[1] / 2
        self._half = (
            max(1.0, canvas_size[0] / 2 - REACH_PX),
            max(1.0, canvas_size[1] / 2 - REACH_PX),
        )
        self._claimed: list[tuple[float, float]] = []

    def overshoot(self, right: float, up: float) -> float:
        """How far out an offset from the centre lies: 1 on the track, and more beyond it."""
        return max(abs(right) / self._half[0], abs(up) / self._half[1])

    def position_at(self, bearing: float) -> tuple[float, float]:
        right, up = cos(bearing), sin(bearing)
        reach = 1 / self.overshoot(right, up)
        return self._centre[0] + right * reach, self._centre[1] - up * reach

    def clear_y(self, x: float, y: float) -> float:
        """The row nearest to `y` at which a marker in the picture is clear of the HUD."""
        for left, top, width, height in self._taken:
            # Sloping off at the sides, so that a marker slides round it and never jumps.
            beside = abs(x - left - width / 2) - width / 2 - REACH_PX
            clear = REACH_PX - 2 * beside if beside > 0 else float(REACH_PX)
            if top >= self._centre[1]:
                y = top - clear if y > top - clear else y
            elif y < top + height + clear:
                y = top + height + clear
        return y

    def claim(self, bearing: float) -> tuple[float, float, float] | None:
        """Reserves the nearest free position. Returns its angle from `bearing`, and its x and y."""
        step = SIDESTEP_PX / max(self._half[0], self._half[1])
        for attempt in range(2 * ceil(MAX_OFFSET_RADIANS / step)):
            offset = step * ceil(attempt / 2) * (-1 if attempt % 2 else 1)
            x, y = self.position_at(bearing + offset)
            if self._is_free(x, y):
                self._claimed.append((x, y))
                return offset, x, y
        return None

    def _is_free(self, x: float, y: float) -> bool:
        for left, top, width, height in self._taken:
            across = left - REACH_PX < x < left + width + REACH_PX
            if across and top - REACH_PX < y < top + height + REACH_PX:
                return False
        return all(length(x - left, y - top) >= BADGE_GAP_PX for left, top in self._claimed)
