"""Hangs creepers, lichen or threads of light from under a crown."""

import numpy as np

from coven_rush.art.plants.curves import GOLDEN_ANGLE, Oval, point
from coven_rush.art.plants.easel import MIDDLE, SHADED, SKYWARD, Easel, Paint
from coven_rush.art.plants.leaves import DOWN, Leaves
from coven_rush.art.plants.sway import Give
from coven_rush.content.crowns import Vines

SHORTEST = 0.4
"""Of a vine, over the longest."""
RELIEF = 2.2
"""Steps of the ramp by which a vine brightens toward its tip."""


def hang_vines(easel: Easel, vines: Vines, bearers: list[Oval], dice: np.random.Generator) -> None:
    """Each bearer takes one in turn, from the lowest, at places spread along its underside."""
    bearers = sorted(bearers, key=lambda bearer: float(bearer.centre[1]))
    falls = dice.uniform(SHORTEST, 1, vines.count) * vines.length
    for number in range(0, vines.count, 1 if easel.is_near else 2):
        bearer = bearers[number % len(bearers)]
        side = np.sin((number + bearer.centre[0]) * GOLDEN_ANGLE) * 0.8
        start = bearer.centre + bearer.radii * point(side, -0.5 * np.sqrt(1 - side**2))
        drops = np.arange(0, max(start[1] * falls[number], easel.pixel_m), easel.pixel_m)
        thread = start + drops[:, None] * DOWN
        paint = Paint(vines.ramp, SHADED, SKYWARD, easel.new_sway(Give.LOOSE))
        easel.dab(thread, paint.lifted(np.linspace(0, RELIEF / 2, len(thread))))
        if vines.leaf:
            leaves = Leaves(easel, vines.leaf)
            places = thread[:: round(leaves.spacing_m * easel.scale * 0.7)]
            for count, place in enumerate(places):
                sideways = point((-1) ** count)
                lit = paint.lifted(RELIEF * count / len(places) + count % 2 * 0.6)
                leaves.stamp((place + sideways * easel.pixel_m)[None], (sideways + DOWN)[None], lit)
        if vines.tip:
            easel.adorn(vines.tip, thread[-1], paint.sway, MIDDLE)
