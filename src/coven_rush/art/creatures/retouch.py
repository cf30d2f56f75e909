"""Turns a traced animal into a sprite, with the touches that a pixel artist would give it."""

from math import cos, sin

import numpy as np

from coven_rush.art.canvas import FROM_NORMAL, Canvas
from coven_rush.art.creatures.grain import lay_coats
from coven_rush.art.stylise import SIDES, Finish, beside, stylise
from coven_rush.gfx.sprite import PITCH, Mask, Sprite

FILL_LIGHT = 0.3
"""An animal faces away from the key light, which would leave its face in shadow."""
PALE_LIGHT = 0.2
"""Pale fur lies on the underside, where without help it would all be in shadow."""
CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
LINE_STEP = 0.22
"""In a genome's units, so that the same overlaps get lines at every size."""
LINE_STEP_LIMITS_PX = (3.2, 6.0)
CAST_REACH = 0.11
LONGEST_CAST_PX = 32
"""A genome written in tiny figures has a unit of thousands of pixels."""
DEEPEST_PX = 2.0


def retouched(canvas: Canvas, unit_px: float) -> Sprite:
    _bury_below_ground(canvas)
    _merge_flecks(canvas)
    lay_coats(canvas)
    canvas.shade += FILL_LIGHT * canvas.normal[..., 0]
    canvas.shade += PALE_LIGHT * _made_of(canvas, "pale")
    line_step = float(np.clip(LINE_STEP * unit_px, *LINE_STEP_LIMITS_PX))
    cast_reach = min(round(CAST_REACH * unit_px), LONGEST_CAST_PX)
    return stylise(canvas, Finish(line_step, cast_reach))


def _made_of(canvas: Canvas, *names: str) -> Mask:
    slots = np.array([False, *(material.name in names for material in canvas.materials)])
    return np.asarray(slots.take(canvas.slot))


def _bury_below_ground(canvas: Canvas) -> None:
    above_origin = canvas.origin[1] - np.arange(len(canvas.slot))[:, None]
    height = above_origin * cos(PITCH) + canvas.depth * sin(PITCH)
    canvas.slot[height < -DEEPEST_PX] = 0


def _merge_flecks(canvas: Canvas) -> None:
    """A pixel that touches none of its own material takes a neighbour's, unless it is meant."""
    slot = canvas.slot
    accompanied = np.any([beside(slot, *way) == slot for way in (*SIDES, *CORNERS)], axis=0)
    meant = (canvas.tone != FROM_NORMAL) | _made_of(canvas, "nose", "magic", "flare")
    lone = (slot > 0) & ~accompanied & ~meant
    neighbour = np.max([beside(slot, *side) for side in SIDES], axis=0)
    slot[lone] = neighbour[lone]
