"""A ring of bass, from the moment that it is cued until it has faded."""

from typing import Final

from coven_rush.rules.clock import STEPS_PER_SECOND

FADE_STEPS: Final = 2 * STEPS_PER_SECOND
"""A ring is kept for this long after it has struck, so that the view can draw it."""


class BassDrop:
    def __init__(
        self, witch: int, x: float, y: float, due_at: int, strength: float, follows: bool
    ) -> None:
        self.witch = witch
        self.x = x
        self.y = y
        self.due_at = due_at  # When it strikes, all at once.
        self.strength = strength  # Of her radius and her trance: 1, or less for a favour's ring.
        self.follows = follows  # Whether it keeps to its witch until it strikes.

    @property
    def full(self) -> bool:
        """Whether it is the drop itself, and not a lesser ring that a favour adds."""
        return self.strength == 1.0
