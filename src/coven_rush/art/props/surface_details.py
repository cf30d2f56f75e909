"""Decals, drawn in whole pixels over a traced prop: motifs, cords and pools of lamplight.

Points here are in camera space: pixels right of, above and in front of the origin.
"""

from dataclasses import dataclass, replace
from functools import reduce
from math import floor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coven_rush.art.bake_budget import DISTANCE_COST, DOT_COST, PIXEL_COST, spend_budget
from coven_rush.art.canvas import AUTO_TONE, Canvas
from coven_rush.art.material import MAX_MATERIALS, Material, PaletteTone
from coven_rush.art.modeller.transforms import Vector, length_squared
from coven_rush.art.props.paint_and_motif_lookup import blend_materials
from coven_rush.gfx.sprite import Floats

POOL_GLOW = 0.4
POOL_TINT = 0.24
MIN_POOL_PX = 24
"""Less of one material than this is not worth a palette slot."""

DecalPixel = tuple[int, int, Material, PaletteTone]
"""Columns right and rows down from a decal's point, and what goes there."""


@dataclass(frozen=True)
class Decal:
    point: Vector
    dots: list[DecalPixel]
    reach: float
    """The decal is drawn over solids that stand up to this many pixels in front of it."""
    surface: Material | None = None
    """The material that the decal lies on. If given, any other solid close by hides the decal."""
    flickers: bool = False


@dataclass(frozen=True)
class LightPool:
    centre: Vector
    radius: float
    light: Material


def surface_points(canvas: Canvas) -> Floats:
    """The point on the surface that each pixel shows."""
    rows, columns = np.indices(canvas.slot.shape)
    return np.dstack([columns - canvas.origin[0], canvas.origin[1] - rows, canvas.depth])


def apply_decals(canvas: Canvas, decals: list[Decal]) -> None:
    """Solids hide decals. Among decals the later covers the earlier, as shingles do."""
    # One pixel is read or written several times faster through a memoryview than through NumPy.
    solid, solid_depth = _pixels(canvas.slot.copy()), _pixels(canvas.depth.copy())
    slot_at, tone_at, depth_at = _pixels(canvas.slot), _pixels(canvas.tone), _pixels(canvas.depth)
    slots: dict[str, int] = {}
    spend_budget(sum(len(decal.dots) for decal in decals), DOT_COST)
    for decal in decals:
        right, up, depth = decal.point.tolist()
        column, row = canvas.origin[0] + floor(right), canvas.origin[1] + floor(-up)
        surface = canvas.slot_of(decal.surface) if decal.surface else None
        for across, down, material, tone in decal.dots:
            pixel = row + down, column + across
            under = solid[pixel]
            reach = decal.reach if surface in (None, under) else -decal.reach / 2
            if under and solid_depth[pixel] > depth + reach:
                continue
            if material.name not in slots:
                slots[material.name] = canvas.slot_of(material)
            slot_at[pixel] = slots[material.name]
            tone_at[pixel] = tone
            if not under:
                depth_at[pixel] = depth
            elif material.outlined and surface != under:
                depth_at[pixel] = max(depth, solid_depth[pixel])


def _pixels(layer: NDArray[Any]) -> "memoryview[Any]":
    return layer.data


def apply_light_pools(canvas: Canvas, pools: list[LightPool]) -> None:
    """Warms the solids near each lamp, so that they keep their colour by moonlight."""
    for light in dict.fromkeys(pool.light for pool in pools):
        _tint_lit_pixels(canvas, [pool for pool in pools if pool.light == light], light)


def _tint_lit_pixels(canvas: Canvas, pools: list[LightPool], light: Material) -> None:
    points = surface_points(canvas)
    spend_budget(canvas.slot.size, PIXEL_COST)
    nearness = reduce(np.maximum, (_nearness(points, pool) for pool in pools))
    # Ridges catch the light from farther off than furrows, which breaks up the pool's edge.
    lit = (nearness + 0.25 * canvas.shade.clip(-1, 0.5) > 0.1) & (canvas.tone == AUTO_TONE)
    for slot, material in enumerate(list(canvas.materials), start=1):
        where = lit & (canvas.slot == slot)
        has_room = len(canvas.materials) < MAX_MATERIALS
        if has_room and not material.glow and where.sum() >= MIN_POOL_PX:
            warmed = replace(blend_materials(material, light, POOL_TINT), glow=POOL_GLOW)
            canvas.slot[where] = canvas.slot_of(warmed)


def _nearness(points: Floats, pool: LightPool) -> Floats:
    spend_budget(points.size, DISTANCE_COST)
    return np.asarray(1 - np.sqrt(length_squared(points - pool.centre)) / pool.radius)
