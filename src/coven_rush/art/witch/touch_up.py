"""Cleans up the witch's canvas before the stylise pass, as so small and crowded a sprite needs."""

from itertools import product

import numpy as np

from coven_rush.art.canvas import AUTO_TONE, Canvas
from coven_rush.art.material import PaletteTone
from coven_rush.art.stylise import SIDES, shifted

NEIGHBOURS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]
FOLD_STEP = 3.0
LINE_STEP = 5.0
"""Steps in depth, in the pixels of the ground view."""
FOLD_SHADE = 0.6
MIN_ISLAND_PIXELS = 14


def touch_up(canvas: Canvas, enlargement: int) -> None:
    _merge_stray_pixels(canvas)
    _trim_stray_edges(canvas)
    _remove_small_islands(canvas, MIN_ISLAND_PIXELS * enlargement**2)
    _draw_inner_lines(canvas, enlargement)


def _merge_stray_pixels(canvas: Canvas) -> None:
    """A pixel with none of its material round it becomes its commonest neighbour, or nothing."""
    around = np.array([shifted(canvas.slot, *step) for step in NEIGHBOURS])
    lone = (around != canvas.slot).all(axis=0) & (canvas.tone == AUTO_TONE)
    for row, column in np.argwhere(lone & (canvas.slot > 0)):
        canvas.slot[row, column] = np.bincount(around[:, row, column]).argmax()


def _trim_stray_edges(canvas: Canvas) -> None:
    """Shaves off each single pixel that stands proud of a straight edge."""
    drawn = canvas.slot > 0
    around = {step: shifted(drawn, *step) for step in NEIGHBOURS}
    touching = np.sum([around[side] for side in SIDES], axis=0)
    canvas.slot[(touching == 1) & (np.sum(list(around.values()), axis=0) == 3)] = 0


def _remove_small_islands(canvas: Canvas, min_pixels: int) -> None:
    """Rubs out small islands, such as a tip of hair seen past the brim.

    The mask is held as the bits of one integer, so that each step of a flood is a few shifts.
    """
    drawn = np.pad(canvas.slot > 0, ((0, 0), (0, 1)))
    packed, width = np.packbits(drawn), drawn.shape[1]
    unvisited, kept = int.from_bytes(packed.tobytes()), 0
    while unvisited:
        island, grown = 0, unvisited & -unvisited
        while grown != island:
            island = grown
            grown |= grown << 1 | grown >> 1
            grown = (grown | grown << width | grown >> width) & unvisited
        unvisited ^= island
        if island.bit_count() >= min_pixels:
            kept |= island
    bits = np.unpackbits(np.frombuffer(kept.to_bytes(len(packed)), np.uint8), count=drawn.size)
    canvas.slot *= bits.reshape(drawn.shape)[:, :-1]


def _draw_inner_lines(canvas: Canvas, enlargement: int) -> None:
    """A line separates two materials. Within one, a shadow is enough, and keeps her bright."""
    fold, line = np.zeros((2, *canvas.slot.shape), bool)
    outlined = np.array([False, *(material.outlined for material in canvas.materials)])
    for side in SIDES:
        neighbour = shifted(canvas.slot, *side)
        step = (shifted(canvas.depth, *side) - canvas.depth) / enlargement
        fold |= (neighbour == canvas.slot) & (step > FOLD_STEP)
        line |= (neighbour != canvas.slot) & outlined[neighbour] & (step > LINE_STEP)
    line &= outlined[canvas.slot] & (canvas.tone == AUTO_TONE)
    in_a_run = np.any([shifted(line, *step) for step in NEIGHBOURS], axis=0)
    canvas.shade[fold] -= FOLD_SHADE
    canvas.tone[line & in_a_run] = PaletteTone.LINE
