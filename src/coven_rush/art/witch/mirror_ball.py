"""Models a spinning ball of mirrors, some of which catch the colours of the witch's hat."""

from functools import partial
from math import tau

import numpy as np

from coven_rush.art.modeller.shapes import Ellipsoid
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.art.witch.builder import WitchBuilder
from coven_rush.gfx.sprite import Floats, Ints, Mask

FACETS_ROUND = 16
FACET_HEIGHT = 1 / 3
"""As a fraction of the radius."""
PATTERN = np.array([list(row) for row in (".w-.", "-.b.", "w-.-", ".f-w", "b-.-", "-.f.")])
"""Rows of facets, which repeat round the ball. It turns by one repeat in each loop of a pose."""
REFLECTIONS = {"w": "white", "b": "band", "f": "felt"}
DULL = "-"
FACET_SHADE = 0.45


def add_mirror_ball(builder: WitchBuilder, centre: Vector, radius: float, paint: str) -> None:
    model, mirror = builder.model, builder.paints[paint]
    turned = int(builder.rig.phase * PATTERN.shape[1])

    def has_mark(mark: str, points: Floats) -> Mask:
        return np.asarray(PATTERN[_facets(points, turned)] == mark)

    def glitter(points: Floats) -> Floats:
        return np.where(has_mark(DULL, points), -FACET_SHADE, FACET_SHADE)

    with model.at(centre, scale=radius):
        builder.add(Ellipsoid(vector(), radii=1.0), paint)
        model.add_texture(mirror, glitter)
        for mark, reflection in REFLECTIONS.items():
            model.add_marking(partial(has_mark, mark), builder.paints[reflection], over=mirror)


def _facets(points: Floats, turned: int) -> tuple[Ints, Ints]:
    """The row and column of `PATTERN` for each point on a ball of radius 1."""
    right, into, up = points.T
    rows = np.floor((1 - up) / FACET_HEIGHT).astype(np.intp)
    columns = np.floor(np.arctan2(into, right) / tau * FACETS_ROUND).astype(np.intp) - turned
    return rows % PATTERN.shape[0], columns % PATTERN.shape[1]
