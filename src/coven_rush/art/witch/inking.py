"""The touching up that so small and crowded a figure needs before it is stylised."""

from itertools import product

import numpy as np

from coven_rush.art.canvas import FROM_NORMAL, Canvas
from coven_rush.art.material import Tone
from coven_rush.art.stylise import SIDES, beside
from coven_rush.drawing.sprite import Mask

AROUND = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]
FOLD_STEP = 3.0
LINE_STEP = 5.0
"""Steps in depth, in pixels."""
FOLD_SHADE = 0.6


def touch_up(canvas: Canvas) -> None:
    _merge_flecks(canvas)
    _trim_burrs(canvas)
    _drop_crumbs(canvas)
    _line_overlaps(canvas)


def _merge_flecks(canvas: Canvas) -> None:
    """A pixel with none of its material round it becomes its commonest neighbour, or nothing."""
    around = np.array([beside(canvas.slot, *step) for step in AROUND])
    lone = (around != canvas.slot).all(axis=0) & (canvas.tone == FROM_NORMAL)
    for row, column in np.argwhere(lone & (canvas.slot > 0)):
        canvas.slot[row, column] = np.bincount(around[:, row, column]).argmax()


def _trim_burrs(canvas: Canvas) -> None:
    """Shaves off each single pixel that stands proud of a straight edge."""
    drawn = canvas.slot > 0
    around = np.sum([beside(drawn, *step) for step in AROUND], axis=0)
    touching = np.sum([beside(drawn, *side) for side in SIDES], axis=0)
    canvas.slot[(touching == 1) & (around == 3)] = 0


def _drop_crumbs(canvas: Canvas) -> None:
    """Rubs out whatever is not joined to her, such as a tip of hair seen past the brim."""
    drawn = canvas.slot > 0
    middle = drawn.sum(axis=0).argmax()
    joined: Mask = np.zeros_like(drawn)
    frontier = drawn & (np.arange(drawn.shape[1]) == middle)
    while frontier.any():
        joined |= frontier
        frontier = np.any([beside(frontier, *side) for side in SIDES], axis=0) & drawn & ~joined
    canvas.slot[~joined] = 0


def _line_overlaps(canvas: Canvas) -> None:
    """A line parts two materials. Within one, a shadow is enough, and leaves her bright."""
    fold, line = np.zeros((2, *canvas.slot.shape), bool)
    for side in SIDES:
        neighbour = beside(canvas.slot, *side)
        step = beside(canvas.depth, *side) - canvas.depth
        fold |= (neighbour == canvas.slot) & (step > FOLD_STEP)
        line |= (neighbour != canvas.slot) & (neighbour > 0) & (step > LINE_STEP)
    line &= (canvas.slot > 0) & (canvas.tone == FROM_NORMAL)
    in_a_run = np.any([beside(line, *step) for step in AROUND], axis=0)
    canvas.shade[fold] -= FOLD_SHADE
    canvas.tone[line & in_a_run] = Tone.LINE
