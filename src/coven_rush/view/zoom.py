"""How large the scene's art pixel is: a whole number at rest, which eases from step to step."""

from coven_rush.gfx.projection import Screen
from coven_rush.rules.clock import NEVER
from coven_rush.view.easing import catch_up
from coven_rush.view.frame_context import Moment

ZOOMS = (2 / 3, 1, 4 / 3, 5 / 3)
"""Times the usual pixel. At 1080p they are 2, 3, 4 and 5."""
CLOSE_UP = 2
ZOOM_LAG_S = 0.06
DRAWING_BACK_LAG_S = 0.3
SETTLED = 0.01


class Lens:
    def __init__(self) -> None:
        self._steps_in = 0
        self._screen: Screen | None = None
        self._pixel = 1.0
        self._lag_s = ZOOM_LAG_S

    def zoom(self, direction: int, screen: Screen) -> None:
        """1 is in and -1 is out."""
        pixels = zoom_steps(screen)
        usual = pixels.index(screen.pixel)
        self._steps_in = min(len(pixels) - 1, max(0, usual + self._steps_in + direction)) - usual
        self._lag_s = ZOOM_LAG_S

    def follow(self, moment: Moment, screen: Screen, elapsed_s: float) -> None:
        wanted = self._wanted(moment, screen)
        if screen != self._screen or abs(wanted - self._pixel) < SETTLED:
            self._screen, self._pixel = screen, wanted
        self._pixel += (wanted - self._pixel) * catch_up(elapsed_s, self._lag_s)
        if moment.game.stepped_off_at == NEVER:
            self._lag_s = DRAWING_BACK_LAG_S

    def pixel(self, moment: Moment, screen: Screen) -> float:
        return self._pixel if screen == self._screen else self._wanted(moment, screen)

    def _wanted(self, moment: Moment, screen: Screen) -> int:
        if moment.game.stepped_off_at == NEVER:
            return screen.pixel * CLOSE_UP
        pixels = zoom_steps(screen)
        return pixels[min(len(pixels) - 1, max(0, pixels.index(screen.pixel) + self._steps_in))]


def zoom_steps(screen: Screen) -> list[int]:
    """From the widest view to the closest. Even a small window gets two steps in."""
    least = Screen.fitted(screen.width, screen.height, pixel=1).pixel
    steps = {max(least, round(screen.pixel * zoom)) for zoom in ZOOMS}
    return sorted(steps | {screen.pixel, max(*steps, screen.pixel + 2)})
