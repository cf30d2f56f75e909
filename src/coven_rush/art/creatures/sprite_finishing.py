"""Turns a traced animal into a sprite, with the touches that a pixel artist would give it."""

from math import cos, sin

import numpy as np

from coven_rush.art.canvas import AUTO_TONE, Canvas
from coven_rush.art.creatures.coat_texture import apply_coats
from coven_rush.art.stylise import SIDES, StyliseOptions, shifted, stylise
from coven_rush.gfx.sprite import PITCH, Mask, Sprite

FILL_LIGHT = 0.3
"""An animal faces away from the key light, which would leave its face in shadow."""
PALE_LIGHT = 0.2
"""Pale fur lies on the underside, where without help it would all be in shadow."""
CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
LINE_STEP = 0.22
"""In a genome's units, so that the same overlaps get lines at every size."""
LINE_STEP_LIMITS_PX = (3.2, 6.0)
SHADOW_LENGTH = 0.11
MAX_SHADOW_PX = 32
"""A genome written in tiny numbers has a unit of thousands of pixels."""
MAX_UNDERGROUND_PX = 2.0


def finish_sprite(canvas: Canvas, unit_px: float) -> Sprite:
    _clip_below_ground(canvas)
    _merge_stray_pixels(canvas)
    apply_coats(canvas)
    canvas.shade += FILL_LIGHT * canvas.normal[..., 0]
    canvas.shade += PALE_LIGHT * _material_mask(canvas, "pale")
    line_step = float(np.clip(LINE_STEP * unit_px, *LINE_STEP_LIMITS_PX))
    shadow_px = min(round(SHADOW_LENGTH * unit_px), MAX_SHADOW_PX)
    return stylise(canvas, StyliseOptions(line_step, shadow_px))


def _material_mask(canvas: Canvas, *names: str) -> Mask:
    slots = np.array([False, *(material.name in names for material in canvas.materials)])
    return np.asarray(slots.take(canvas.slot))


def _clip_below_ground(canvas: Canvas) -> None:
    above_origin = canvas.origin[1] - np.arange(len(canvas.slot))[:, None]
    height = above_origin * cos(PITCH) + canvas.depth * sin(PITCH)
    canvas.slot[height < -MAX_UNDERGROUND_PX] = 0


def _merge_stray_pixels(canvas: Canvas) -> None:
    """A pixel that touches none of its own material takes a neighbour's, unless it is a detail."""
    slot = canvas.slot
    has_match = np.any([shifted(slot, *way) == slot for way in (*SIDES, *CORNERS)], axis=0)
    intended = (canvas.tone != AUTO_TONE) | _material_mask(canvas, "nose", "magic", "flare")
    lone = (slot > 0) & ~has_match & ~intended
    neighbour = np.max([shifted(slot, *side) for side in SIDES], axis=0)
    slot[lone] = neighbour[lone]
