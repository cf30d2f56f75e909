"""How a walker gets round a bay or an inlet.

An island has no holes, so any two ways between two places pull tight to the same one. The way by
home will do, then: a walker makes for the farthest point of it that it can walk straight to.
"""

from heapq import heappop, heappush
from math import sqrt
from typing import Final

from coven_rush.rules.island.coast import CELL_M, Coast
from coven_rush.rules.island.geometry import ORIGIN, Point, distance_to_line
from coven_rush.rules.maths import clamp

# The ways home join every second point of the coast's grid.
STRIDE: Final = 2
STEP_M: Final = STRIDE * CELL_M
# A way keeps this far from the water, unless it starts or ends nearer.
BERTH_M: Final = 8.0
# So that a place just at its margin is not taken for one inside it.
SLACK_M: Final = 0.5
# A step this near the water costs double, and more still nearer, so ways home keep well inland.
SHY_M: Final = 25.0
WET_STEP_COST: Final = 1_000.0
ON_THE_WAY_M: Final = 1.0
MOST_WAYPOINTS: Final = 32
NO_NODE: Final = -1


class DryWays:
    def __init__(self, coast: Coast) -> None:
        self.coast = coast
        self._columns = coast.columns // STRIDE
        self._rows = coast.rows // STRIDE
        # For each node, the next on its way home. Laid when first needed.
        self._homeward: list[int] = []

    def next_waypoint(self, start: Point, goal: Point) -> Point:
        """The goal if the way there is dry. A goal at sea stands for the nearest land."""
        coast = self.coast
        goal = coast.ashore(goal, 0.0)
        start = coast.ashore(start, 0.0)
        berth = min(BERTH_M, coast.inland(start.x, start.y) - SLACK_M)
        if coast.is_dry_between(start, goal, min(berth, coast.inland(goal.x, goal.y)) - SLACK_M):
            return goal
        way_home = self._way_home(start)
        onward = goal
        for node in self._way_home(goal) + way_home[::-1]:
            place = self._place_of(node)
            if coast.is_dry_between(start, place, berth):
                # A step may clip the tip of an inlet. One who has begun it must not turn back.
                has_begun = distance_to_line(start, place, onward) < ON_THE_WAY_M
                return onward if has_begun else place
            onward = place
        return self._place_of(way_home[min(1, len(way_home) - 1)])

    def between(self, start: Point, end: Point) -> list[Point]:
        """The waypoints after `start`, of which the last is `end`."""
        end = self.coast.ashore(end, 0.0)
        waypoints = [self.next_waypoint(start, end)]
        while waypoints[-1] != end and len(waypoints) < MOST_WAYPOINTS:
            waypoints.append(self.next_waypoint(waypoints[-1], end))
        return waypoints

    def _way_home(self, start: Point) -> list[int]:
        if not self._homeward:
            self._lay_ways_home()
        way: list[int] = []
        node = self._node_near(self.coast.ashore(start, BERTH_M))
        while node != NO_NODE:
            way.append(node)
            node = self._homeward[node]
        return way

    def _lay_ways_home(self) -> None:
        """Dijkstra's search, over the land and a little of the sea."""
        columns = self._columns
        costs = [self._step_cost(node) for node in range(columns * self._rows)]
        steps = [
            (north * columns + east, sqrt(east * east + north * north))
            for north in (-1, 0, 1)
            for east in (-1, 0, 1)
            if east or north
        ]
        self._homeward = [NO_NODE] * len(costs)
        least = [-1.0] * len(costs)
        home = self._node_near(ORIGIN)
        least[home] = 0.0
        frontier = [(0.0, home)]
        while frontier:
            spent, node = heappop(frontier)
            if spent > least[node]:
                continue
            for offset, step in steps:
                onward = node + offset
                total = spent + step * costs[onward]
                if costs[onward] > 0.0 and (least[onward] < 0.0 or total < least[onward]):
                    least[onward], self._homeward[onward] = total, node
                    heappush(frontier, (total, onward))

    def _step_cost(self, node: int) -> float:
        """Nothing for the open sea, which is left out."""
        row, column = node // self._columns, node % self._columns
        inland = self.coast.distances[STRIDE * (row * self.coast.columns + column)]
        if inland < -STEP_M:
            return 0.0
        return 1.0 + SHY_M / inland if inland > 1.0 else WET_STEP_COST

    def _node_near(self, at: Point) -> int:
        column = clamp((at.x - self.coast.west) / STEP_M, 0.0, self._columns - 1.0)
        row = clamp((at.y - self.coast.south) / STEP_M, 0.0, self._rows - 1.0)
        return round(row) * self._columns + round(column)

    def _place_of(self, node: int) -> Point:
        row, column = node // self._columns, node % self._columns
        return Point(self.coast.west + column * STEP_M, self.coast.south + row * STEP_M)
