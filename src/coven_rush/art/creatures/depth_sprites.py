"""Sprites that keep their depth, so that the pieces of a creature can sink into each other."""

from copy import copy
from dataclasses import replace

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.material import PaletteTone
from coven_rush.art.modeller.model import Model, ModelPart
from coven_rush.art.modeller.transforms import Vector
from coven_rush.art.stylise import SIDES, shifted
from coven_rush.gfx.creature_poses import EYE_ANCHORS, FOOT_ANCHORS
from coven_rush.gfx.rig_data import ZERO_DEPTH
from coven_rush.gfx.sprite import Sprite


def model_subset(model: Model, parts: list[ModelPart], *, face: bool = False) -> Model:
    """Some of a model's parts, with all the markings and textures that fall on them."""
    piece = copy(model)
    piece.parts, piece.stamps = parts, []
    others = FOOT_ANCHORS if face else (*FOOT_ANCHORS, *EYE_ANCHORS, "crown")
    piece.anchors = {name: anchor for name, anchor in model.anchors.items() if name not in others}
    return piece


def store_depth(canvas: Canvas, pivot_depth: float) -> None:
    """Stores depth in the sway layer, which becomes the fourth channel of each texel."""
    canvas.sway[:] = np.rint(ZERO_DEPTH + canvas.depth - pivot_depth).clip(1, 255)


def set_pivot(sprite: Sprite, pivot: Vector, outline_depth_px: int) -> Sprite:
    """Moves the origin to a pivot, and pushes the outline back in depth.

    The outline then shows only against what lies well behind, so two pieces that meet blend as they
    do in a whole frame.
    """
    texels, index = sprite.texels.copy(), sprite.texels[..., 0]
    exposed = np.any([shifted(index, *side) == 0 for side in SIDES], axis=0)
    outline = (index > 0) & (index % len(PaletteTone) == PaletteTone.LINE) & exposed
    texels[outline, 3] = np.maximum(texels[outline, 3], outline_depth_px + 1) - outline_depth_px
    right, down = round(pivot[0]), -round(pivot[1])
    return replace(
        sprite,
        texels=texels,
        origin=(sprite.origin[0] + right, sprite.origin[1] + down),
        anchors={name: (x - right, y - down) for name, (x, y) in sprite.anchors.items()},
    )
