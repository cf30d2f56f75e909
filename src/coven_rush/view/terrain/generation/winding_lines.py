"""The winding lines that footpaths and streams follow."""

from math import ceil, pi, tau
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.view.terrain.generation.clearance_circles import FAR_M, Circles, clearance_at

STEP_M = 3.5
BEND_M = (34.0, 52.0)
"""The least and greatest distance from one bend to the next on the same side."""
STRAIGHT_END_M = 16.0
"""Within this of either end, a line straightens to meet the next."""
SWERVE_MARGIN_M = 7.0
SWERVES = 5
DETOURS_M = (0.0, 16.0, -16.0, 30.0, -30.0)
DETOUR_COST_PER_M = 0.05
MAX_OVERLAP_M = 2.0
STREAM_CLEARANCE_M = 3.5
"""A path this near a stream is wading, unless it is on its way straight across."""
CROSSING_POINTS = 4


class WindingLine(NamedTuple):
    points: Floats
    half_widths: Floats

    def segments(self) -> Floats:
        """Rows of start x and y, end x and y, and half the width."""
        return np.column_stack([self.points[:-1], self.points[1:], self.half_widths[1:]])


NO_SEGMENTS: Floats = np.empty((0, 5))


def winding_points(
    start: Floats,
    end: Floats,
    obstacles: Circles,
    meander_m: float,
    rng: np.random.Generator,
    streams: Floats = NO_SEGMENTS,
) -> Floats:
    """Points from start to end, by the least detour that keeps clear and does not wade."""
    tried = []
    for detour_m in DETOURS_M:
        points = _meander(start, end, obstacles, meander_m, detour_m, rng)
        faults = CROSSING_POINTS * (clearance_at(points[2:-2], obstacles) < -MAX_OVERLAP_M).sum()
        faults += (distance_to_segments(points, streams) < STREAM_CLEARANCE_M).sum()
        if faults <= CROSSING_POINTS:
            return points
        tried.append((faults + abs(detour_m) * DETOUR_COST_PER_M, points))
    return min(tried, key=lambda attempt: attempt[0])[1]


def _meander(
    start: Floats,
    end: Floats,
    obstacles: Circles,
    meander_m: float,
    bow_m: float,
    rng: np.random.Generator,
) -> Floats:
    """A winding line, bowed to the left, that swerves round the obstacles it overlaps most."""
    length = max(float(np.hypot(*(end - start))), STEP_M)
    ahead = (end - start) / length
    left = np.array([-ahead[1], ahead[0]])
    along = np.linspace(0, length, ceil(length / STEP_M) + 1)
    envelope = (
        np.sin(np.minimum(np.minimum(along, length - along) / STRAIGHT_END_M, 1) * pi / 2) ** 2
    )
    offset = meander_m * np.sin(along * tau / rng.uniform(*BEND_M) + rng.uniform(0, tau)) * envelope
    offset += bow_m * np.sin(along / length * pi)

    offsets, radii = obstacles[:, :2] - start, obstacles[:, 2]
    obstacle_along, obstacle_offset = offsets @ ahead, offsets @ left
    passed = (obstacle_along > 0) & (obstacle_along < length)
    for _ in range(SWERVES):
        gaps = np.interp(obstacle_along, along, offset) - obstacle_offset
        overlap = np.where(passed, radii - np.abs(gaps), 0)
        if overlap.max(initial=0) <= 0:
            break
        worst = overlap.argmax()
        swerve = np.exp(
            -(((along - obstacle_along[worst]) / (2 * radii[worst] + SWERVE_MARGIN_M)) ** 2)
        )
        offset += np.copysign(overlap[worst] + 1, gaps[worst]) * swerve * envelope
    points: Floats = start + along[:, None] * ahead + offset[:, None] * left
    return points


def segments_of(lines: list[WindingLine]) -> Floats:
    return np.concatenate([NO_SEGMENTS, *(line.segments() for line in lines)])


def distance_to_segments(places: Floats, segments: Floats) -> Floats:
    """Metres from each place to the nearest segment's edge, and negative on one."""
    if not len(segments):
        return np.full(len(places), FAR_M)
    start_x, start_y, end_x, end_y, half_width = segments.T.astype(np.float32)[..., None]
    x, y = places.T.astype(np.float32, order="C")
    run_x, run_y, east, north = end_x - start_x, end_y - start_y, x - start_x, y - start_y
    fraction = ((east * run_x + north * run_y) / (run_x**2 + run_y**2 + 1e-6)).clip(0, 1)
    gaps = np.sqrt((east - fraction * run_x) ** 2 + (north - fraction * run_y) ** 2) - half_width
    return np.asarray(gaps.min(axis=0, initial=FAR_M), np.float64)


def crossings(segments: Floats, others: Floats) -> tuple[Floats, Floats]:
    """Where two sets of segments cross, and which way the second runs at each place."""
    start, run = segments[:, None, :2], segments[:, None, 2:4] - segments[:, None, :2]
    gap, other_run = others[:, :2] - start, others[:, 2:4] - others[:, :2]
    slant = _cross(run, other_run) + 1e-9
    fraction, other_fraction = _cross(gap, other_run) / slant, _cross(gap, run) / slant
    index, other_index = np.nonzero(
        (fraction >= 0) & (fraction < 1) & (other_fraction >= 0) & (other_fraction < 1)
    )
    return start[index, 0] + run[index, 0] * fraction[index, other_index, None], other_run[
        other_index
    ]


def _cross(first: Floats, second: Floats) -> Floats:
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]
