"""Reads the flat arrays of `rules.view_rows` as NumPy records with named columns."""

from array import array
from functools import cache

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.void]


def as_rows(values: "array[float]", columns: tuple[str, ...]) -> Rows:
    return np.frombuffer(values, _layout(columns))


@cache
def _layout(columns: tuple[str, ...]) -> np.dtype[np.void]:
    return np.dtype([(column, np.float64) for column in columns])
