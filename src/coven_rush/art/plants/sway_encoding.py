"""Encodes a texel's sway byte, which says what region it moves with in the wind, and how far."""

from enum import IntEnum

STILL = 0
MAX_SWAY_PX = 2
REGION_COUNT = 63


class Flexibility(IntEnum):
    """The first two move by a pixel at most, so a thin stem never parts from its root."""

    STIFF = 0
    SPRINGY = 1
    SUPPLE = 2
    LOOSE = 3


def encode_sway(region: int, flexibility: Flexibility) -> int:
    """Where two regions are blown together, the one with the higher byte is seen."""
    return (region % REGION_COUNT + 1) * len(Flexibility) + flexibility
