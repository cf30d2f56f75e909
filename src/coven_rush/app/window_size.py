"""Chooses the size that the window opens at, and remembers the size that the player gives it."""

from collections.abc import Sequence

from coven_rush.content.ui.settings import LARGEST_WINDOW_PX
from coven_rush.ui.preferences import Preferences

Size = tuple[int, int]

USUAL_SIZES = ((1920, 1080), (1280, 720), (1152, 648), (640, 360))
DESKTOP_SHARE = 0.9
"""It leaves room for the window's frame and a task bar."""
SHORTEST_SIDE_PX = 200
"""A smaller window is an accident, and one that opened so would be hard to find."""
SETTLES_AFTER_S = 1.0


def opening_size(remembered: Size, desktop: Size) -> Size:
    """The remembered size, cut down to fit. Failing that, the largest usual size that fits."""
    widest, tallest = (int(side * DESKTOP_SHARE) for side in desktop)
    if _is_sensible(remembered):
        width, height = remembered
        return width if width <= desktop[0] else widest, height if height < desktop[1] else tallest
    fitting = (size for size in USUAL_SIZES if size[0] <= widest and size[1] <= tallest)
    return next(fitting, USUAL_SIZES[-1])


class SizeMemory:
    """Puts the window's size into the settings once it has changed and come to rest."""

    def __init__(self, preferences: Preferences, opened_at: Size) -> None:
        self._preferences = preferences
        self._settled = self._latest = opened_at
        self._changed_s = 0.0

    def update(self, size: Size, desktops: Sequence[Size], now_s: float) -> None:
        # The desktop can fill the screen unasked, and takes a while to undo it when asked.
        fills_screen = self._preferences.settings.display.fullscreen or size in desktops
        if size != self._latest and not fills_screen and _is_sensible(size):
            self._latest, self._changed_s = size, now_s
        if now_s - self._changed_s >= SETTLES_AFTER_S:
            self.flush()

    def flush(self) -> None:
        """Does not wait for the size to come to rest."""
        if self._latest != self._settled:
            self._settled = self._latest
            self._preferences.change("display.window_size", self._settled)


def _is_sensible(size: Size) -> bool:
    return all(SHORTEST_SIDE_PX <= side <= LARGEST_WINDOW_PX for side in size)
