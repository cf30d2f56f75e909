"""Peels the markings and grain off a creature's bones, for the capsules that the rig draws."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.creatures.figure import Figure, Joint
from coven_rush.art.creatures.grain import lay_coats
from coven_rush.art.creatures.relief import only
from coven_rush.art.creatures.sitter import Sitter
from coven_rush.art.creatures.skeleton import skeleton_of
from coven_rush.art.limits import LONGEST_SIDE_PX
from coven_rush.art.material import Tone
from coven_rush.art.modeller.model import Part
from coven_rush.art.modeller.space import unit
from coven_rush.art.modeller.trace import trace
from coven_rush.art.stylise import KEY_LIGHT, TILE, stylise
from coven_rush.content.art.postures import Posture
from coven_rush.gfx.creature_poses import HIDE
from coven_rush.gfx.rig_data import view_of
from coven_rush.gfx.sprite import Bytes, Floats, Frame, Sheet

SIDE_ON = 0.0
SQUARE = 0.8
"""The side of a bone's square, in a genome's units: about a texel to a pixel."""
BONES_TO_A_LEG = 3


def hide_of(sitter: Sitter) -> Sheet:
    """A bone runs down its square. The second channel holds the grain's shade, not a normal."""
    figure = sitter.modelled(Posture(), only="bones")
    bones = _near_bones(figure)
    if not bones:
        return {}
    side = max(4, round(SQUARE * sitter.unit_px))
    side = min(side, LONGEST_SIDE_PX // len(bones))
    hide = Canvas(side * len(bones), side, origin=(0, 0))
    for number, (part, top, bottom) in enumerate(bones):
        square = np.s_[:, number * side : (number + 1) * side]
        canvas = trace(only(figure.model, [part]), sitter.scale, SIDE_ON)
        _shade_coat(canvas)
        slots, hide.shade[square] = _peeled(canvas, top, bottom, side, sitter.unit_px)
        materials = (part.material, *canvas.materials)
        hide.slot[square] = np.array([hide.slot_of(material) for material in materials])[slots]
    hide.tone[:] = Tone.MID
    sprite = stylise(hide, TILE)
    texels = sprite.texels.copy()
    texels[..., 1] = np.rint(hide.shade.clip(-1, 1) * 127 + 128)
    return {Frame(HIDE): replace(sprite, texels=texels)}


def _near_bones(figure: Figure) -> list[tuple[Part, Joint, Joint]]:
    """The far legs wear the same hide as the near."""
    skeleton, parts = skeleton_of(figure), figure.pieces["bones"]
    if skeleton.spine:
        return list(zip(parts, skeleton.spine[:-1], skeleton.spine[1:], strict=True))
    return [
        (parts[number * BONES_TO_A_LEG + bone], top, bottom)
        for number in range(0, len(skeleton.legs), 2)
        for bone, (top, bottom) in enumerate(pairwise(skeleton.legs[number].joints))
    ]


def _shade_coat(canvas: Canvas) -> None:
    """A capsule has normals of its own, so what the coat does to them is kept as shade."""
    smooth = canvas.normal.copy()
    lay_coats(canvas)
    canvas.shade += (canvas.normal - smooth) @ KEY_LIGHT


def _peeled(
    canvas: Canvas, top: Joint, bottom: Joint, side: int, unit_px: float
) -> tuple[Bytes, Floats]:
    """The slot and shade at each texel of a square laid over a bone."""
    start, end = ((joint.point @ view_of(SIDE_ON))[:2] * unit_px for joint in (top, bottom))
    across = unit(end - start)[::-1] * (1, -1)
    across *= np.sign(across.sum())
    along, sideways = (np.indices((side, side)) + 0.5) / side
    radius = (top.radius + (bottom.radius - top.radius) * along) * unit_px
    outward = (2 * sideways - 1) * np.maximum(radius - 0.7, 0)
    points = start + along[..., None] * (end - start) + outward[..., None] * across
    height, width = canvas.slot.shape
    columns = np.floor(canvas.origin[0] + points[..., 0]).astype(int).clip(0, width - 1)
    rows = np.floor(canvas.origin[1] - points[..., 1]).astype(int).clip(0, height - 1)
    return canvas.slot[rows, columns], canvas.shade[rows, columns]
