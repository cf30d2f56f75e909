"""Bakes the markings and coat of a creature's bones as a texture for the rig's capsules."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from coven_rush.art.bake_budget import MAX_SIDE_PX
from coven_rush.art.canvas import Canvas
from coven_rush.art.creatures.builder import BodyJoint, CreatureBuilder
from coven_rush.art.creatures.coat_texture import apply_coats
from coven_rush.art.creatures.creature_spec import CreatureSpec
from coven_rush.art.creatures.depth_sprites import model_subset
from coven_rush.art.creatures.skeleton import skeleton_of
from coven_rush.art.material import PaletteTone
from coven_rush.art.modeller.model import ModelPart
from coven_rush.art.modeller.ray_tracer import trace
from coven_rush.art.modeller.transforms import normalise
from coven_rush.art.stylise import KEY_LIGHT, TILE, stylise
from coven_rush.content.art.creature_postures import Posture
from coven_rush.gfx.creature_poses import LIMB_TEXTURE
from coven_rush.gfx.rig_data import view_matrix
from coven_rush.gfx.sprite import Bytes, Floats, FrameKey, Sheet

SIDE_VIEW_YAW = 0.0
SQUARE_SIZE = 0.8
"""The side of a bone's square, in a genome's units: about a texel to a pixel."""
BONES_PER_LEG = 3


def bake_limb_texture(spec: CreatureSpec) -> Sheet:
    """One square for each bone, which runs down it. The second channel is shade, not a normal."""
    builder = spec.build(Posture(), only="bones")
    bones = _near_bones(builder)
    if not bones:
        return {}
    side = max(4, round(SQUARE_SIZE * spec.unit_px))
    side = min(side, MAX_SIDE_PX // len(bones))
    texture = Canvas(side * len(bones), side, origin=(0, 0))
    for number, (part, top, bottom) in enumerate(bones):
        square = np.s_[:, number * side : (number + 1) * side]
        canvas = trace(model_subset(builder.model, [part]), spec.scale, SIDE_VIEW_YAW)
        _shade_coat(canvas)
        slots, texture.shade[square] = _unwrap_bone(canvas, top, bottom, side, spec.unit_px)
        materials = (part.material, *canvas.materials)
        texture.slot[square] = np.array([texture.slot_of(material) for material in materials])[
            slots
        ]
    texture.tone[:] = PaletteTone.MID
    sprite = stylise(texture, TILE)
    texels = sprite.texels.copy()
    texels[..., 1] = np.rint(texture.shade.clip(-1, 1) * 127 + 128)
    return {FrameKey(LIMB_TEXTURE): replace(sprite, texels=texels)}


def _near_bones(builder: CreatureBuilder) -> list[tuple[ModelPart, BodyJoint, BodyJoint]]:
    """The bones of the spine or the near legs. The far legs reuse the near legs' texture."""
    skeleton, parts = skeleton_of(builder), builder.pieces["bones"]
    if skeleton.spine:
        return list(zip(parts, skeleton.spine[:-1], skeleton.spine[1:], strict=True))
    return [
        (parts[number * BONES_PER_LEG + bone], top, bottom)
        for number in range(0, len(skeleton.legs), 2)
        for bone, (top, bottom) in enumerate(pairwise(skeleton.legs[number].joints))
    ]


def _shade_coat(canvas: Canvas) -> None:
    """A capsule has normals of its own, so what the coat does to them is kept as shade."""
    smooth = canvas.normal.copy()
    apply_coats(canvas)
    canvas.shade += (canvas.normal - smooth) @ KEY_LIGHT


def _unwrap_bone(
    canvas: Canvas, top: BodyJoint, bottom: BodyJoint, side: int, unit_px: float
) -> tuple[Bytes, Floats]:
    """The slot and shade at each texel of a square laid over a bone."""
    start, end = (
        (joint.point @ view_matrix(SIDE_VIEW_YAW))[:2] * unit_px for joint in (top, bottom)
    )
    across = normalise(end - start)[::-1] * (1, -1)
    across *= np.sign(across.sum())
    along, sideways = (np.indices((side, side)) + 0.5) / side
    radius = (top.radius + (bottom.radius - top.radius) * along) * unit_px
    outward = (2 * sideways - 1) * np.maximum(radius - 0.7, 0)
    points = start + along[..., None] * (end - start) + outward[..., None] * across
    height, width = canvas.slot.shape
    columns = np.floor(canvas.origin[0] + points[..., 0]).astype(int).clip(0, width - 1)
    rows = np.floor(canvas.origin[1] - points[..., 1]).astype(int).clip(0, height - 1)
    return canvas.slot[rows, columns], canvas.shade[rows, columns]
