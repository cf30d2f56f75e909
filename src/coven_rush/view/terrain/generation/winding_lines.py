"""The winding lines that footpaths and streams follow."""

from math import ceil, pi, tau
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.view.terrain.generation.circles import FAR_M, Circles, room_at

STEP_M = 3.5
BEND_M = (34.0, 52.0)
"""The least and most from one bend to the next on the same side."""
SETTLING_M = 16.0
"""Within this of either end, a course straightens to meet the next."""
SWERVE_SPARE_M = 7.0
SWERVES = 5
DETOURS_M = (0.0, 16.0, -16.0, 30.0, -30.0)
DETOUR_COST_PER_M = 0.05
TRESPASS_M = 2.0
DAMP_M = 3.5
"""A path this near a stream is wading, unless it is on its way straight across."""
CROSSING_POINTS = 4


class Course(NamedTuple):
    points: Floats
    half_widths: Floats

    def stretches(self) -> Floats:
        """Rows of start x and y, end x and y, and half the width."""
        return np.column_stack([self.points[:-1], self.points[1:], self.half_widths[1:]])


NO_STRETCHES: Floats = np.empty((0, 5))


def wind(
    start: Floats,
    end: Floats,
    avoiding: Circles,
    meander_m: float,
    dice: np.random.Generator,
    streams: Floats = NO_STRETCHES,
) -> Floats:
    """Points from start to end, by the least detour that keeps clear and does not wade."""
    tried = []
    for detour_m in DETOURS_M:
        points = _meander(start, end, avoiding, meander_m, detour_m, dice)
        faults = CROSSING_POINTS * (room_at(points[2:-2], avoiding) < -TRESPASS_M).sum()
        faults += (distance_from(points, streams) < DAMP_M).sum()
        if faults <= CROSSING_POINTS:
            return points
        tried.append((faults + abs(detour_m) * DETOUR_COST_PER_M, points))
    return min(tried, key=lambda way: way[0])[1]


def _meander(
    start: Floats,
    end: Floats,
    avoiding: Circles,
    meander_m: float,
    bow_m: float,
    dice: np.random.Generator,
) -> Floats:
    """One way there, bowed to the left, that swerves round the worst of what it meets."""
    length = max(float(np.hypot(*(end - start))), STEP_M)
    ahead = (end - start) / length
    left = np.array([-ahead[1], ahead[0]])
    along = np.linspace(0, length, ceil(length / STEP_M) + 1)
    freedom = np.sin(np.minimum(np.minimum(along, length - along) / SETTLING_M, 1) * pi / 2) ** 2
    aside = meander_m * np.sin(along * tau / dice.uniform(*BEND_M) + dice.uniform(0, tau)) * freedom
    aside += bow_m * np.sin(along / length * pi)

    offsets, radii = avoiding[:, :2] - start, avoiding[:, 2]
    their_along, their_aside = offsets @ ahead, offsets @ left
    passed = (their_along > 0) & (their_along < length)
    for _ in range(SWERVES):
        gaps = np.interp(their_along, along, aside) - their_aside
        trespass = np.where(passed, radii - np.abs(gaps), 0)
        if trespass.max(initial=0) <= 0:
            break
        worst = trespass.argmax()
        swerve = np.exp(
            -(((along - their_along[worst]) / (2 * radii[worst] + SWERVE_SPARE_M)) ** 2)
        )
        aside += np.copysign(trespass[worst] + 1, gaps[worst]) * swerve * freedom
    points: Floats = start + along[:, None] * ahead + aside[:, None] * left
    return points


def stretches_of(courses: list[Course]) -> Floats:
    return np.concatenate([NO_STRETCHES, *(course.stretches() for course in courses)])


def distance_from(places: Floats, stretches: Floats) -> Floats:
    """Metres from each place to the nearest stretch's edge, and negative on one."""
    if not len(stretches):
        return np.full(len(places), FAR_M)
    start_x, start_y, end_x, end_y, half_width = stretches.T.astype(np.float32)[..., None]
    x, y = places.T.astype(np.float32, order="C")
    run_x, run_y, east, north = end_x - start_x, end_y - start_y, x - start_x, y - start_y
    share = ((east * run_x + north * run_y) / (run_x**2 + run_y**2 + 1e-6)).clip(0, 1)
    gaps = np.sqrt((east - share * run_x) ** 2 + (north - share * run_y) ** 2) - half_width
    return np.asarray(gaps.min(axis=0, initial=FAR_M), np.float64)


def crossings(ways: Floats, others: Floats) -> tuple[Floats, Floats]:
    """Where two sets of stretches cross, and which way the second runs at each place."""
    start, run = ways[:, None, :2], ways[:, None, 2:4] - ways[:, None, :2]
    gap, other_run = others[:, :2] - start, others[:, 2:4] - others[:, :2]
    slant = _cross(run, other_run) + 1e-9
    share, other_share = _cross(gap, other_run) / slant, _cross(gap, run) / slant
    way, other = np.nonzero((share >= 0) & (share < 1) & (other_share >= 0) & (other_share < 1))
    return start[way, 0] + run[way, 0] * share[way, other, None], other_run[other]


def _cross(first: Floats, second: Floats) -> Floats:
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]
