"""The rows that stand for trees, undergrowth and props."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.vertex_layouts import joined

THING = np.dtype(
    [("place", "f8", 2), ("kind", "i8"), ("age", "f8"), ("tint", "f8", 3), ("flat", "?")]
)
"""`age`, from 0 up to 1, picks the variant: a plant's run from its shortest to its tallest."""
Things = NDArray[np.void]

RARER_BY = 0.5
"""Each kind in a recipe's list is this much rarer than the one before."""


def things_at(
    places: Floats, kinds: ArrayLike, ages: ArrayLike = 0.0, *, tints: ArrayLike = 1.0
) -> Things:
    things = np.empty(places.size // 2, THING)
    things["place"], things["kind"], things["age"] = places, kinds, ages
    things["tint"], things["flat"] = tints, False
    return things


def gathered(parts: list[Things]) -> Things:
    return joined(parts, THING)


def deal(choices: list[int], luck: Floats, rarer_by: float = RARER_BY) -> Ints:
    """One of a recipe's list for each luck from 0 to 1, the first most often."""
    return np.array(choices)[_shares(len(choices), rarer_by).searchsorted(luck)]


@cache
def _shares(count: int, rarer_by: float) -> Floats:
    running = np.cumsum(rarer_by ** np.arange(count))
    shares: Floats = running / running[-1]
    return shares
