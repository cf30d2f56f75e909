"""The island's irregularity: one wavy line that bends its borders, and a round coast."""

from math import floor, sqrt
from typing import Final

from coven_rush.rules.island.coast import Coast
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.maths import TAU, direction, length, sin
from coven_rush.rules.random_streams import RandomStream

RIPPLE_SAMPLES: Final = 512
RIPPLE_STEP_M: Final = 3.0
# Each wave as its cycles along the ripple and its height. Primes, so that no pattern shows.
RIPPLE_WAVES: Final = (
    (5, 1.0),
    (7, 0.9),
    (11, 0.8),
    (17, 0.5),
    (29, 0.3),
    (43, 0.18),
    (71, 0.08),
)
# A round island's coast is the same ripple, drawn out into bays and headlands.
BAY_STRETCH: Final = 4.0
BAY_DEPTH: Final = 2.4


def roll_ripple(rng: RandomStream, typical_height: float) -> list[float]:
    """A smooth, looping line of heights in metres."""
    ripple = [0.0] * RIPPLE_SAMPLES
    power = 0.0
    for cycles, height in RIPPLE_WAVES:
        phase = rng.between(0.0, TAU)
        power += height * height / 2.0
        for index in range(RIPPLE_SAMPLES):
            ripple[index] += height * sin(phase + TAU * cycles * index / RIPPLE_SAMPLES)
    return [height * typical_height / sqrt(power) for height in ripple]


class Terrain:
    def __init__(
        self, ripple: list[float], coast_radius: float, beach_width: float, coast: Coast | None
    ) -> None:
        """Without a `coast` the island is round. With one, the radius is its farthest point's."""
        self.ripple = ripple
        self.coast = coast
        self.coast_radius = coast_radius
        self.beach_width = beach_width

    def warp(self, x: float, y: float) -> tuple[float, float]:
        """Where a place lies on the plan whose borders are straight."""
        # Shears never fold the ground, however strong, so every area stays in one piece.
        x += self._height(y)
        y += self._height(x)
        slide = 0.5 * self._height(x + y)
        return x + slide, y - slide

    def inland(self, x: float, y: float) -> float:
        """Metres from the waterline, negative at sea."""
        if self.coast is not None:
            return self.coast.inland(x, y)
        bays = self._height(x / BAY_STRETCH) + self._height(y / BAY_STRETCH)
        return self.coast_radius + BAY_DEPTH * bays - length(x, y)

    def corners(self) -> tuple[Point, Point]:
        """The south-west and north-east of a box round the island."""
        if self.coast is not None:
            return self.coast.south_west, self.coast.north_east
        radius = self.coast_radius
        return Point(-radius, -radius), Point(radius, radius)

    def seaward(self, x: float, y: float) -> tuple[float, float]:
        return direction(x, y) if self.coast is None else self.coast.seaward(x, y)

    def is_dry_between(self, start: Point, end: Point, margin: float = 0.0) -> bool:
        """For two places on land. A round island has no water between any two."""
        return self.coast is None or self.coast.is_dry_between(start, end, margin)

    def _height(self, along: float) -> float:
        position = along / RIPPLE_STEP_M
        index = floor(position)
        before = self.ripple[index % RIPPLE_SAMPLES]
        after = self.ripple[(index + 1) % RIPPLE_SAMPLES]
        return before + (after - before) * (position - index)
