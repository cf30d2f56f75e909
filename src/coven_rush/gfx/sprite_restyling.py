"""The art styles, applied to baked sprites so that switching style needs no new bake.

Sprites are baked in `bold`. `ref` keeps each material to one family of tones, spreads a cream
light over all that faces the upper left, draws a line wherever two parts meet at a crease, and
inks every line in near-black.
"""

from dataclasses import replace
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from coven_rush.gfx.sprite import Bytes, Floats, Ints, Mask, Sprite

Style = Literal["bold", "ref"]

TONES = 4
LINE, SHADOW, MID, LIGHT = range(TONES)
"""The indices of a material's tones in the palette."""
LUMA = np.array([0.3, 0.59, 0.11])
CREAM = np.array([255, 240, 204])
INK = np.array([12, 9, 16])
CREAM_FOR_LIGHT = 1.7
"""Cream is this multiple of how far bold's light tone goes to white, so dull floors stay dull."""
MAX_CREAM = 0.52
GREEN = 1
LEAF_CREAM = 0.55
"""Greens take less cream, so that the woods stand out less than the creatures in them."""
GLOW_THRESHOLD = 127
"""A material that glows more than this is a light, and is the same in any style."""
TOWARD_LIGHT = (-0.5, 0.86)
LIT_THRESHOLD = 0.17
"""How far a stored normal must lean toward the light for the cream light to reach it."""
CREASE_THRESHOLD = 24
"""How far apart two stored normals must be, summed over both axes, to have a line between them."""
MIN_LINE_PX = 3


def apply_style(sprite: Sprite, style: Style) -> Sprite:
    texels, palette = styled_texels(sprite.texels, style), styled_palette(sprite.palette, style)
    return replace(sprite, texels=texels, palette=palette)


def styled_palette(palette: Bytes, style: Style) -> Bytes:
    """Middle tones and glow are kept, and so lettering and icons read as before."""
    if style == "bold":
        return palette
    row = palette.reshape(-1, TONES, 4).copy()
    matte = row[:, MID, 3] <= GLOW_THRESHOLD
    shadow, mid, light = (row[matte, tone, :3].astype(float) for tone in (SHADOW, MID, LIGHT))
    depth = _brightness(shadow) / np.maximum(_brightness(mid), 1)
    lift = (_brightness(light) - _brightness(mid)) / np.maximum(255 - _brightness(mid), 1)
    creaminess = (CREAM_FOR_LIGHT * lift).clip(0, MAX_CREAM)
    creaminess[mid.argmax(axis=1) == GREEN] *= LEAF_CREAM
    row[matte, SHADOW, :3] = np.rint(mid * np.minimum(depth, 1))
    row[matte, LIGHT, :3] = np.rint(mid + (np.maximum(CREAM, mid) - mid) * creaminess)
    row[:, LINE, :3] = INK
    return row.reshape(palette.shape)


def styled_texels(texels: Bytes, style: Style) -> Bytes:
    if style == "bold":
        return texels
    # As 32-bit integers, which is several times quicker than by channel.
    packed = np.ascontiguousarray(texels).view("<u4")
    lit = _facing_light().take(packed >> 8 & 0xFFFF) & (packed & (TONES - 1) == MID)
    relit: Bytes = (packed + lit).view(np.uint8)
    relit.reshape(-1, 4)[_seams(packed.ravel(), width=texels.shape[1]), 0] &= ~np.uint8(TONES - 1)
    return relit


def _seams(packed: NDArray[np.uint32], width: int) -> Ints:
    """The flat indices of the texels to ink. Very short lines would be flecks, and are left out."""
    index = packed.astype(np.uint8)
    # A floor has no clear pixel, and no parts to tell apart.
    if index.all():
        return np.empty(0, np.intp)
    # A line that is there already counts as a gap.
    material = index // TONES * (index & (TONES - 1) != LINE)
    creased = np.zeros(len(packed) + width + 1, bool)
    for step in (1, width):
        creased[_creases(packed, material, step)] = True
    seams = creased.nonzero()[0]
    neighbours = seams[:, None] + np.add.outer((-width, 0, width), (-1, 0, 1)).ravel()
    middles = np.zeros_like(creased)
    middles[seams] = creased[neighbours].sum(axis=1) >= MIN_LINE_PX
    return seams[middles[neighbours].any(axis=1)]


def _creases(packed: NDArray[np.uint32], material: Bytes, step: int) -> Ints:
    """The last texels of parts that others meet at an angle, which a marking never does."""
    continues = (material[:-step] == material[step:]) & (material[step:] > 0)
    # Both parts must be thick, or the ink would swallow one.
    meets = continues[: -3 * step] & continues[step : -2 * step] & continues[3 * step :]
    last = (meets & ~continues[2 * step : -step]).nonzero()[0] + 2 * step
    normals = packed.view(np.uint8).reshape(-1, 4)[:, 1:3]
    turn = np.abs(normals[last].astype(np.int16) - normals[last + step])
    return np.asarray(last[turn[:, 0] + turn[:, 1] > CREASE_THRESHOLD])


def _brightness(colours: Floats) -> Floats:
    return np.asarray(colours @ LUMA)[:, None]


@cache
def _facing_light() -> Mask:
    """Whether each normal faces the light, indexed by its y byte and then its x byte."""
    up, right = (np.indices((256, 256)) - 128) / 127
    # Grass and water face straight up, and if lit whole would outshine the creatures on them.
    return np.asarray(
        (right * TOWARD_LIGHT[0] + up * TOWARD_LIGHT[1] > LIT_THRESHOLD) & (right < 0)
    )
