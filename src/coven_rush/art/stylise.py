"""The one pass that turns every generator's canvas into the same pixel art."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coven_rush.art.canvas import FROM_NORMAL, Canvas
from coven_rush.art.material import Tone, palette_of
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
class Finish:
    """What differs in the pass between a creature, a crown of leaves and a floor."""

    line_step: float | None = 4.0
    """A step in depth of this many pixels gets an inner line."""
    cast_reach: int = 3
    """How many pixels an overhang shades."""
    tiles: bool = False
    """Fills its canvas and repeats, so has no margin or outline."""


FIGURE = Finish()
FLAT = Finish(line_step=None, cast_reach=0)
TILE = Finish(line_step=None, cast_reach=0, tiles=True)


def stylise(canvas: Canvas, finish: Finish = FIGURE) -> Sprite:
    margin = 0 if finish.tiles else 1
    tone, slot = _padded(_tones(canvas, finish), margin), _padded(canvas.slot, margin)
    sway = _padded(canvas.sway, margin)
    right, up = (_padded(_as_byte(canvas.normal[..., axis]), margin) for axis in (0, 1))
    if not finish.tiles:
        _outline(_outlined(canvas).take(slot), slot, tone, (right, up), sway)

    drawn = slot > 0
    rows, columns = np.flatnonzero(drawn.any(axis=1)), np.flatnonzero(drawn.any(axis=0))
    if not len(rows):
        # A thing may be buried or too slight to show, yet its sprite needs one clear pixel.
        rows = columns = np.zeros(1, np.intp)
    top, left = int(rows[0]), int(columns[0])
    crop = np.s_[top : rows[-1] + 1, left : columns[-1] + 1]
    channels = (slot * len(Tone) + tone, right, up, sway)
    return Sprite(
        texels=np.dstack([channel[crop] * drawn[crop] for channel in channels]),
        palette=palette_of(canvas.materials),
        origin=(canvas.origin[0] + margin - left, canvas.origin[1] + margin - top),
        anchors=dict(canvas.anchors),
    )


def beside(array: NDArray[Any], right: int, down: int) -> NDArray[Any]:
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


def _outlined(canvas: Canvas) -> Mask:
    """By slot."""
    return np.array([False, *(material.outlined for material in canvas.materials)])


def _tones(canvas: Canvas, finish: Finish) -> Bytes:
    if not canvas.slot[canvas.tone == FROM_NORMAL].any():
        return canvas.tone.astype(np.uint8)
    light = canvas.normal.reshape(-1, 3).dot(KEY_LIGHT).reshape(canvas.shade.shape) + canvas.shade
    light -= CAST_SHADE * _overhung(canvas, finish.cast_reach)
    tone = np.full(light.shape, Tone.MID, np.uint8)
    tone[light < SHADOW_BELOW] = Tone.SHADOW
    tone[light > LIGHT_ABOVE] = Tone.LIGHT
    tone = _clustered(tone, canvas.slot)
    if finish.line_step is not None:
        tone[_behind_an_edge(canvas, finish.line_step)] = Tone.LINE
    return np.where(canvas.tone == FROM_NORMAL, tone, canvas.tone).astype(np.uint8)


def _overhung(canvas: Canvas, reach: int) -> Mask:
    """Pixels with something nearer standing between them and the key light."""
    shaded = np.zeros(canvas.slot.shape, bool)
    for distance in range(1, reach + 1):
        toward_light = (-(distance // 2), -distance)
        gap = beside(canvas.depth, *toward_light) - canvas.depth
        shaded |= (beside(canvas.slot, *toward_light) > 0) & (gap > 1.5 + distance)
    return shaded


def _clustered(tone: Bytes, slot: Bytes) -> Bytes:
    """Gives each lone pixel the commonest tone of its own material around it."""
    votes = np.zeros((len(Tone), *tone.shape), np.uint8)
    for side in SIDES:
        same_material = beside(slot, *side) == slot
        neighbour = beside(tone, *side)
        for candidate in (Tone.SHADOW, Tone.MID, Tone.LIGHT):
            votes[candidate] += same_material & (neighbour == candidate.value)
    agreed = np.any([(tone == each.value) & (votes[each] > 0) for each in Tone], axis=0)
    lone = (~agreed & (votes.max(axis=0) >= 2)).nonzero()
    clustered = tone.copy()
    clustered[lone] = votes[:, lone[0], lone[1]].argmax(axis=0)
    return clustered


def _behind_an_edge(canvas: Canvas, step: float) -> Mask:
    """The line goes on the farther surface, so that the nearer shape keeps all its pixels."""
    outlined = _outlined(canvas).take(canvas.slot)
    behind = np.zeros(canvas.slot.shape, bool)
    for side in SIDES:
        nearer = beside(canvas.depth, *side) - canvas.depth > step
        behind |= nearer & beside(outlined, *side)
    return np.asarray(behind & outlined)


def _outline(
    wanting: Mask, slot: Bytes, tone: Bytes, normal: tuple[Bytes, Bytes], sway: Bytes
) -> None:
    """Draws round the shape, not over it, which would turn thin legs black."""
    for right, down in SIDES:
        edge = (slot == 0) & beside(wanting, right, down)
        slot[edge] = beside(slot, right, down)[edge]
        sway[edge] = beside(sway, right, down)[edge]
        tone[edge] = Tone.LINE
        normal[0][edge], normal[1][edge] = _as_byte(np.array([-right, down]))
