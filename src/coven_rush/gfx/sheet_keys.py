"""The keys of the sheets that the view can ask the art for."""

from functools import lru_cache

from coven_rush.content.art.witch_looks import Look, encode_look
from coven_rush.gfx.creature_poses import OVERLAY_SIZES
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, SheetKey

SCALES = (GROUND_SCALE, TREETOP_SCALE)
"""Whatever stands on the island is baked at both."""

FONT = SheetKey("font", "text")
INK_FONT = SheetKey("font", "ink")
"""The same letters with no outline, for dark writing on paper."""
ICONS = SheetKey("icons", "all")
SPARK_FRAMES = 4
"""How many frames the icon "spark" has."""
SIGILS = SheetKey("sigils", "all")
OVERLAYS = tuple(SheetKey("overlays", str(size)) for size in range(OVERLAY_SIZES))
"""The eyes and party gear that all creatures share, from the smallest to the largest."""

ALOFT_WITCH_SCALE = 7
"""The witch flies nearer the camera than the land, and at the treetops' scale would be lost."""
DEFAULT_LOOK = Look()
LARGE_DANCER_PX = 96


def creature(species: str, level: str, scale: int) -> SheetKey:
    return SheetKey("creature", f"{species}/{level}", scale)


def waking_legend(species: str, scale: int) -> SheetKey:
    """A separate sheet from the sleeping legend's, since most legends sleep all night."""
    return SheetKey("waking-legend", species, scale)


def dancer(species: str, level: str, side_px: int = LARGE_DANCER_PX) -> SheetKey:
    """A friend's dance in its party gear, fitted to a square, for the results."""
    return SheetKey("dancer", f"{species}/{level}/{side_px}")


@lru_cache(maxsize=16)
def witch(land_scale: int, look: Look = DEFAULT_LOOK, hatted: bool = True) -> SheetKey:
    """The key's name encodes the witch's whole look, which is how the bake workers learn it."""
    scale = land_scale if land_scale == GROUND_SCALE else ALOFT_WITCH_SCALE
    worn = look if hatted and look.hat.shape != "none" else look.bareheaded()
    return SheetKey("witch", encode_look(worn), scale)


def party_witch(name: str, scale: int) -> SheetKey:
    return SheetKey("party-witch", name, scale)


def plant(name: str, scale: int) -> SheetKey:
    return SheetKey("plant", name, scale)


def prop(name: str, scale: int) -> SheetKey:
    return SheetKey("prop", name, scale)


def floor(name: str, scale: int) -> SheetKey:
    return SheetKey("floor", name, scale)
