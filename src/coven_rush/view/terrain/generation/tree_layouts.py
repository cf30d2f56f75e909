"""Where in an area its trees stand. Places are in metres from the area's runestone."""

from collections.abc import Callable
from functools import cache
from math import cos, radians, sin, tau

import numpy as np

from coven_rush.content.world.area_recipes import AreaLayout, TreePattern
from coven_rush.gfx.sprite import Floats
from coven_rush.view.terrain.generation.clearance_circles import ring_offsets

GROVE_GAP_M = 52.0
GROVE_M = 15.0
STAND_GAP_M = 54.0
LONE_GAP_M = 33.0
ROW_GAP_M = 27.0
RING_GAP_M = 25.0
IN_ROW_GAP_M = 8.0
IN_RING_GAP_M = 4.5
OPEN_CENTRE_M = (52.0, 62.0)
PLANTED_WITHIN_M = 170.0


def tree_density(layout: AreaLayout, places: Floats, noise: Floats) -> Floats:
    """How thickly trees stand, from 0 to about 2. `noise` is noise from -1 to 1."""
    clumping: Floats = (1 + 2.5 * layout.clumping * noise).clip(0, 2)
    return (
        clumping
        * DENSITY_PATTERNS[layout.pattern](places @ _rotation(layout.lean_deg))
        * layout.density
    )


def fixed_positions(layout: AreaLayout) -> Floats | None:
    """Every tree's position, for the patterns that are too exact to scatter. Otherwise None."""
    if layout.pattern not in FIXED_PATTERNS:
        return None
    return FIXED_PATTERNS[layout.pattern]() @ _rotation(layout.lean_deg).T


def _rotation(lean_deg: float) -> Floats:
    lean = radians(lean_deg)
    return np.array([[cos(lean), sin(lean)], [-sin(lean), cos(lean)]])


def _uniform(density: float) -> Callable[[Floats], Floats]:
    return lambda places: np.full(len(places), density)


def _gradient(
    measure: Floats, between: tuple[float, float], density: tuple[float, float]
) -> Floats:
    return np.asarray(np.interp(measure, between, density))


def _groves(places: Floats) -> Floats:
    """Round clumps in staggered rows, with one left out for the runestone."""
    row = np.round(places[:, 1] / GROVE_GAP_M)
    east = places[:, 0] / GROVE_GAP_M + 0.5 * row + 0.2 * np.sin(row * 2.4)
    away = np.hypot(east - np.round(east), places[:, 1] / GROVE_GAP_M - row) * GROVE_GAP_M
    return _gradient(away, (GROVE_M, GROVE_M + 4), (2.2, 0.02))


def _stands(places: Floats) -> Floats:
    """Long belts of trees, with broad open strips between them."""
    across = places[:, 0] + 7 * np.sin(places[:, 1] / 23)
    return _gradient(-np.cos(across * tau / STAND_GAP_M), (0.0, 0.4), (0.0, 1.8))


def _rows(places: Floats) -> Floats:
    return _gradient(-np.cos(places[:, 0] * tau / ROW_GAP_M), (0.0, 0.8), (0.0, 1.6))


def _rings(places: Floats) -> Floats:
    return _gradient(np.cos(np.hypot(*places.T) * tau / RING_GAP_M), (0.0, 0.8), (0.0, 1.6))


def _edge_only(places: Floats) -> Floats:
    return _gradient(np.hypot(*places.T), OPEN_CENTRE_M, (0.03, 1.6))


def _lattice(east_gap_m: float, north_gap_m: float) -> Floats:
    """A grid of places, whose lines pass half a gap to either side of the runestone."""
    east, north = (
        (np.arange(-(PLANTED_WITHIN_M // gap), PLANTED_WITHIN_M // gap) + 0.5) * gap
        for gap in (east_gap_m, north_gap_m)
    )
    return np.stack(np.meshgrid(east, north), axis=-1).reshape(-1, 2)


@cache
def _in_rows() -> Floats:
    return _lattice(ROW_GAP_M, IN_ROW_GAP_M)


@cache
def _in_rings() -> Floats:
    radii = np.arange(RING_GAP_M, PLANTED_WITHIN_M, RING_GAP_M).tolist()
    return np.concatenate([ring_offsets(round(tau * away / IN_RING_GAP_M), away) for away in radii])


@cache
def _far_apart() -> Floats:
    places = _lattice(LONE_GAP_M * 0.8, LONE_GAP_M)
    jitter: Floats = np.random.default_rng(0).uniform(-0.25, 0.25, places.shape) * LONE_GAP_M
    return places + jitter


DENSITY_PATTERNS: dict[TreePattern, Callable[[Floats], Floats]] = {
    "scatter": _uniform(0.6),
    "thicket": _uniform(1.3),
    "lone": _uniform(0.3),
    "groves": _groves,
    "stands": _stands,
    "rows": _rows,
    "rings": _rings,
    "edge-only": _edge_only,
}
FIXED_PATTERNS: dict[TreePattern, Callable[[], Floats]] = {
    "rows": _in_rows,
    "rings": _in_rings,
    "lone": _far_apart,
}
