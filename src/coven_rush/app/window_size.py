"""Chooses the size that the window opens at, and remembers the size that the player gives it."""

from collections.abc import Sequence

from coven_rush.content.ui.player_settings import MAX_WINDOW_PX
from coven_rush.ui.preferences import Preferences

WindowSize = tuple[int, int]

STANDARD_SIZES = ((1920, 1080), (1280, 720), (1152, 648), (640, 360))
DESKTOP_FRACTION = 0.9
"""The most of the desktop that a new window takes, leaving room for its frame and a task bar."""
MIN_SIDE_PX = 200
"""A smaller window is an accident, and one that opened so would be hard to find."""
DEBOUNCE_S = 1.0


def initial_size(saved_size: WindowSize, desktop: WindowSize) -> WindowSize:
    """The saved size, cut down to fit. Failing that, the largest standard size that fits."""
    max_width, max_height = (int(side * DESKTOP_FRACTION) for side in desktop)
    if _is_sensible(saved_size):
        width, height = saved_size
        return (
            width if width <= desktop[0] else max_width,
            height if height < desktop[1] else max_height,
        )
    fitting = (size for size in STANDARD_SIZES if size[0] <= max_width and size[1] <= max_height)
    return next(fitting, STANDARD_SIZES[-1])


class WindowSizeTracker:
    """Puts the window's size into the settings once it has changed and then stopped changing."""

    def __init__(self, preferences: Preferences, initial: WindowSize) -> None:
        self._preferences = preferences
        self._saved = self._latest = initial
        self._changed_s = 0.0

    def update(self, size: WindowSize, desktops: Sequence[WindowSize], now_s: float) -> None:
        # A desktop can make the window fullscreen by itself, and is slow to undo it when asked.
        fills_screen = self._preferences.settings.display.fullscreen or size in desktops
        if size != self._latest and not fills_screen and _is_sensible(size):
            self._latest, self._changed_s = size, now_s
        if now_s - self._changed_s >= DEBOUNCE_S:
            self.flush()

    def flush(self) -> None:
        """Saves the latest size now, without waiting."""
        if self._latest != self._saved:
            self._saved = self._latest
            self._preferences.set("display.window_size", self._saved)


def _is_sensible(size: WindowSize) -> bool:
    return all(MIN_SIDE_PX <= side <= MAX_WINDOW_PX for side in size)
