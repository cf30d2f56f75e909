"""Where in an area its trees stand."""

from collections.abc import Callable
from math import tau

import numpy as np

from coven_rush.drawing.noise import noise
from coven_rush.drawing.sprite import Floats

Layout = Callable[[Floats], Floats]
"""Takes places, as metres from the area's runestone, to how thickly trees stand there."""

GROVE_M = 34.0
STAND_M = 60.0
ROW_GAP_M = 30.0
RING_GAP_M = 34.0
OPEN_MIDDLE_M = 52.0


def _evenly(thickness: float) -> Layout:
    return lambda places: np.full(len(places), thickness)


def _clumps(width: float) -> Layout:
    return lambda places: np.where(noise(places / width) > -0.1, 1.5, 0.15)


def _rows(places: Floats) -> Floats:
    return np.where(np.sin(places[:, 1] * tau / ROW_GAP_M) > 0.3, 2.0, 0.0)


def _rings(places: Floats) -> Floats:
    return np.where(np.cos(np.hypot(*places.T) * tau / RING_GAP_M) > 0.1, 1.9, 0.05)


def _edge_only(places: Floats) -> Floats:
    return np.where(np.hypot(*places.T) > OPEN_MIDDLE_M, 1.4, 0.12)


LAYOUTS: dict[str, Layout] = {
    "scatter": _evenly(1.0),
    "thicket": _evenly(1.2),
    "lone": _evenly(0.5),
    "groves": _clumps(GROVE_M),
    "stands": _clumps(STAND_M),
    "rows": _rows,
    "rings": _rings,
    "edge-only": _edge_only,
}
