"""The keys of the sheets that the view can ask the art for."""

from coven_rush.drawing.creature_poses import OVERLAY_SIZES
from coven_rush.drawing.sprite import GROUND_SCALE, SheetKey

FONT = SheetKey("font", "text")
ICONS = SheetKey("icons", "all")
SIGILS = SheetKey("sigils", "all")
OVERLAYS = tuple(SheetKey("overlays", str(size)) for size in range(OVERLAY_SIZES))
"""The eyes and party gear that all creatures share, from the smallest to the largest."""

ALOFT_WITCH_SCALE = 7
"""She flies nearer the camera than the land does, and at the treetops' scale would be lost."""


def creature(species: str, level: str, scale: int) -> SheetKey:
    return SheetKey("creature", f"{species}/{level}", scale)


def waking_legend(species: str, scale: int) -> SheetKey:
    """Apart from the sleeper's sheet, since most legends sleep all night."""
    return SheetKey("waking-legend", species, scale)


def witch(land_scale: int, hatted: bool = True) -> SheetKey:
    scale = land_scale if land_scale == GROUND_SCALE else ALOFT_WITCH_SCALE
    return SheetKey("witch", "own" if hatted else "bareheaded", scale)


def plant(name: str, scale: int) -> SheetKey:
    return SheetKey("plant", name, scale)


def prop(name: str, scale: int) -> SheetKey:
    return SheetKey("prop", name, scale)


def floor(name: str, scale: int) -> SheetKey:
    return SheetKey("floor", name, scale)
