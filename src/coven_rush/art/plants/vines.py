"""Hangs creepers, lichen or threads of light from under a crown."""

from math import tau

import numpy as np

from coven_rush.art.modeller.shapes import EPSILON
from coven_rush.art.plants.curves import Oval, point
from coven_rush.art.plants.leaves import DOWN, LeafPainter
from coven_rush.art.plants.plant_canvas import SHADED, UP_NORMAL, Brush, PlantCanvas
from coven_rush.art.plants.sway_encoding import Flexibility
from coven_rush.content.art.tree_crowns import Vines
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.sprite import Floats

REACH = 0.8
"""The fraction of a support's width that vines hang from."""
MIN_LENGTH = 0.4
"""The shortest vine, relative to the longest."""
RIPPLE_M = 0.3
RIPPLE_PX = 0.7
RELIEF = 2.2
"""Steps of the ramp by which a vine brightens toward its tip."""


def hang_vines(
    canvas: PlantCanvas, vines: Vines, supports: list[Oval], rng: np.random.Generator
) -> None:
    """Spreads vines across the whole crown, each from the lowest support that is over it."""
    supports = sorted(supports, key=lambda support: float(support.centre[1]))
    middles = np.array([support.centre[0] for support in supports])
    reaches = np.array([support.radii[0] for support in supports]) * REACH
    rights = np.linspace((middles - reaches).min(), (middles + reaches).max(), vines.count)
    falls = (np.arange(vines.count) * GOLDEN_ANGLE / tau + rng.uniform()) % 1
    falls = vines.length * (MIN_LENGTH + (1 - MIN_LENGTH) * falls)
    has_body = bool(vines.width_m or vines.leaf)
    for number in range(0, vines.count, 1 if canvas.is_near else 2):
        offsets = rights[number] - middles
        nearest = np.maximum(np.abs(offsets) - reaches, 0).argmin()
        offset = offsets[nearest].clip(-reaches[nearest], reaches[nearest])
        start = supports[nearest].centre + point(offset, -supports[nearest].radii[1] / 4)
        drops = np.arange(0, max(start[1] * falls[number], canvas.pixel_m), canvas.pixel_m)
        ripples = np.sin(drops / RIPPLE_M + number) * canvas.pixel_m * RIPPLE_PX * has_body
        thread = start + np.column_stack([ripples, -drops])
        brush = Brush(vines.ramp, SHADED, UP_NORMAL, canvas.new_sway(Flexibility.LOOSE))
        fractions = np.linspace(0, 1, len(thread))
        for offset_m in np.arange(0, vines.width_m + EPSILON, canvas.pixel_m):
            # Each strand of a beard is shorter than the one inside it.
            strand = fractions <= 1 - offset_m / (vines.width_m + canvas.pixel_m)
            for side, lift in ((1, 0.0), (-1, 0.8)):
                lit = brush.lightened(RELIEF * fractions[strand] / 2 + lift)
                canvas.paint_pixels(thread[strand] + point(side * offset_m), lit)
        if vines.leaf:
            _paint_leaves(LeafPainter(canvas, vines.leaf), thread, canvas.pixel_m, brush)
        if vines.tip:
            canvas.paint_ornament(vines.tip, thread[-1], brush.sway)


def _paint_leaves(leaves: LeafPainter, thread: Floats, pixel_m: float, brush: Brush) -> None:
    """Paints leaves down a thread, alternately left and right."""
    points = thread[:: round(leaves.spacing_m / pixel_m)]
    for number, place in enumerate(points):
        sideways = point((-1) ** number)
        lit = brush.lightened(RELIEF * number / len(points) + number % 2 * 0.6)
        stalk = place + sideways * leaves.spacing_m * 0.45
        leaves.stamp(stalk[None], (sideways + DOWN)[None], lit)
