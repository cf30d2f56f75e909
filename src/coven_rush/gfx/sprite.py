"""Sprites as the art bakes them, and the keys by which the view asks for them."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]
Anchors = dict[str, tuple[int, int]]
"""Where a sprite's overlays go, in pixels right of and down from its origin."""

GROUND_SCALE = 10
"""Art pixels to a metre in the ground view."""
TREETOP_SCALE = 4
PITCH = 0.52
"""Radians above the ground from which everything is seen."""
PALETTE_SIZE = 256


class SheetKey(NamedTuple):
    """All the frames of one thing at one scale: the unit that is baked and cached."""

    kind: str
    name: str
    scale: int = GROUND_SCALE


class FrameKey(NamedTuple):
    pose: str
    number: int = 0
    away: bool = False
    """Seen from behind. Every frame faces right, and is mirrored to face left."""


@dataclass(frozen=True)
class Sprite:
    texels: Bytes
    """Rows from the top. Each texel: palette index (0 is empty), normal x, normal y, sway."""
    palette: Bytes
    """Red, green, blue and glow for each index."""
    origin: tuple[int, int]
    """The column and row at whose top left corner the sprite stands on the ground."""
    anchors: Anchors = field(default_factory=dict)
    rig_data: bytes = b""
    """On one sprite of a creature's sheet: what `gfx.rig_data.pack_rig_data` made."""

    def to_rgba(self) -> Bytes:
        """The sprite as RGBA, unlit."""
        index = self.texels[..., 0]
        image = self.palette[index]
        image[..., 3] = np.where(index > 0, 255, 0)
        return image


Sheet = dict[FrameKey, Sprite]
