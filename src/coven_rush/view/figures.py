"""Shapes made of strokes and single pixels, many at a time."""

from functools import cache
from math import tau

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.drawing.batches import Batch, pairs, points, sprites, strokes
from coven_rush.drawing.colour import rgb
from coven_rush.drawing.sprite import Floats
from coven_rush.view.stage import Stage

RING_SIDES = 20
BAR_FRAME = rgb("#140e28")
BAR_TRACK = rgb("#463c68")


def threads(
    paths: Floats,
    colour: ArrayLike,
    *,
    width: float = 1.0,
    opacity: ArrayLike = 1.0,
    glow: float = 1.0,
    nearer: float = 0.0,
) -> Batch:
    """Strokes along paths with as many points each. Colour and opacity may differ by path."""
    count, pieces = len(paths), paths.shape[1] - 1
    return strokes(
        paths[:, :-1].reshape(-1, 3),
        paths[:, 1:].reshape(-1, 3),
        np.repeat(np.broadcast_to(colour, (count, 3)), pieces, axis=0),
        opacity=np.repeat(np.broadcast_to(opacity, count), pieces),
        width=width,
        glow=glow,
        nearer=nearer,
    )


def hung(start: Floats, end: Floats, arch_m: ArrayLike, pieces: int) -> Floats:
    """Paths between pairs of places that arch up in the middle, or sag if the arch is negative."""
    along = np.linspace(0, 1, pieces + 1)[None, :, None]
    paths = start[:, None] + (end - start)[:, None] * along
    paths[..., 2:] += 4 * along * (1 - along) * np.reshape(arch_m, (-1, 1, 1))
    return np.asarray(paths)


def circles(centres: Floats, radius: ArrayLike, sides: int = RING_SIDES) -> Floats:
    """Paths round some places on the ground."""
    return np.asarray(centres[:, None] + np.reshape(radius, (-1, 1, 1)) * _unit_circle(sides))


@cache
def _unit_circle(sides: int) -> Floats:
    turn = np.linspace(0, tau, sides + 1)
    return points(np.cos(turn), np.sin(turn))


def bars(
    stage: Stage, places: Floats, up_px: Floats, shares: Floats, colour: ArrayLike, width: int
) -> list[Batch]:
    """Little framed gauges, centred some pixels above places."""
    if len(places) == 0:
        return []
    pixel, left, nearer = stage.icon("pixel"), -(width // 2), 50.0

    def layer(grow: int, length: ArrayLike, tint: ArrayLike) -> Batch:
        nudge = pairs(left - grow, -np.round(up_px) - grow)
        stretch = pairs(np.add(length, 2 * grow), 2 + 2 * grow)
        return sprites(pixel, places, nudge=nudge, stretch=stretch, tint=tint, nearer=nearer)

    filled = np.ceil(shares * width)
    return [layer(1, width, BAR_FRAME), layer(0, width, BAR_TRACK), layer(0, filled, colour)]
