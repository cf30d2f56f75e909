"""Hangs creepers, lichen or threads of light from under a crown."""

from math import tau

import numpy as np

from coven_rush.art.modeller.shapes import TINY
from coven_rush.art.plants.curves import Oval, point
from coven_rush.art.plants.easel import SHADED, SKYWARD, Easel, Paint
from coven_rush.art.plants.leaves import DOWN, Leaves
from coven_rush.art.plants.sway import Give
from coven_rush.content.art.tree_crowns import Vines
from coven_rush.gfx.golden_angle import GOLDEN_ANGLE
from coven_rush.gfx.sprite import Floats

REACH = 0.8
"""The share of a bearer's width that vines hang from."""
SHORTEST = 0.4
"""Of a vine, over the longest."""
RIPPLE_M = 0.3
RIPPLE_PX = 0.7
RELIEF = 2.2
"""Steps of the ramp by which a vine brightens toward its tip."""


def hang_vines(easel: Easel, vines: Vines, bearers: list[Oval], dice: np.random.Generator) -> None:
    """Spread across the whole crown, each from the lowest of the bearers that is over it."""
    bearers = sorted(bearers, key=lambda bearer: float(bearer.centre[1]))
    middles = np.array([bearer.centre[0] for bearer in bearers])
    reaches = np.array([bearer.radii[0] for bearer in bearers]) * REACH
    rights = np.linspace((middles - reaches).min(), (middles + reaches).max(), vines.count)
    falls = (np.arange(vines.count) * GOLDEN_ANGLE / tau + dice.uniform()) % 1
    falls = vines.length * (SHORTEST + (1 - SHORTEST) * falls)
    has_body = bool(vines.width_m or vines.leaf)
    for number in range(0, vines.count, 1 if easel.is_near else 2):
        offsets = rights[number] - middles
        nearest = np.maximum(np.abs(offsets) - reaches, 0).argmin()
        offset = offsets[nearest].clip(-reaches[nearest], reaches[nearest])
        start = bearers[nearest].centre + point(offset, -bearers[nearest].radii[1] / 4)
        drops = np.arange(0, max(start[1] * falls[number], easel.pixel_m), easel.pixel_m)
        ripples = np.sin(drops / RIPPLE_M + number) * easel.pixel_m * RIPPLE_PX * has_body
        thread = start + np.column_stack([ripples, -drops])
        paint = Paint(vines.ramp, SHADED, SKYWARD, easel.new_sway(Give.LOOSE))
        shares = np.linspace(0, 1, len(thread))
        for offset_m in np.arange(0, vines.width_m + TINY, easel.pixel_m):
            # Each strand of a beard is shorter than the one inside it.
            strand = shares <= 1 - offset_m / (vines.width_m + easel.pixel_m)
            for side, lift in ((1, 0.0), (-1, 0.8)):
                lit = paint.lifted(RELIEF * shares[strand] / 2 + lift)
                easel.dab(thread[strand] + point(side * offset_m), lit)
        if vines.leaf:
            _paint_leaves(Leaves(easel, vines.leaf), thread, easel.pixel_m, paint)
        if vines.tip:
            easel.adorn(vines.tip, thread[-1], paint.sway)


def _paint_leaves(leaves: Leaves, thread: Floats, pixel_m: float, paint: Paint) -> None:
    """To left and right by turns."""
    places = thread[:: round(leaves.spacing_m / pixel_m)]
    for number, place in enumerate(places):
        sideways = point((-1) ** number)
        lit = paint.lifted(RELIEF * number / len(places) + number % 2 * 0.6)
        stalk = place + sideways * leaves.spacing_m * 0.45
        leaves.stamp(stalk[None], (sideways + DOWN)[None], lit)
