"""The eight ways that a creature can face, counted anticlockwise from the east."""

from math import cos, pi, sin
from typing import Final

from coven_rush.gfx.creature_poses import EAST, HEADING_ANGLES, NORTH, NORTH_EAST, SOUTH, SOUTH_EAST
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH
from coven_rush.gfx.sprite import PITCH
from coven_rush.gfx.vertex_writers import Pair, PixelOffset

BonePoint = tuple[float, float, float]
"""Pixels forward, left and up."""

HEADING_COUNT: Final = 8
HEADING_RADIANS: Final = 2 * pi / HEADING_COUNT
BAKED_GROUND_SQUASH: Final = sin(PITCH)
SIDES_SHOW_FROM: Final = 0.625
"""A creature has a near and a far side once this much of its length shows."""


class RigHeading:
    def __init__(self, index: int, baked: int, mirror: float) -> None:
        self.index = index
        self.baked = baked
        """The frame number of its pieces."""
        self.mirror = mirror
        angle = HEADING_ANGLES[baked] if mirror > 0 else pi - HEADING_ANGLES[baked]
        self.east = cos(angle)
        self.north = sin(angle)
        self.side_on = abs(self.east)
        """How much of a creature's length shows."""
        self.far_side = mirror if self.side_on > SIDES_SHOW_FROM else 0.0
        """1 if the left legs are the far ones, -1 the right, and 0 if neither."""

    def turn(self, forward: float, left: float) -> Pair:
        """East and north. Legs are only turned, never mirrored, so that a foot stays planted."""
        return forward * self.east - left * self.north, forward * self.north + left * self.east

    def project_pivot(self, pivot: BonePoint) -> PixelOffset:
        """Mirrored as the pieces are, and seen from the exact angle at which they were baked."""
        forward, left, up = pivot
        east, north = self.turn(forward, left * self.mirror)
        return (
            east,
            north * BAKED_GROUND_SQUASH + up * HEIGHT_SQUASH,
            up * BAKED_GROUND_SQUASH - north * HEIGHT_SQUASH,
        )


HEADINGS: Final = [
    RigHeading(0, EAST, mirror=1.0),
    RigHeading(1, NORTH_EAST, mirror=1.0),
    RigHeading(2, NORTH, mirror=1.0),
    RigHeading(3, NORTH_EAST, mirror=-1.0),
    RigHeading(4, EAST, mirror=-1.0),
    RigHeading(5, SOUTH_EAST, mirror=-1.0),
    RigHeading(6, SOUTH, mirror=1.0),
    RigHeading(7, SOUTH_EAST, mirror=1.0),
]


def heading_at(eighths: int) -> RigHeading:
    return HEADINGS[eighths % HEADING_COUNT]


def project(east: float, north: float, up: float) -> PixelOffset:
    return (
        east,
        north * GROUND_SQUASH + up * HEIGHT_SQUASH,
        up * GROUND_SQUASH - north * HEIGHT_SQUASH,
    )


def whole_pixels(offset: PixelOffset) -> PixelOffset:
    return round(offset[0]), round(offset[1]), round(offset[2])


def add_offsets(offset: PixelOffset, other: PixelOffset) -> PixelOffset:
    return offset[0] + other[0], offset[1] + other[1], offset[2] + other[2]
