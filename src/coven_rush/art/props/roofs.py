"""Crooked roofs, swept like a witch's hat and hung with shingles."""

from itertools import pairwise, product
from math import ceil, pi, tau

import numpy as np

from coven_rush.art.material import PaletteTone
from coven_rush.art.modeller.shapes import Plate, RoundCone
from coven_rush.art.modeller.transforms import vector
from coven_rush.art.props.paint_and_motif_lookup import paint
from coven_rush.art.props.prop_model import PropModel
from coven_rush.content.art.home_props import Roof
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import Floats

SWEEP = 1.45
"""Above 1 the slopes are hollow, and flare at the eaves."""
RIDGED_ROUNDNESS = 0.25
RIDGE_SAG_M = 0.4
SHADED_BELOW = -0.4
LIT_ABOVE = 0.62
VISIBLE_ANGLES = np.linspace(0.8 * pi, 2.2 * pi, num=90)
RAFTERS = 16
PURLINS = 4
SHINGLE_PX = {True: (6, 4.2), False: (3, 2)}
"""The gaps between shingles along a row and between rows, by whether it is seen close up."""


def add_roof(model: PropModel, roof: Roof) -> None:
    around = np.linspace(0, tau, RAFTERS + 1)
    rings = [_ring(roof, around, rise) for rise in np.linspace(0, 0.97, PURLINS + 1)]
    for (lower, upper), left in product(pairwise(rings), range(RAFTERS)):
        underlay = Plate([lower[left], lower[left + 1], upper[left + 1], upper[left]])
        model.add(underlay, paint(roof.paint), shade=-0.35)
    radius = model.visible_radius(0.2)
    fascia = _ring(roof, np.linspace(0.9 * pi, 2.1 * pi, num=21), rise=0.0) - vector(z=0.3)
    for start, end in pairwise(fascia):
        model.add(RoundCone(start, end, radius, radius), paint("plank"), shade=0.1)
    _add_shingles(model, roof)
    _add_ridge(model, roof)


def _add_ridge(model: PropModel, roof: Roof) -> None:
    """A beam with upturned ends, or a brass moon where the roof comes to a point."""
    west, middle, east = _ring(roof, np.array([pi, 1.5 * pi, tau]), rise=1.0)
    if not roof.ridge_m:
        model.add_motif("moon", middle + vector(z=0.7), "brass")
        return
    radius = model.visible_radius(0.26)
    for tip, outward in ((west, -1), (east, 1)):
        horn = tip + vector(x=0.6 * outward, z=0.6)
        model.add(RoundCone(middle, tip, radius, radius), paint("plank"))
        model.add(RoundCone(tip, horn, radius, radius / 2), paint("plank"))


def _ring(roof: Roof, around: Floats, rise: float) -> Floats:
    """Points on a roof, at angles from east, the fraction `rise` of the way up from the eaves."""
    width, depth, height = roof.size_m
    roundness = RIDGED_ROUNDNESS if roof.ridge_m else 1.0
    way = np.stack([np.cos(around), np.sin(around)])
    east, north = way / (np.abs(way) ** (2 / roundness)).sum(axis=0) ** (roundness / 2)
    spread = (1 - rise) ** SWEEP
    half_width = (roof.ridge_m + (width - roof.ridge_m) * spread) / 2
    arch = roof.arch_m * (1 - rise) * (north < 0) * np.cos(east * pi / 2) ** 2
    sag = RIDGE_SAG_M * rise * (1 - east**2) * bool(roof.ridge_m)
    points = [
        east * half_width + roof.bend_m * rise**3,
        north * spread * depth / 2,
        height * rise + arch - sag,
    ]
    return np.asarray(np.stack(points, axis=-1) + roof.at)


def _add_shingles(model: PropModel, roof: Roof) -> None:
    rng = seeded_rng("shingles", roof.at)
    along_gap, row_gap = SHINGLE_PX[model.close_up]
    for row, rise in enumerate(_row_heights(model, roof, row_gap)):
        line = _ring(roof, VISIBLE_ANGLES, rise)
        steps = np.linalg.norm(np.diff(model.to_camera(line)[:, :2], axis=0), axis=-1)
        travelled = np.append(0, steps.cumsum())
        distances = np.arange(row % 2 * along_gap / 2, travelled[-1] + 1, along_gap)
        farthest_first = sorted(
            np.searchsorted(travelled[:-1], distances), key=lambda i: -line[i, 1]
        )
        for index in farthest_first:
            light = -np.cos(VISIBLE_ANGLES[index]) + rng.normal(0, 0.25)
            tint = roof.paint if light > SHADED_BELOW else f"{roof.paint}-shade"
            tone = PaletteTone.LIGHT if light > LIT_ABOVE else PaletteTone.MID
            model.add_motif(
                "shingle", line[index], tint, tone=tone, surface=paint(roof.paint), reach=1
            )


def _row_heights(model: PropModel, roof: Roof, gap_px: float) -> Floats:
    due_south = np.array([1.5 * pi])
    slope = np.vstack([_ring(roof, due_south, rise) for rise in (0.0, 1.0)])
    eaves_px, top_px = model.to_camera(slope)[:, 1]
    highest = 0.93 if roof.ridge_m else 0.98
    # A roof that is tipped over may have its top below its eaves.
    rows = ceil(abs(top_px - eaves_px) / gap_px) + 1
    # The slope is shallow at the eaves, and the rows would part there if evenly spaced.
    return np.linspace(0.05, highest, num=rows) ** 1.1
