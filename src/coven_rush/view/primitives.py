"""Shapes made of strokes: polylines, arcs, circles, ripples and shafts of light."""

from functools import cache
from math import tau

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, Batch, points, stroke_batch
from coven_rush.view.scene_builder import SceneBuilder

RING_SIDES = 20
RIPPLE_SIDES = 40
SHAFT_SEGMENTS = 10
SHAFT_LAYERS = ((1.0, 0.0, 0.22), (0.5, 0.2, 0.45), (0.15, 0.8, 1.0))
"""From the outside in, each layer's fraction of the width, whiteness and opacity."""


def polylines(
    paths: Floats,
    colour: ArrayLike,
    *,
    width: float | Floats = 1.0,
    opacity: float | Floats = 1.0,
    glow: float = 1.0,
    nearer: float = 0.0,
) -> Batch:
    """Strokes along paths of equal point count. Colour, width and opacity may differ by path."""
    segments = paths.shape[1] - 1

    def per_segment(value: ArrayLike, axes: int) -> ArrayLike:
        per_path = isinstance(value, np.ndarray) and value.ndim > axes
        return np.asarray(value).repeat(segments, axis=0) if per_path else value

    return stroke_batch(
        paths[:, :-1].reshape(-1, 3),
        paths[:, 1:].reshape(-1, 3),
        per_segment(colour, 1),
        opacity=per_segment(opacity, 0),
        width=per_segment(width, 0),
        glow=glow,
        nearer=nearer,
    )


def arc_paths(start: Floats, end: Floats, arch_m: ArrayLike, segments: int) -> Floats:
    """Paths between pairs of places that arch up in the middle, or sag if the arch is negative."""
    along = unit_steps(segments)
    paths = start[:, None] + (end - start)[:, None] * along[:, None]
    paths[..., 2] += np.multiply.outer(arch_m, 4 * along * (1 - along))
    return np.asarray(paths)


def circle_paths(centres: Floats, radius: ArrayLike, sides: int = RING_SIDES) -> Floats:
    """Paths round some places on the ground, clockwise from the north."""
    return np.asarray(centres[:, None] + np.multiply.outer(radius, _unit_circle(sides)))


@cache
def unit_steps(segments: int) -> Floats:
    """Evenly spaced values from 0 to 1, which bound this many segments."""
    return np.linspace(0, 1, segments + 1)


def draw_ripple(
    scene: SceneBuilder, place: ArrayLike, radius_m: float, colour: Rgb, progress: float
) -> None:
    """A ring that races out over the ground, and thins as it slows."""
    remaining = 1 - progress
    ring = np.add(place, _unit_circle(RIPPLE_SIDES) * (radius_m * (1 - remaining**3)))
    width, nearer = 1 + 2 * remaining**3, ON_TOP * scene.aloft
    scene.strokes.append(
        stroke_batch(ring[:-1], ring[1:], colour, width=width, opacity=remaining, nearer=nearer)
    )


def draw_light_shaft(
    scene: SceneBuilder, foot: ArrayLike, height_m: float, colour: Rgb, width_px: float
) -> None:
    """A column of light with a white core, which fades toward its top."""
    shaft = _unit_shaft(colour).copy()
    for end in ("start", "end"):
        shaft[end] = shaft[end] * height_m + foot
    shaft["opacity"] *= min(1.0, width_px / 2)
    shaft["width"] = np.maximum(1.0, shaft["width"] * width_px)
    shaft["nearer"] = ON_TOP if scene.aloft else -0.5
    scene.strokes.append(shaft)


@cache
def _unit_shaft(colour: Rgb) -> Batch:
    fraction = unit_steps(SHAFT_SEGMENTS)
    beam, fading = points(0, 0, fraction), (1 - fraction[:-1]) ** 1.5
    layers = [
        stroke_batch(
            beam[:-1],
            beam[1:],
            np.add(colour, np.subtract(1, colour) * whiteness),
            width=width_fraction,
            opacity=fading * opacity,
        )
        for width_fraction, whiteness, opacity in SHAFT_LAYERS
    ]
    return np.concatenate(layers)


@cache
def _unit_circle(sides: int) -> Floats:
    angle = unit_steps(sides) * tau
    return points(np.sin(angle), np.cos(angle))
