"""A shaped coast as plain figures."""

from math import dist
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import DataRecord
from coven_rush.content.tuning.island import MOST_ROCK_GROUPS
from coven_rush.rules.island.coast import Coast, SeaRock
from coven_rush.rules.island.coast_planning import FARTHEST_SHORE_M, MOST_ROCKS_TOGETHER
from coven_rush.rules.island.geometry import Point

MOST_SHORE_STEP_M = 100.0
"""From one point of a waterline to the next. Longer lines would be slow to measure from."""

ShoreCoordinate = Annotated[float, Meta(ge=-FARTHEST_SHORE_M, le=FARTHEST_SHORE_M)]
RockCoordinate = Annotated[float, Meta(ge=-2 * FARTHEST_SHORE_M, le=2 * FARTHEST_SHORE_M)]


class StoredRock(DataRecord):
    centre: tuple[RockCoordinate, RockCoordinate]
    radius: Annotated[float, Meta(ge=1, le=30)]


class StoredCoast(DataRecord):
    waterline: Annotated[
        list[tuple[ShoreCoordinate, ShoreCoordinate]], Meta(min_length=3, max_length=5_000)
    ]
    rocks: Annotated[list[StoredRock], Meta(max_length=MOST_ROCK_GROUPS * MOST_ROCKS_TOGETHER)]

    def __post_init__(self) -> None:
        line = self.waterline
        if any(dist(line[index - 1], at) > MOST_SHORE_STEP_M for index, at in enumerate(line)):
            raise ValueError("its waterline has a gap in it")

    def encloses(self, place: tuple[float, float]) -> bool:
        """From land, a line due east crosses the waterline an odd number of times."""
        (x, y), is_land = place, False
        for index, (end_x, end_y) in enumerate(self.waterline):
            start_x, start_y = self.waterline[index - 1]
            if (start_y > y) != (end_y > y):
                crossing_x = start_x + (end_x - start_x) * (y - start_y) / (end_y - start_y)
                is_land ^= crossing_x > x
        return is_land

    def distances_from_home(self) -> list[float]:
        return [dist((0.0, 0.0), at) for at in self.waterline]


def stored_coast(coast: Coast) -> StoredCoast:
    rocks = [StoredRock((rock.centre.x, rock.centre.y), rock.radius) for rock in coast.rocks]
    return StoredCoast([(at.x, at.y) for at in coast.waterline], rocks)


def coast_from(stored: StoredCoast) -> Coast:
    rocks = [SeaRock(Point(*rock.centre), rock.radius) for rock in stored.rocks]
    return Coast([Point(*place) for place in stored.waterline], rocks)
