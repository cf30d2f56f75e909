"""The byte of a texel that tells the wind what moves with it, and how readily."""

from enum import IntEnum

STILL = 0
MOST_SWAY_PX = 2
REGIONS = 63


class Give(IntEnum):
    """The first two move by a pixel at most, so a thin stem never parts from its root."""

    STIFF = 0
    SPRINGY = 1
    SUPPLE = 2
    LOOSE = 3


def sway_of(region: int, give: Give) -> int:
    """Where two regions are blown together, the one with the higher byte is seen."""
    return (region % REGIONS + 1) * len(Give) + give
