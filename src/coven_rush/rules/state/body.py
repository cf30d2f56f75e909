"""Anything with a place and a size."""

from math import sqrt
from typing import Final

from coven_rush.rules.clock import STEP_S

# Of what is left of a shove, each step: it starts sharply and is spent in a quarter of a second.
SHOVE_FRACTION: Final = 0.2
SPENT_SHOVE_M: Final = 0.001
HELD_BACK_FRACTION: Final = 0.5


class Body:
    def __init__(self, id: int, area: int, x: float, y: float, radius: float) -> None:
        self.id = id
        # Where a witch is, where a creature was born, or what a soundsystem plays to.
        self.area = area
        self.x = x
        self.y = y
        self.radius = radius
        # Where it was a step ago, so that the view can draw between steps.
        self.previous_x = x
        self.previous_y = y
        self.velocity_x = 0.0
        self.velocity_y = 0.0
        # Metres that it has still to be pushed, by a blow or a crowd.
        self.shove_x = 0.0
        self.shove_y = 0.0

    def distance_to(self, x: float, y: float) -> float:
        east = x - self.x
        north = y - self.y
        return sqrt(east * east + north * north)

    def gap_to(self, other: "Body") -> float:
        """The space between the two, negative if they overlap."""
        return self.distance_to(other.x, other.y) - self.radius - other.radius

    @property
    def held_back(self) -> bool:
        """Whether its shove undoes most of its step."""
        east, north = self.velocity_x, self.velocity_y
        undone = -(self.shove_x * east + self.shove_y * north) * SHOVE_FRACTION
        return undone > (east * east + north * north) * STEP_S * HELD_BACK_FRACTION

    def move(self, slowness: int = 1) -> None:
        """A step or, in slowed time, one of so many parts of a step."""
        seconds = STEP_S / slowness
        self.previous_x = self.x
        self.previous_y = self.y
        self.x += self.velocity_x * seconds
        self.y += self.velocity_y * seconds
        if self.shove_x != 0.0 or self.shove_y != 0.0:
            fraction = SHOVE_FRACTION / slowness
            self.x += self.shove_x * fraction
            self.y += self.shove_y * fraction
            spent = abs(self.shove_x) + abs(self.shove_y) < SPENT_SHOVE_M
            self.shove_x = 0.0 if spent else self.shove_x * (1.0 - fraction)
            self.shove_y = 0.0 if spent else self.shove_y * (1.0 - fraction)

    def put_at(self, x: float, y: float) -> None:
        """Moves the body to a place and stops it, so that the view draws no glide there."""
        self.x = self.previous_x = x
        self.y = self.previous_y = y
        self.velocity_x = self.velocity_y = 0.0
        self.shove_x = self.shove_y = 0.0
