"""Plans a ley line where no spiral fits, by moving its stones about until it grows no better."""

from math import ceil
from typing import Final

from coven_rush.content.tuning.island import HomeTuning, RouteTuning
from coven_rush.rules.island.coast import Coast
from coven_rush.rules.island.geometry import ORIGIN, Point, distance, distance_to_line
from coven_rush.rules.island.route_checks import is_over_home, is_over_sea
from coven_rush.rules.island.route_spiral import RouteStone
from coven_rush.rules.island.route_untangling import WORTHWHILE_M, find_crossings
from coven_rush.rules.maths import wrap_angle

# The cost of a line is its length in metres, and these.
FAULT_M: Final = 100_000.0
ANTICLOCKWISE_M_PER_RADIAN: Final = 120.0
# For each metre that the second stone lies out, and less for later ones, so the nearer come first.
OUTWARD_FACTOR: Final = 0.8


class RouteSearch:
    def __init__(
        self,
        stones: list[RouteStone],
        island_stones: list[RouteStone],
        departures: list[list[Point]],
        coast: Coast | None,
        home: HomeTuning,
        tuning: RouteTuning,
    ) -> None:
        """The first of the `stones` stays first, at the end of one of the `departures`."""
        self.stones, self.island_stones = stones, island_stones
        self.coast, self.tuning = coast, tuning
        self.early_links = ceil(tuning.early_links / tuning.lines)
        # One line winds round home. Each of two keeps near its first stone, so they keep apart.
        middle = ORIGIN if tuning.lines == 1 else stones[0].at
        self.reaches = [distance(middle, stone.at) for stone in stones]
        count = len(stones)
        # From each stone to each other.
        self.late_costs = [[0.0] * count for _ in stones]
        self.early_costs = [[0.0] * count for _ in stones]
        for one, start in enumerate(stones):
            for other, end in enumerate(stones[:one]):
                cost = distance(start.at, end.at)
                if any(is_over_home(start.at, end.at, curve, home) for curve in departures):
                    cost += FAULT_M
                early_fault = 0.0 if self._may_be_early(start, end) else FAULT_M
                turn = wrap_angle(end.bearing - start.bearing) if tuning.lines == 1 else 0.0
                self._price(one, other, cost, early_fault, -turn)
                self._price(other, one, cost, early_fault, turn)

    def best_line(self) -> list[RouteStone] | None:
        """None if the best that it finds has a fault."""
        order = list(range(len(self.stones)))
        least, improved = self._cost(order), True
        while improved:
            improved = False
            for first in range(1, len(order) - 1):
                for stop in range(first + 2, len(order) + 1):
                    for run in _rearranged(order[first:stop]):
                        trial = order[:first] + run + order[stop:]
                        cost = self._cost(trial)
                        if cost < least - WORTHWHILE_M:
                            order, least, improved = trial, cost, True
                            break
        line = [self.stones[index] for index in order]
        return line if least < FAULT_M and not find_crossings(line) else None

    def _price(self, start: int, end: int, cost: float, fault: float, back_turn: float) -> None:
        cost += ANTICLOCKWISE_M_PER_RADIAN * max(0.0, back_turn)
        self.late_costs[start][end], self.early_costs[start][end] = cost, cost + fault

    def _may_be_early(self, start: RouteStone, end: RouteStone) -> bool:
        if distance(start.at, end.at) > self.tuning.early_link_max_m:
            return False
        return not is_over_sea(start.at, end.at, self.coast) and all(
            distance_to_line(other.at, start.at, end.at) >= self.tuning.stone_berth_m
            for other in self.island_stones
            if other is not start and other is not end
        )

    def _cost(self, order: list[int]) -> float:
        cost, count = 0.0, len(order)
        for link in range(1, count):
            costs = self.early_costs if link < self.early_links else self.late_costs
            cost += costs[order[link - 1]][order[link]]
            cost += self.reaches[order[link]] * (count - link) / count * OUTWARD_FACTOR
        return cost


def _rearranged(run: list[int]) -> list[list[int]]:
    """Backward, with its first stone last, and with its last stone first."""
    return [run[::-1], run[1:] + run[:1], run[-1:] + run[:-1]]
