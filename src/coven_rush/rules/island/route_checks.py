"""What makes a route unfit to play. Each fault is worded as advice, in case every draft has it."""

from itertools import pairwise
from typing import Final

from coven_rush.content.tuning.island import HomeTuning, RouteTuning
from coven_rush.rules.island.coast import Coast
from coven_rush.rules.island.geometry import ORIGIN, Point, crossing, distance, distance_to_line
from coven_rush.rules.island.route_braiding import may_cross
from coven_rush.rules.island.route_departure_curve import departure_to
from coven_rush.rules.island.route_spiral import RouteStone
from coven_rush.rules.island.route_untangling import find_brushes, find_crossings
from coven_rush.rules.maths import TAU, wrap_angle

TANGLED: Final = "Its laps tangle: lower route.rings_min or raise route.wedges_outer."
UNWOUND: Final = "It does not wind round home: raise route.early_links or route.rings_max."
LONG_LINK: Final = "An early link is too long: raise route.early_link_max_m."
FALLS_BACK: Final = "It comes back too near home: raise route.fall_back_max_m."
BRUSHES: Final = "An early link brushes past a runestone: lower route.stone_berth_m."
OVER_HOME: Final = "It runs over home: raise home.meadow_radius_m or lower route.rings_min."
OVER_SEA: Final = "An early link runs out to sea: lower route.early_links."

# An early link may cut the head of an inlet, which guards soon get round, but no wider water.
OFFSHORE_M: Final = 16.0
# The first and last laps need not be whole.
TURNS_SHORT: Final = 1.1
# A route of one lap ends before it is back at its first stone.
SINGLE_LAP_TURNS: Final = 0.7


def fault_in(
    route: list[RouteStone], rings: int, coast: Coast | None, home: HomeTuning, tuning: RouteTuning
) -> str | None:
    early = route[: tuning.early_links]
    least_early_turns = 1.0 if rings > 1 else SINGLE_LAP_TURNS
    if _turns(route) < rings - TURNS_SHORT or _turns(early) < least_early_turns:
        return UNWOUND
    if _fall_back(route) > tuning.fall_back_max_m:
        return FALLS_BACK
    departure = departure_to(route[0], home, tuning.ring_clearance_m)
    if _longest_link(early, departure) > tuning.early_link_max_m:
        return LONG_LINK
    links_over_sea = (is_over_sea(start.at, end.at, coast) for start, end in pairwise(early))
    if leaves_by_sea(departure, coast) or any(links_over_sea):
        return OVER_SEA
    if any(is_over_home(start.at, end.at, departure, home) for start, end in pairwise(route)):
        return OVER_HOME
    brushes = find_brushes(route, tuning.stone_berth_m)
    return BRUSHES if any(link < tuning.early_links for _, link in brushes) else None


def crosses_fairly(route: list[RouteStone], times: int, tuning: RouteTuning) -> bool:
    """Whether a route crosses itself just so many times, each well apart in place and time."""
    crossings = find_crossings(route)
    for index, found in enumerate(crossings):
        if not may_cross(found.earlier, found.later, tuning):
            return False
        for other in crossings[:index]:
            if distance(found.at, other.at) < tuning.crossing_gap_m:
                return False
    return len(crossings) == times


def is_over_home(start: Point, end: Point, departure: list[Point], home: HomeTuning) -> bool:
    """Whether a straight link passes as near as the treehouse, or cuts the first link's loop."""
    nearest = distance_to_line(ORIGIN, start, end)
    if nearest < home.treehouse_north_m + home.treehouse_radius_m:
        return True
    return nearest < distance(ORIGIN, departure[-1]) and _cuts(start, end, departure)


def is_over_sea(start: Point, end: Point, coast: Coast | None) -> bool:
    return coast is not None and not coast.is_dry_between(start, end, -OFFSHORE_M)


def leaves_by_sea(departure: list[Point], coast: Coast | None) -> bool:
    return any(is_over_sea(start, end, coast) for start, end in pairwise(departure))


def _turns(route: list[RouteStone]) -> float:
    """How many times a route goes clockwise round home."""
    angle = 0.0
    for link in range(1, len(route)):
        angle += wrap_angle(route[link].bearing - route[link - 1].bearing)
    return angle / TAU


def _fall_back(route: list[RouteStone]) -> float:
    """The most that a stone of the second half lies nearer home than one before it."""
    farthest = worst = 0.0
    for index, stone in enumerate(route):
        farthest = max(farthest, stone.reach)
        if index >= len(route) // 2:
            worst = max(worst, farthest - stone.reach)
    return worst


def _longest_link(route: list[RouteStone], departure: list[Point]) -> float:
    longest = 0.0
    for index in range(1, len(departure)):
        longest += distance(departure[index - 1], departure[index])
    for link in range(1, len(route)):
        longest = max(longest, distance(route[link - 1].at, route[link].at))
    return longest


def _cuts(start: Point, end: Point, curve: list[Point]) -> bool:
    return any(
        crossing(start, end, curve[index - 1], curve[index]) is not None
        for index in range(1, len(curve))
    )
