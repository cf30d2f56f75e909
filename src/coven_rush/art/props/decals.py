"""What is drawn in whole pixels over a traced prop: motifs, cords and pools of lamplight.

Points here are in picture space: pixels right of, above and in front of the origin.
"""

from dataclasses import dataclass, replace
from math import floor

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.material import Material, Tone
from coven_rush.art.modeller.space import Vector
from coven_rush.drawing.colour import Rgb, mix
from coven_rush.drawing.sprite import Bytes, Floats

POOL_GLOW = 0.3
POOL_TINT = 0.26
SMALLEST_POOL_PX = 24
"""Less of one material than this is not worth a palette slot."""

Dot = tuple[int, int, Material, Tone]
"""Columns right and rows down from a decal's point, and what goes there."""


@dataclass(frozen=True)
class Decal:
    point: Vector
    dots: list[Dot]
    reach: float
    """It is drawn over solids that stand up to this many pixels in front of it."""
    only_on: Material | None = None


@dataclass(frozen=True)
class Pool:
    centre: Vector
    radius: float
    colour: Rgb


def picture_points(canvas: Canvas) -> Floats:
    """The point on the surface that each pixel shows."""
    rows, columns = np.indices(canvas.slot.shape)
    return np.dstack([columns - canvas.origin[0], canvas.origin[1] - rows, canvas.depth])


def apply_decals(canvas: Canvas, decals: list[Decal]) -> None:
    """Solids hide decals. Among decals the later covers the earlier, as shingles do."""
    solid, solid_depth = canvas.slot.copy(), canvas.depth.copy()
    slots: dict[str, int] = {}
    for decal in decals:
        right, up, depth = decal.point.tolist()
        column, row = canvas.origin[0] + floor(right), canvas.origin[1] + floor(-up)
        bed = canvas.slot_of(decal.only_on) if decal.only_on else None
        for across, down, material, tone in decal.dots:
            pixel = row + down, column + across
            under = solid[pixel]
            if under and (solid_depth[pixel] > depth + decal.reach or bed not in (None, under)):
                continue
            if material.name not in slots:
                slots[material.name] = canvas.slot_of(material)
            canvas.slot[pixel] = slots[material.name]
            canvas.tone[pixel] = tone
            if material.outlined or not under:
                canvas.depth[pixel] = max(depth, solid_depth[pixel]) if under else depth


def apply_pools(canvas: Canvas, pools: list[Pool]) -> None:
    """Repaints the surfaces near each lamp in its colour, so that they stay warm by moonlight."""
    points = picture_points(canvas)
    for colour in dict.fromkeys(pool.colour for pool in pools):
        nearness = np.max([_nearness(points, pool) for pool in pools if pool.colour == colour], 0)
        # Ridges catch the light from farther off than furrows, which breaks up the pool's edge.
        lit: Bytes = canvas.slot * (nearness + 0.25 * canvas.shade.clip(-1, 0.5) > 0.1)
        for slot, material in enumerate(list(canvas.materials), start=1):
            where = lit == slot
            if not material.glow and material.outlined and where.sum() >= SMALLEST_POOL_PX:
                canvas.slot[where] = canvas.slot_of(_lit_by(material, colour))


def _nearness(points: Floats, pool: Pool) -> Floats:
    return np.asarray(1 - np.linalg.norm(points - pool.centre, axis=-1) / pool.radius)


def _lit_by(material: Material, lamp: Rgb) -> Material:
    def tinted(tone: Tone, share: float) -> str:
        colour = mix(material.tones()[tone], lamp, share)
        return "#" + bytes(round(255 * channel) for channel in colour).hex()

    return replace(
        material,
        shadow=tinted(Tone.SHADOW, POOL_TINT / 2),
        colour=tinted(Tone.MID, POOL_TINT),
        light=tinted(Tone.LIGHT, POOL_TINT),
        glow=POOL_GLOW,
    )
