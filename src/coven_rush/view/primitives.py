"""Shapes made of strokes and single pixels, many at a time."""

from functools import cache
from math import tau

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, Batch, points, strokes
from coven_rush.view.scene_builder import Stage

RING_SIDES = 20
RIPPLE_SIDES = 40
SHAFT_PIECES = 10
SHAFT_LAYERS = ((1.0, 0.0, 0.22), (0.5, 0.2, 0.45), (0.15, 0.8, 1.0))
"""From the outside in: share of the width, whiteness and opacity."""


def threads(
    paths: Floats,
    colour: ArrayLike,
    *,
    width: float | Floats = 1.0,
    opacity: float | Floats = 1.0,
    glow: float = 1.0,
    nearer: float = 0.0,
) -> Batch:
    """Strokes along paths of as many points each. Colour, width and opacity may differ by path."""
    pieces = paths.shape[1] - 1

    def by_piece(value: ArrayLike, axes: int) -> ArrayLike:
        each_its_own = isinstance(value, np.ndarray) and value.ndim > axes
        return np.asarray(value).repeat(pieces, axis=0) if each_its_own else value

    return strokes(
        paths[:, :-1].reshape(-1, 3),
        paths[:, 1:].reshape(-1, 3),
        by_piece(colour, 1),
        opacity=by_piece(opacity, 0),
        width=by_piece(width, 0),
        glow=glow,
        nearer=nearer,
    )


def hung(start: Floats, end: Floats, arch_m: ArrayLike, pieces: int) -> Floats:
    """Paths between pairs of places that arch up in the middle, or sag if the arch is negative."""
    along = evenly(pieces)
    paths = start[:, None] + (end - start)[:, None] * along[:, None]
    paths[..., 2] += np.multiply.outer(arch_m, 4 * along * (1 - along))
    return np.asarray(paths)


def circles(centres: Floats, radius: ArrayLike, sides: int = RING_SIDES) -> Floats:
    """Paths round some places on the ground, clockwise from the north."""
    return np.asarray(centres[:, None] + np.multiply.outer(radius, _unit_circle(sides)))


@cache
def evenly(pieces: int) -> Floats:
    """The ends of so many equal pieces, from 0 to 1."""
    return np.linspace(0, 1, pieces + 1)


def draw_ripple(stage: Stage, place: ArrayLike, radius_m: float, colour: Rgb, spent: float) -> None:
    """A ring that races out over the ground, and thins as it slows."""
    left = 1 - spent
    ring = np.add(place, _unit_circle(RIPPLE_SIDES) * (radius_m * (1 - left**3)))
    width, nearer = 1 + 2 * left**3, ON_TOP * stage.aloft
    stage.strokes.append(
        strokes(ring[:-1], ring[1:], colour, width=width, opacity=left, nearer=nearer)
    )


def draw_shaft(
    stage: Stage, foot: ArrayLike, height_m: float, colour: Rgb, width_px: float
) -> None:
    """A column of light with a white core, which fades toward its top."""
    shaft = _unit_shaft(colour).copy()
    for end in ("start", "end"):
        shaft[end] = shaft[end] * height_m + foot
    shaft["opacity"] *= min(1.0, width_px / 2)
    shaft["width"] = np.maximum(1.0, shaft["width"] * width_px)
    shaft["nearer"] = ON_TOP if stage.aloft else -0.5
    stage.strokes.append(shaft)


@cache
def _unit_shaft(colour: Rgb) -> Batch:
    share = evenly(SHAFT_PIECES)
    beam, fading = points(0, 0, share), (1 - share[:-1]) ** 1.5
    layers = [
        strokes(
            beam[:-1],
            beam[1:],
            np.add(colour, np.subtract(1, colour) * whiteness),
            width=breadth,
            opacity=fading * opacity,
        )
        for breadth, whiteness, opacity in SHAFT_LAYERS
    ]
    return np.concatenate(layers)


@cache
def _unit_circle(sides: int) -> Floats:
    turn = evenly(sides) * tau
    return points(np.sin(turn), np.cos(turn))
