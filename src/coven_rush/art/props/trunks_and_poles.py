"""Trunks, roots, boughs and poles, with furrows that follow their bends."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from coven_rush.art.bake_budget import DISTANCE_COST, spend_budget
from coven_rush.art.modeller.model import BlendGroup, TextureFunction
from coven_rush.art.modeller.ray_tracer import CAMERA_AXES
from coven_rush.art.modeller.shapes import RoundCone
from coven_rush.art.modeller.transforms import normalise
from coven_rush.art.props.paint_and_motif_lookup import paint
from coven_rush.art.props.prop_model import PropModel
from coven_rush.content.art.prop_basics import LimbRecord
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import Floats

WOOD = BlendGroup("wood", blend=0.55)
FURROWED_RADII_M = (0.6, 3.0)
FURROW_GAPS_M = (0.4, 0.85)
"""The gap between furrows at each of `FURROWED_RADII_M`: old bark splits wider."""
FURROW_WIDTH_M = 0.14
FURROW_LENGTH_M = 1.8
FURROW_SHADE = -0.7
MAX_PAIRS_PER_BATCH = 200_000
"""Pairs of a point and a cone. All the pairs of a grove at once would take gigabytes."""


def add_limbs(model: PropModel, limbs: Sequence[LimbRecord]) -> None:
    barked = []
    for limb in limbs:
        spine = cut_corners(np.array(limb.through))
        radii = [model.visible_radius(radius) for radius in np.geomspace(*limb.radii_m, len(spine))]
        cones = [
            RoundCone(start, end, *end_radii)
            for (start, end), end_radii in zip(pairwise(spine), pairwise(radii), strict=True)
        ]
        for cone in cones:
            model.add(cone, paint(limb.paint), WOOD if limb.paint == "bark" else None)
        if limb.paint == "bark":
            barked += cones
    if barked and model.close_up:
        model.add_texture(paint("bark"), bark_texture(barked))


def bark_texture(cones: Sequence[RoundCone]) -> TextureFunction:
    """Each point takes its furrows from the cone whose surface it lies nearest."""
    starts = np.array([cone.start for cone in cones])
    spans = np.array([cone.end - cone.start for cone in cones])
    start_radii, end_radii = np.array([(c.start_radius, c.end_radius) for c in cones]).T
    lengths = np.linalg.norm(spans, axis=-1)
    sideways = normalise(np.cross(spans, CAMERA_AXES[2]))

    def texture(points: Floats) -> Floats:
        batches = np.array_split(points, 1 + len(points) * len(cones) // MAX_PAIRS_PER_BATCH)
        return np.concatenate([texture_of_batch(batch) for batch in batches])

    def texture_of_batch(points: Floats) -> Floats:
        spend_budget(points.size * len(cones), DISTANCE_COST)
        offsets = points[:, None] - starts
        fractions = ((offsets * spans).sum(axis=-1) / lengths**2).clip(0, 1)
        outward = offsets - fractions[..., None] * spans
        radii = start_radii + (end_radii - start_radii) * fractions
        nearest = np.abs(np.linalg.norm(outward, axis=-1) - radii).argmin(axis=1)
        own = np.arange(len(points)), nearest
        along = lengths.cumsum()[nearest] - (1 - fractions[own]) * lengths[nearest]
        across = (outward[own] * sideways[nearest]).sum(axis=-1)
        gap = np.interp(radii[own], FURROWED_RADII_M, FURROW_GAPS_M)
        braid = noise(np.stack([0.6 * across / gap, along / FURROW_LENGTH_M], axis=-1))
        ridge, place = np.divmod(across / gap + 0.6 * braid, 1)
        plates = noise(np.stack([5 * ridge, 2 * along / FURROW_LENGTH_M], axis=-1), seed=2)
        furrowed = (place * gap < FURROW_WIDTH_M) & (plates < 0.45)
        return np.where(furrowed, FURROW_SHADE, 0.2 * plates - 0.08)

    return texture


def cut_corners(corners: Floats) -> Floats:
    """The same path with each corner cut off."""
    quarters = [
        start + (end - start) * fraction
        for start, end in pairwise(corners)
        for fraction in (0.25, 0.75)
    ]
    return np.array([corners[0], *quarters[1:-1], corners[-1]])
