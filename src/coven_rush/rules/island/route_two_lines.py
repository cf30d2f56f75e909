"""Plans two ley lines, through the east and the west of the island, whose stones take turns."""

from typing import Final

from coven_rush.content.tuning.island import HomeTuning, RouteTuning
from coven_rush.content.user_error import UserError
from coven_rush.rules.island.coast import Coast
from coven_rush.rules.island.geometry import ORIGIN, Point, step_from
from coven_rush.rules.island.route_checks import leaves_by_sea
from coven_rush.rules.island.route_departure_curve import side_departure_to
from coven_rush.rules.island.route_search import RouteSearch
from coven_rush.rules.island.route_spiral import RouteStone
from coven_rush.rules.maths import PI
from coven_rush.rules.random_streams import RandomStream

DRAFTS: Final = 6
# How far from north and south the divide may run, in radians.
DIVIDE_SWING: Final = 0.35
# A line's first stone lies within this angle of due east or west, so its way there is its own.
OPENING_SWING: Final = 0.7
NO_TWO_LINES: Final = (
    "No two ley lines fit this island. Raise route.early_link_max_m or lower route.stone_berth_m."
)


def plan_two_lines(
    rng: RandomStream,
    stones: list[RouteStone],
    coast: Coast | None,
    home: HomeTuning,
    tuning: RouteTuning,
) -> list[RouteStone]:
    """In the order of the waves."""
    for _ in range(DRAFTS):
        side = 1.0 if rng.chance(0.5) else -1.0
        across = step_from(ORIGIN, side * PI / 2.0 + rng.between(-DIVIDE_SWING, DIVIDE_SWING), 1.0)
        in_order = _sorted_toward(across, stones)
        half = (len(stones) + 1) // 2
        drafts = [_draft(in_order[:half], side), _draft(in_order[half:], -side)]
        if not all(drafts):
            continue
        departures = [side_departure_to(draft[0], home) for draft in drafts]
        if any(leaves_by_sea(departure, coast) for departure in departures):
            continue
        first, second = [
            RouteSearch(draft, stones, departures, coast, home, tuning).best_line()
            for draft in drafts
        ]
        if first is not None and second is not None:
            return [(second if wave % 2 else first)[wave // 2] for wave in range(len(stones))]
    raise UserError(NO_TWO_LINES)


def _sorted_toward(across: Point, stones: list[RouteStone]) -> list[RouteStone]:
    return sorted(stones, key=lambda stone: -stone.at.x * across.x - stone.at.y * across.y)


def _draft(own: list[RouteStone], side: float) -> list[RouteStone]:
    """`side` is 1 for the east and -1 for the west. It is empty if no stone could come first."""
    own = sorted(own, key=lambda stone: stone.reach)
    for index, stone in enumerate(own):
        if abs(side * stone.bearing - PI / 2.0) < OPENING_SWING:
            return [stone, *own[:index], *own[index + 1 :]]
    return []
