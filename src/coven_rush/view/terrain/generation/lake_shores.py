"""How far places are from the lakes of the rules. `Island.in_lake` is too slow for each pixel."""

from functools import lru_cache
from math import tau

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.rules.island.island import Island
from coven_rush.rules.island.lakes import SHORE_BEARINGS, Lake
from coven_rush.view.terrain.generation.clearance_circles import (
    FAR_M,
    NO_CIRCLES,
    Circles,
    as_array,
    circles,
)

MEASURED_M = 24.0
"""A place farther than this from a lake may be given as FAR_M."""
BEARINGS = np.arange(SHORE_BEARINGS) * tau / SHORE_BEARINGS
HEADINGS = np.column_stack([np.sin(BEARINGS), np.cos(BEARINGS)])
SLANT_FADES_M = 8.0
"""Farther than this from a shore, its slant no longer says much about how near it is."""
COVER_STRIDE = 4
COVER_FRACTION = 0.35
"""A lake is roughly covered by a circle at every few bearings, this fraction of the way in."""


class LakeShores:
    """Distances are in metres from the nearest shore, and negative in the water."""

    def __init__(self, lakes: list[Lake]) -> None:
        self._lakes = lakes
        self._bounds = np.array([(it.centre.x, it.centre.y, it.radius) for it in lakes])

    def near(self, west_south: Floats, east_north: Floats) -> list[Lake]:
        if not self._lakes:
            return []
        centres, reach = self._bounds[:, :2], self._bounds[:, 2:] + MEASURED_M
        inside = ((centres + reach > west_south) & (centres - reach < east_north)).all(axis=1)
        return [self._lakes[index] for index in np.flatnonzero(inside).tolist()]

    def distance_at(self, places: Floats) -> Floats:
        away = np.full(len(places), FAR_M)
        if self._lakes and len(places):
            for lake in self.near(places.min(axis=0), places.max(axis=0)):
                away = np.minimum(away, _from_shore(lake, places[:, 0], places[:, 1]))
        return away

    def distance_over(self, eastings: Floats, northings: Floats) -> Floats:
        """A row for each northing. Each lake is measured only in its own part of the grid."""
        away = np.full((len(northings), len(eastings)), FAR_M)
        least = np.array([eastings.min(), northings.min()])
        for lake in self.near(least, np.array([eastings.max(), northings.max()])):
            columns = np.abs(eastings - lake.centre.x) < lake.radius + MEASURED_M
            rows = np.abs(northings - lake.centre.y) < lake.radius + MEASURED_M
            window = np.ix_(rows, columns)
            measured = _from_shore(lake, eastings[None, columns], northings[rows, None])
            away[window] = np.minimum(away[window], measured)
        return away

    def open_water(self, west_south: Floats, east_north: Floats) -> Circles:
        """Circles that roughly cover the lakes in and round a rectangle."""
        cover = [NO_CIRCLES]
        for lake in self.near(west_south, east_north):
            centre, shore = as_array(lake.centre), np.array(lake.shore[::COVER_STRIDE])
            offsets = HEADINGS[::COVER_STRIDE] * shore[:, None] * (1 - COVER_FRACTION)
            cover.append(circles(centre + offsets, shore * COVER_FRACTION))
            cover.append(circles(centre, lake.least_radius))
        return np.concatenate(cover)


@lru_cache(maxsize=1)
def lake_shores(island: Island) -> LakeShores:
    return LakeShores(island.lakes)


def shore_points(lake: Lake, inset_m: float) -> Floats:
    points: Floats = as_array(lake.centre) + HEADINGS * (np.array(lake.shore)[:, None] - inset_m)
    return points


def _from_shore(lake: Lake, x: Floats, y: Floats) -> Floats:
    """Zero exactly where `Lake.covers` has the waterline, and close to the true distance by it."""
    east, north = x - lake.centre.x, y - lake.centre.y
    turn = np.arctan2(east, north) % tau * (SHORE_BEARINGS / tau)
    shore = np.array([*lake.shore, lake.shore[0]])
    rises = (np.roll(shore[:-1], -1) - np.roll(shore[:-1], 1)) / 2
    slants = np.hypot(1, np.append(rises, rises[0]) / shore * (SHORE_BEARINGS / tau))
    bearings = np.arange(SHORE_BEARINGS + 1)
    beyond = np.sqrt(east * east + north * north) - np.interp(turn, bearings, shore)
    nearness = (1 - np.abs(beyond) / SLANT_FADES_M).clip(0)
    away: Floats = beyond / (1 + (np.interp(turn, bearings, slants) - 1) * nearness)
    return away
