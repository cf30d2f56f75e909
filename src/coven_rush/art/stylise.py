"""The stylise pass, which turns every generator's canvas into pixel art of one style."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coven_rush.art.canvas import AUTO_TONE, Canvas
from coven_rush.art.material import PaletteTone, palette_of
from coven_rush.gfx.sprite import Bytes, Floats, Mask, Sprite

KEY_LIGHT = np.array([-0.42, 0.72, 0.55])
"""From the upper left, a little in front."""
SHADOW_BELOW = 0.3
LIGHT_ABOVE = 0.84
CAST_SHADE = 0.6
FLATTENING = 0.6
"""The tones already show the form, so the game's lights should only tint it."""
SIDES = ((0, 1), (1, 0), (-1, 0), (0, -1))
"""Columns right and rows down."""


@dataclass(frozen=True)
class StyliseOptions:
    """What differs in the pass between a creature, a crown of leaves and a floor."""

    line_step: float | None = 4.0
    """A step in depth of this many pixels gets an inner line."""
    shadow_px: int = 3
    """How many pixels an overhang shades."""
    tiles: bool = False
    """Whether the sprite fills its canvas and repeats, and so has no margin or outline."""


SOLID = StyliseOptions()
FLAT = StyliseOptions(line_step=None, shadow_px=0)
TILE = StyliseOptions(line_step=None, shadow_px=0, tiles=True)


def stylise(canvas: Canvas, options: StyliseOptions = SOLID) -> Sprite:
    margin = 0 if options.tiles else 1
    tone, slot = _padded(_choose_tones(canvas, options), margin), _padded(canvas.slot, margin)
    sway = _padded(canvas.sway, margin)
    right, up = (_padded(_as_byte(canvas.normal[..., axis]), margin) for axis in (0, 1))
    if not options.tiles:
        _draw_outline(_outlined_slots(canvas).take(slot), slot, tone, (right, up), sway)

    drawn = slot > 0
    rows, columns = np.flatnonzero(drawn.any(axis=1)), np.flatnonzero(drawn.any(axis=0))
    if not len(rows):
        # A thing may be buried or too slight to show, yet its sprite needs one clear pixel.
        rows = columns = np.zeros(1, np.intp)
    top, left = int(rows[0]), int(columns[0])
    crop = np.s_[top : rows[-1] + 1, left : columns[-1] + 1]
    channels = (slot * len(PaletteTone) + tone, right, up, sway)
    return Sprite(
        texels=np.dstack([channel[crop] * drawn[crop] for channel in channels]),
        palette=palette_of(canvas.materials),
        origin=(canvas.origin[0] + margin - left, canvas.origin[1] + margin - top),
        anchors=dict(canvas.anchors),
    )


def shifted(array: NDArray[Any], right: int, down: int) -> NDArray[Any]:
    """For each pixel, the value that far from it; zero past the edge."""
    height, width = array.shape[:2]
    reach = max(abs(right), abs(down))
    padded = _padded(array, reach)
    return padded[reach + down : reach + down + height, reach + right : reach + right + width]


def _padded(array: NDArray[Any], margin: int) -> NDArray[Any]:
    """As `np.pad`, which is slow on a small sprite."""
    height, width = array.shape[:2]
    padded = np.zeros((height + 2 * margin, width + 2 * margin, *array.shape[2:]), array.dtype)
    padded[margin : margin + height, margin : margin + width] = array
    return padded


def _as_byte(normal: Floats) -> Bytes:
    """One axis of a normal, flattened."""
    return np.asarray(np.rint(normal * FLATTENING * 127 + 128), np.uint8)


OUTLINE_NORMALS = [_as_byte(np.array([-right, down])) for right, down in SIDES]


def _outlined_slots(canvas: Canvas) -> Mask:
    """Whether the material in each slot is outlined."""
    return np.array([False, *(material.outlined for material in canvas.materials)])


def _choose_tones(canvas: Canvas, options: StyliseOptions) -> Bytes:
    if not canvas.slot[canvas.tone == AUTO_TONE].any():
        return canvas.tone.astype(np.uint8)
    light = canvas.normal.reshape(-1, 3).dot(KEY_LIGHT).reshape(canvas.shade.shape) + canvas.shade
    light -= CAST_SHADE * _cast_shadows(canvas, options.shadow_px)
    tone = np.full(light.shape, PaletteTone.MID, np.uint8)
    tone[light < SHADOW_BELOW] = PaletteTone.SHADOW
    tone[light > LIGHT_ABOVE] = PaletteTone.LIGHT
    tone = _smooth_tones(tone, canvas.slot)
    if options.line_step is not None:
        tone[_inner_lines(canvas, options.line_step)] = PaletteTone.LINE
    return np.where(canvas.tone == AUTO_TONE, tone, canvas.tone).astype(np.uint8)


def _cast_shadows(canvas: Canvas, reach: int) -> Mask:
    """Pixels with something nearer standing between them and the key light."""
    shaded = np.zeros(canvas.slot.shape, bool)
    for distance in range(1, reach + 1):
        toward_light = (-(distance // 2), -distance)
        gap = shifted(canvas.depth, *toward_light) - canvas.depth
        shaded |= (shifted(canvas.slot, *toward_light) > 0) & (gap > 1.5 + distance)
    return shaded


def _smooth_tones(tone: Bytes, slot: Bytes) -> Bytes:
    """Gives each lone pixel the commonest tone of its own material around it."""
    votes = np.zeros((len(PaletteTone), *tone.shape), np.uint8)
    for side in SIDES:
        same_material = shifted(slot, *side) == slot
        neighbour = shifted(tone, *side)
        for candidate in (PaletteTone.SHADOW, PaletteTone.MID, PaletteTone.LIGHT):
            votes[candidate] += same_material & (neighbour == candidate.value)
    agreed = np.any([(tone == each.value) & (votes[each] > 0) for each in PaletteTone], axis=0)
    lone = (~agreed & (votes.max(axis=0) >= 2)).nonzero()
    smoothed = tone.copy()
    smoothed[lone] = votes[:, lone[0], lone[1]].argmax(axis=0)
    return smoothed


def _inner_lines(canvas: Canvas, step: float) -> Mask:
    """The line goes on the farther surface, so that the nearer shape keeps all its pixels."""
    outlined = _outlined_slots(canvas).take(canvas.slot)
    behind = np.zeros(canvas.slot.shape, bool)
    for side in SIDES:
        nearer = shifted(canvas.depth, *side) - canvas.depth > step
        behind |= nearer & shifted(outlined, *side)
    return np.asarray(behind & outlined)


def _draw_outline(
    outlined: Mask, slot: Bytes, tone: Bytes, normal: tuple[Bytes, Bytes], sway: Bytes
) -> None:
    """Draws round the shape, not over it, which would turn thin legs black."""
    inside = np.flatnonzero(outlined)
    for (right, down), outward in zip(SIDES, OUTLINE_NORMALS, strict=True):
        # By flat index. The margin keeps every neighbour of the shape on the canvas.
        step = down * slot.shape[1] + right
        source = inside[slot.take(inside - step) == 0]
        edge = source - step
        slot.put(edge, slot.take(source))
        sway.put(edge, sway.take(source))
        tone.put(edge, PaletteTone.LINE.value)
        normal[0].put(edge, outward[0])
        normal[1].put(edge, outward[1])
