"""An area's footpaths, from a junction by its set piece to where they cross its border."""

from typing import NamedTuple

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.view.terrain.generation.clearance_circles import Circles
from coven_rush.view.terrain.generation.winding_lines import (
    WindingLine,
    distance_to_segments,
    segments_of,
    winding_points,
)

HALF_WIDTH_M = 1.75
MEANDER_M = 3.5
FORK_SAVING = 0.8
"""A path forks from an earlier one if that leaves no more than this fraction of the way to go."""
FORK_CLEARANCE_M = 8.0


class Footpaths(NamedTuple):
    segments: Floats
    forks: Floats
    """The places where paths meet."""


def lay_footpaths(
    starts: list[Floats],
    border_points: list[Floats],
    obstacles: Circles,
    streams: Floats,
    rng: np.random.Generator,
) -> Footpaths:
    paths: list[WindingLine] = []
    forks: dict[tuple[float, ...], None] = {}
    for wanted, border_point in zip(starts, border_points, strict=True):
        start = _fork_point(wanted, border_point, paths, streams)
        if any((path.points == start).all(axis=1).any() for path in paths):
            forks[tuple(start)] = None
        points = winding_points(start, border_point, obstacles, MEANDER_M, rng, streams)
        paths.append(WindingLine(points, np.full(len(points), HALF_WIDTH_M)))
    return Footpaths(segments_of(paths), np.array(list(forks)).reshape(-1, 2))


def _fork_point(
    start: Floats, border_point: Floats, paths: list[WindingLine], streams: Floats
) -> Floats:
    """Where a new path leaves an earlier one, so that paths that set off alike share a start."""
    candidates = np.concatenate(
        [start[None], *(path.points[: -len(path.points) // 3] for path in paths)]
    )
    remaining = np.hypot(*(candidates - border_point).T)
    remaining[1:] /= FORK_SAVING
    remaining[1:][distance_to_segments(candidates[1:], streams) < FORK_CLEARANCE_M] = np.inf
    fork: Floats = candidates[remaining.argmin()]
    return fork
