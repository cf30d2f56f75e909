"""The array layout of placed trees, undergrowth and props, and a weighted choice of their kinds."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.vertex_layouts import concat_batches

SCENERY_ROW = np.dtype(
    [("place", "f8", 2), ("kind", "i8"), ("age", "f8"), ("tint", "f8", 3), ("flat", "?")]
)
"""`age`, from 0 up to 1, picks the variant: a plant's run from its shortest to its tallest."""
SceneryRows = NDArray[np.void]

WEIGHT_FALLOFF = 0.5
"""Each kind in a recipe's list is this much rarer than the one before."""


def scenery_rows(
    places: Floats, kinds: ArrayLike, ages: ArrayLike = 0.0, *, tints: ArrayLike = 1.0
) -> SceneryRows:
    objects = np.empty(places.size // 2, SCENERY_ROW)
    objects["place"], objects["kind"], objects["age"] = places, kinds, ages
    objects["tint"], objects["flat"] = tints, False
    return objects


def join_scenery(parts: list[SceneryRows]) -> SceneryRows:
    return concat_batches(parts, SCENERY_ROW)


def pick_weighted(choices: list[int], roll: Floats, falloff: float = WEIGHT_FALLOFF) -> Ints:
    """One of the choices for each roll from 0 to 1, the earlier ones more often."""
    return np.array(choices)[_cumulative_weights(len(choices), falloff).searchsorted(roll)]


@cache
def _cumulative_weights(count: int, falloff: float) -> Floats:
    running = np.cumsum(falloff ** np.arange(count))
    fractions: Floats = running / running[-1]
    return fractions
