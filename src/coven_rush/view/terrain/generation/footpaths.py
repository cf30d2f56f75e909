"""An area's footpaths, from a junction by its set piece to the gates in its border."""

from typing import NamedTuple

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.view.terrain.generation.circles import Circles
from coven_rush.view.terrain.generation.winding_lines import (
    Course,
    distance_from,
    stretches_of,
    wind,
)

HALF_WIDTH_M = 1.75
MEANDER_M = 3.5
FORK_SAVING = 0.8
"""A path forks from an earlier one if that leaves no more than this share of the way to go."""
FORK_ROOM_M = 8.0


class Footpaths(NamedTuple):
    stretches: Floats
    forks: Floats
    """The places where they meet."""


def tread(
    starts: list[Floats],
    gates: list[Floats],
    avoiding: Circles,
    streams: Floats,
    dice: np.random.Generator,
) -> Footpaths:
    paths: list[Course] = []
    forks: dict[tuple[float, ...], None] = {}
    for wanted, gate in zip(starts, gates, strict=True):
        start = _fork(wanted, gate, paths, streams)
        if any((path.points == start).all(axis=1).any() for path in paths):
            forks[tuple(start)] = None
        points = wind(start, gate, avoiding, MEANDER_M, dice, streams)
        paths.append(Course(points, np.full(len(points), HALF_WIDTH_M)))
    return Footpaths(stretches_of(paths), np.array(list(forks)).reshape(-1, 2))


def _fork(start: Floats, gate: Floats, paths: list[Course], streams: Floats) -> Floats:
    """Two paths that set off the same way share the first of it."""
    trodden = np.concatenate(
        [start[None], *(path.points[: -len(path.points) // 3] for path in paths)]
    )
    to_go = np.hypot(*(trodden - gate).T)
    to_go[1:] /= FORK_SAVING
    to_go[1:][distance_from(trodden[1:], streams) < FORK_ROOM_M] = np.inf
    fork: Floats = trodden[to_go.argmin()]
    return fork
