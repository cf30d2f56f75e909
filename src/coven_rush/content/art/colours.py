"""Colours as the data files write them."""

from collections.abc import Iterable


def to_hex(channels: Iterable[float]) -> str:
    """Red, green and blue from 0 to 1, as #rrggbb."""
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
