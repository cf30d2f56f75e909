"""Trunks, roots, boughs and poles, with furrows that follow their bends."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from coven_rush.art.limits import DISTANCE, charge
from coven_rush.art.modeller.model import Grain, Mass
from coven_rush.art.modeller.shapes import Cone
from coven_rush.art.modeller.space import unit
from coven_rush.art.modeller.trace import PICTURE_AXES
from coven_rush.art.props.model import PropModel
from coven_rush.art.props.paints import paint
from coven_rush.content.art.prop_pieces import Limb
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import Floats

WOOD = Mass("wood", melt=0.55)
FURROWED_RADII_M = (0.6, 3.0)
FURROW_GAPS_M = (0.4, 0.85)
"""For wood of each of those radii: old bark splits wider."""
FURROW_WIDTH_M = 0.14
FURROW_LENGTH_M = 1.8
FURROW_SHADE = -0.7
PAIRS_AT_ONCE = 200_000
"""Of a point and a cone. All the pairs of a grove at once would take gigabytes."""


def add_limbs(model: PropModel, limbs: Sequence[Limb]) -> None:
    barked = []
    for limb in limbs:
        spine = rounded(np.array(limb.through))
        radii = [model.thick(radius) for radius in np.geomspace(*limb.radii_m, len(spine))]
        cones = [
            Cone(start, end, *end_radii)
            for (start, end), end_radii in zip(pairwise(spine), pairwise(radii), strict=True)
        ]
        for cone in cones:
            model.add(cone, paint(limb.paint), WOOD if limb.paint == "bark" else None)
        if limb.paint == "bark":
            barked += cones
    if barked and model.close_up:
        model.grain(paint("bark"), furrows(barked))


def furrows(cones: Sequence[Cone]) -> Grain:
    """Each point takes its furrows from the cone whose surface it lies nearest."""
    starts = np.array([cone.start for cone in cones])
    spans = np.array([cone.end - cone.start for cone in cones])
    start_radii, end_radii = np.array([(c.start_radius, c.end_radius) for c in cones]).T
    lengths = np.linalg.norm(spans, axis=-1)
    sideways = unit(np.cross(spans, PICTURE_AXES[2]))

    def grain(points: Floats) -> Floats:
        batches = np.array_split(points, 1 + len(points) * len(cones) // PAIRS_AT_ONCE)
        return np.concatenate([grain_of_batch(batch) for batch in batches])

    def grain_of_batch(points: Floats) -> Floats:
        charge(points.size * len(cones), DISTANCE)
        offsets = points[:, None] - starts
        shares = ((offsets * spans).sum(axis=-1) / lengths**2).clip(0, 1)
        outward = offsets - shares[..., None] * spans
        radii = start_radii + (end_radii - start_radii) * shares
        nearest = np.abs(np.linalg.norm(outward, axis=-1) - radii).argmin(axis=1)
        own = np.arange(len(points)), nearest
        along = lengths.cumsum()[nearest] - (1 - shares[own]) * lengths[nearest]
        across = (outward[own] * sideways[nearest]).sum(axis=-1)
        gap = np.interp(radii[own], FURROWED_RADII_M, FURROW_GAPS_M)
        braid = noise(np.stack([0.6 * across / gap, along / FURROW_LENGTH_M], axis=-1))
        ridge, place = np.divmod(across / gap + 0.6 * braid, 1)
        plates = noise(np.stack([5 * ridge, 2 * along / FURROW_LENGTH_M], axis=-1), seed=2)
        furrowed = (place * gap < FURROW_WIDTH_M) & (plates < 0.45)
        return np.where(furrowed, FURROW_SHADE, 0.2 * plates - 0.08)

    return grain


def rounded(corners: Floats) -> Floats:
    """The same path with each corner cut off."""
    quarters = [
        start + (end - start) * share for start, end in pairwise(corners) for share in (0.25, 0.75)
    ]
    return np.array([corners[0], *quarters[1:-1], corners[-1]])
