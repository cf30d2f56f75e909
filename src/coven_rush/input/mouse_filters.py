"""Mouse filters, which tell wheel notches from trackpad swipes and real movement from jitter."""

from math import dist, inf

import pygame

SWIPE_GAP_S = 0.12
"""A pause this long ends a swipe."""
NOTCH_PARTS = 8
"""The finest wheels report eighths of a notch. A trackpad reports any fraction."""
JITTER_PX = 40
JITTER_GAP_S = 0.3


class WheelFilter:
    """Gives a step for each notch of a wheel, and one for a whole swipe with its momentum."""

    def __init__(self) -> None:
        self._scrolled_s = -inf
        self._is_swipe = False
        self._travel = 0.0
        """In notches, since the scrolling began or turned round."""
        self._last_step = 0

    def step(self, event: pygame.Event, now_s: float) -> int:
        """The step that this scroll event makes: 1 for up, -1 for down, or 0."""
        self._scrolled_s = now_s
        notches: float = event.precise_y
        self._is_swipe |= notches * NOTCH_PARTS % 1 != 0
        self._travel = notches + (0.0 if notches * self._travel < 0 else self._travel)
        step = _sign(int(self._travel) if self._is_swipe else event.y)
        if step == 0 or (self._is_swipe and step == self._last_step):
            return 0
        self._last_step = step
        return step

    def update(self, now_s: float) -> None:
        """Called after a frame's events, so that a slow frame does not cut a swipe in two."""
        if now_s - self._scrolled_s > SWIPE_GAP_S:
            self._is_swipe, self._travel, self._last_step = False, 0.0, 0


class JitterFilter:
    """Ignores small pointer movements, so that a knock on the desk does not deactivate a pad."""

    def __init__(self) -> None:
        self._moved_s = -inf
        self._start = (0, 0)

    def is_deliberate(self, position: tuple[int, int], now_s: float) -> bool:
        """Whether the pointer has come far enough in one movement."""
        if now_s - self._moved_s > JITTER_GAP_S:
            self._start = position
        self._moved_s = now_s
        return dist(position, self._start) > JITTER_PX


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
