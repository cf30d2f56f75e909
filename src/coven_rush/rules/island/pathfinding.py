"""How a travelling creature crosses the island: by the borders, clear of the areas' middles."""

from heapq import heappop, heappush
from typing import Final

from coven_rush.rules.island.border_path_graph import Lanes
from coven_rush.rules.island.geometry import Point, distance
from coven_rush.rules.island.island import Island

# Stands for the start of a way as the place before a junction, and for its end as the one after.
OFF_THE_LANES: Final = -1
# Where inlets cut the lanes and make the way this many times as long, it goes across country.
MOST_DETOUR: Final = 1.8


class Pathfinder:
    def __init__(self, island: Island, clearance_m: float) -> None:
        self.island = island
        self.clearance_m = clearance_m
        self._lanes: Lanes | None = None

    @property
    def lanes(self) -> Lanes:
        """Laid when first needed, which is long after the night has begun."""
        if self._lanes is None:
            self._lanes = Lanes(self.island, self.clearance_m)
        return self._lanes

    def between(self, start: Point, end: Point) -> list[Point]:
        """The waypoints after `start`, of which the last is `end` or the nearest land to it."""
        by_lanes = self._by_lanes(start, end)
        if self.island.coast is None:
            return by_lanes
        way = [start]
        for waypoint in by_lanes:
            way += self.island.dry_way(way[-1], waypoint)
        direct = self.island.dry_way(start, end)
        return way[1:] if _length(way) <= MOST_DETOUR * _length([start, *direct]) else direct

    def _by_lanes(self, start: Point, end: Point) -> list[Point]:
        first, last = self.island.area_at(start.x, start.y), self.island.area_at(end.x, end.y)
        if first == last:
            return [end]
        lanes = self.lanes
        near_start = [area for area in self.island.areas[first].neighbours if area != last]
        near_end = [area for area in self.island.areas[last].neighbours if area != first]
        # Or a creature that thinks again at every border would cut across every area.
        # On the coast, though, there may be no lane to go round by.
        if lanes.encircled[first] and not lanes.is_in_middle(start, first):
            near_start.append(first)
        if self._are_close(first, last) and not lanes.trespass(start, end, near_start + near_end):
            return [end]
        ways_on = {
            junction.number: lanes.cost(start, junction.at, near_start)
            for junction in lanes.round_area[first]
        }
        ways_off = {
            junction.number: lanes.cost(junction.at, end, near_end)
            for junction in lanes.round_area[last]
        }
        return [*self._cheapest(ways_on, ways_off, end), end]

    def _are_close(self, first: int, last: int) -> bool:
        """Next door or, along the coast, where the lanes all lead inland, next door but one."""
        next_door = self.island.areas[first].neighbours
        if last in next_door:
            return True
        if self.lanes.encircled[first] or self.lanes.encircled[last]:
            return False
        return any(area in next_door for area in self.island.areas[last].neighbours)

    def _cheapest(
        self, ways_on: dict[int, float], ways_off: dict[int, float], end: Point
    ) -> list[Point]:
        """An A* search of the lanes, given what it costs to join and to leave them, and where."""
        junctions = self.lanes.junctions
        # Each is an estimated total, the cost so far, a junction and the one before it.
        frontier: list[tuple[float, float, int, int]] = []
        for number, cost in ways_on.items():
            estimate = cost + distance(junctions[number].at, end)
            heappush(frontier, (estimate, cost, number, OFF_THE_LANES))
        came_from: dict[int, int] = {}
        while frontier:
            _, spent, number, previous = heappop(frontier)
            if number in came_from:
                continue
            came_from[number] = previous
            if number == OFF_THE_LANES:
                return self._retrace(came_from)
            if number in ways_off:
                total = spent + ways_off[number]
                heappush(frontier, (total, total, OFF_THE_LANES, number))
            for onward, cost in junctions[number].lanes:
                if onward not in came_from:
                    estimate = spent + cost + distance(junctions[onward].at, end)
                    heappush(frontier, (estimate, spent + cost, onward, number))
        # On an island of a few areas, the borders may meet only at sea.
        return []

    def _retrace(self, came_from: dict[int, int]) -> list[Point]:
        waypoints: list[Point] = []
        number = came_from[OFF_THE_LANES]
        while number != OFF_THE_LANES:
            waypoints.append(self.lanes.junctions[number].at)
            number = came_from[number]
        return waypoints[::-1]


def _length(way: list[Point]) -> float:
    metres = 0.0
    for index in range(1, len(way)):
        metres += distance(way[index - 1], way[index])
    return metres
