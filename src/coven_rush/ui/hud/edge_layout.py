"""Finds each pointer's badge a place at the edge of the picture."""

from collections.abc import Sequence
from math import ceil, cos, dist, sin

from coven_rush.ui.widgets.row import Box

REACH_PX = 25
"""From a badge's middle to the tip of its arrow, and a little air."""
BADGE_GAP_PX = 34
SIDESTEP_PX = 12
FARTHEST_ASIDE = 1.4
"""Radians. Any farther from its bearing, a badge would mislead."""


class Rim:
    """The track that badges ride on: the picture's edge, bent round whatever stands there."""

    def __init__(
        self,
        picture: tuple[int, int],
        taken: Sequence[Box],
        passing: Sequence[Box],
        beside_her: Box | None = None,
    ) -> None:
        """Badges stand aside for what is `passing`: to bend round it would bring them upon her."""
        self._passing = passing
        self._shunned = [*passing, beside_her] if beside_her else passing
        self._middle = picture[0] / 2, picture[1] / 2
        self._half = max(1, picture[0] / 2 - REACH_PX), max(1, picture[1] / 2 - REACH_PX)
        self._taken = taken
        self._claimed: list[tuple[float, float]] = []

    def overshoot(self, right: float, up: float) -> float:
        """1 for a point on the track, and more beyond it."""
        return max(abs(right) / self._half[0], abs(up) / self._half[1])

    def place(self, bearing: float) -> tuple[float, float]:
        right, up = cos(bearing), sin(bearing)
        reach = 1 / self.overshoot(right, up)
        x, y = self._middle[0] + right * reach, self._middle[1] - up * reach
        return x, self._clear_of(self._taken, x, y)

    def beside_all(self, x: float, y: float) -> float:
        """The row nearest to `y` that is clear of all at the edge, even what is passing."""
        return self._clear_of((*self._taken, *self._passing), x, y)

    def claim(self, bearing: float) -> tuple[float, float, float] | None:
        """Takes the nearest free place. Returns how far round from the bearing it is, and where."""
        step = SIDESTEP_PX / self._half[0]
        for attempt in range(2 * ceil(FARTHEST_ASIDE / step)):
            aside = step * ceil(attempt / 2) * (-1 if attempt % 2 else 1)
            x, y = self.place(bearing + aside)
            if self._free(x, y):
                self._claimed.append((x, y))
                return aside, x, y
        return None

    def _clear_of(self, boxes: Sequence[Box], x: float, y: float) -> float:
        for left, top, width, height in boxes:
            # Sloping off at the sides, so that a badge slides round it and never jumps.
            beside = abs(x - left - width / 2) - width / 2 - REACH_PX
            clear = REACH_PX - 2 * beside if beside > 0 else REACH_PX
            if top >= self._middle[1]:
                y = top - clear if y > top - clear else y
            elif y < top + height + clear:
                y = top + height + clear
        return y

    def _free(self, x: float, y: float) -> bool:
        for box in self._shunned:
            across = box.left - REACH_PX < x < box.right + REACH_PX
            if across and box.top - REACH_PX < y < box.bottom + REACH_PX:
                return False
        return all(dist((x, y), other) >= BADGE_GAP_PX for other in self._claimed)
