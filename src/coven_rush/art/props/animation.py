"""Animates the moving parts of a composition: leaves in the wind, flames and falling water.

A phase is how far round its loop a frame lies, from 0 to 1.
"""

from dataclasses import replace
from math import sin, tau
from typing import NamedTuple

import numpy as np

from coven_rush.art.bake_budget import DISTANCE_COST, DOT_COST, spend_budget
from coven_rush.art.canvas import AUTO_TONE, Canvas
from coven_rush.art.material import PaletteTone
from coven_rush.art.modeller.transforms import Vector
from coven_rush.art.plants.sway_encoding import Flexibility, encode_sway
from coven_rush.art.props.surface_details import Decal, surface_points
from coven_rush.gfx.sprite import Mask

CLUMP_REACH = 1.5
"""In clump radii. It is over 1 because leaf stamps overhang their clump."""
LICK_FRACTION = 0.22
"""How far a flame's tip swings to each side, relative to its height."""
MAX_LICK_PX = 2.4
LEAP_FRACTION = 0.13
"""How much taller and shorter a flame grows."""
WAVES_PER_FLAME = 0.8
GOLDEN_TURN = 0.618
"""The golden ratio as a phase. Its multiples never line up."""
FALL_PX = 16
"""How far water falls in one loop."""
STRAND_PX = 2
GUSH_SHADE = 1.1
FROTH_PX = 3
FROTH_TONES = 0.8


class SwayClump(NamedTuple):
    """A clump of leaves that sways as one, in camera space."""

    centre: Vector
    radii: Vector
    flexibility: Flexibility


def assign_sway(canvas: Canvas, leaves: Mask, clumps: list[SwayClump]) -> None:
    """Gives each leaf to the clump that it lies deepest in, for the wind to move whole."""
    if not clumps:
        return
    far_to_near = sorted(clumps, key=lambda clump: clump.centre[2])
    points = surface_points(canvas)[leaves]
    spend_budget(len(points) * len(clumps), DISTANCE_COST)
    gaps = np.array([np.linalg.norm((points - c.centre) / c.radii, axis=-1) for c in far_to_near])
    sways = np.array(
        [encode_sway(region, clump.flexibility) for region, clump in enumerate(far_to_near)]
    )
    canvas.sway[leaves] = sways[gaps.argmin(axis=0)] * (gaps.min(axis=0) < CLUMP_REACH)


def flicker_flame(flame: Decal, phase: float) -> Decal:
    """A wave runs up the part that glows, which leaps and sinks. Its foot stays where it is."""
    spend_budget(len(flame.dots), DOT_COST)
    burning = [dot for dot in flame.dots if dot[2].glow]
    if not burning:
        return flame
    rows = [down for _, down, _, _ in burning]
    foot, height = max(rows), max(rows) - min(rows) + 1
    # Flames side by side must not flicker in step.
    phase += GOLDEN_TURN * flame.point[0]
    lick_px = min(LICK_FRACTION * height, MAX_LICK_PX)
    leapt = round(height * (1 + LEAP_FRACTION * sin(tau * phase)))
    dots = [dot for dot in flame.dots if not dot[2].glow]
    for rise in range(leapt):
        fraction = (rise + 0.5) / leapt
        lick = round(lick_px * fraction * sin(tau * (WAVES_PER_FLAME * fraction - phase)))
        row = [dot for dot in burning if dot[1] == foot - int(fraction * height)]
        dots += [(right + lick, foot - rise, ink, tone) for right, _, ink, tone in row]
    return replace(flame, dots=dots)


def animate_water(canvas: Canvas, water: Mask, phase: float) -> None:
    """Gushes run down each strand, brightest at their heads, and the foam boils."""
    rows, columns = water.nonzero()
    strand = GOLDEN_TURN * (columns // STRAND_PX)
    gush = (rows / FALL_PX + strand - phase) % 1
    canvas.shade[water] += GUSH_SHADE * (gush - 0.5)

    foam = water & (canvas.tone != AUTO_TONE)
    rows, columns = foam.nonzero()
    across = columns // FROTH_PX
    bubble = GOLDEN_TURN * across * (1 + (rows + across) // FROTH_PX)
    swell = np.rint(FROTH_TONES * np.sin(tau * (bubble + phase)))
    canvas.tone[foam] = np.clip(canvas.tone[foam] + swell, PaletteTone.SHADOW, PaletteTone.LIGHT)
