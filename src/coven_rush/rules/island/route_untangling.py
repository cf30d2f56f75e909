"""Tidies a draft route without unwinding it. Link n is the one that ends at `route[n]`."""

from dataclasses import dataclass
from typing import Final

from coven_rush.rules.island.geometry import (
    Point,
    PointGrid,
    between,
    crossing,
    distance,
    distance_to_line,
)
from coven_rush.rules.island.route_spiral import RouteStone

# Unlimited 2-opt would find a shorter route by turning whole laps round.
LONGEST_SHORTCUT: Final = 6
LONGEST_KNOT: Final = 12
UNCROSSING_PASSES: Final = 8
GRID_CELL_M: Final = 200.0
# Rounding must never make a reversal and its undoing both look shorter.
WORTHWHILE_M: Final = 0.001


@dataclass
class Crossing:
    earlier: int
    later: int
    at: Point


def shorten(route: list[RouteStone]) -> None:
    """Reverses short runs of stones for as long as that shortens the route."""
    first = 1
    while first < len(route) - 1:
        # A reversal can open up another just behind it.
        first = max(1, first - LONGEST_SHORTCUT) if _reverse_from(route, first) else first + 1


def call_at_brushed_stones(route: list[RouteStone], berth: float) -> None:
    """A link that all but touches a stone takes it in, or it would seem to lead there anyway."""
    brushes = [(route[index], route[link]) for index, link in find_brushes(route, berth)]
    for stone, link_end in brushes:
        _move(route, _index_of(route, stone), _index_of(route, link_end))


def uncross(route: list[RouteStone]) -> bool:
    """Takes out every crossing, or gives up and says so."""
    for _ in range(UNCROSSING_PASSES):
        crossings = find_crossings(route)
        if not crossings:
            return True
        links = [(route[found.earlier], route[found.later]) for found in crossings]
        for end, other_end in links:
            one, other = _index_of(route, end), _index_of(route, other_end)
            _mend(route, min(one, other), max(one, other))
    return False


def find_crossings(route: list[RouteStone]) -> list[Crossing]:
    """Among the straight links, which are all but link 0."""
    links = range(1, len(route))
    lengths = [0.0] + [distance(route[link - 1].at, route[link].at) for link in links]
    middles = PointGrid(GRID_CELL_M)
    for link in links:
        middles.add(link, _middle(route, link))
    crossings: list[Crossing] = []
    for link in links:
        start, end = route[link - 1].at, route[link].at
        # Each pair is left to the longer link, whose length then bounds the search.
        for other in middles.near(_middle(route, link), lengths[link]):
            if lengths[other] < lengths[link] or (lengths[other] == lengths[link] and other < link):
                at = crossing(start, end, route[other - 1].at, route[other].at)
                if at is not None:
                    crossings.append(Crossing(min(link, other), max(link, other), at))
    return crossings


def find_brushes(route: list[RouteStone], berth: float) -> list[tuple[int, int]]:
    """The index of each stone that a link not its own passes within `berth` of, with that link."""
    stones = PointGrid(GRID_CELL_M)
    for index, stone in enumerate(route):
        stones.add(index, stone.at)
    brushes: list[tuple[int, int]] = []
    for link in range(1, len(route)):
        start, end = route[link - 1].at, route[link].at
        for index in stones.near(_middle(route, link), distance(start, end) / 2.0 + berth):
            own = link - 1 <= index <= link
            if not own and distance_to_line(route[index].at, start, end) < berth:
                brushes.append((index, link))
    return brushes


def _middle(route: list[RouteStone], link: int) -> Point:
    return between(route[link - 1].at, route[link].at, 0.5)


def _reverse_from(route: list[RouteStone], first: int) -> bool:
    before, head = route[first - 1].at, route[first].at
    way_in = distance(before, head)
    for last in range(first + 1, min(first + LONGEST_SHORTCUT, len(route))):
        tail = route[last].at
        saving = way_in - distance(before, tail)
        if last + 1 < len(route):
            after = route[last + 1].at
            saving += distance(tail, after) - distance(head, after)
        if saving > WORTHWHILE_M:
            _reverse(route, first, last + 1)
            return True
    return False


def _reverse(route: list[RouteStone], start: int, stop: int) -> None:
    route[start:stop] = route[start:stop][::-1]


def _mend(route: list[RouteStone], earlier: int, later: int) -> None:
    a, b, c, d = route[earlier - 1], route[earlier], route[later - 1], route[later]
    if earlier == 0 or crossing(a.at, b.at, c.at, d.at) is None:
        return
    if later - earlier <= LONGEST_KNOT:
        _reverse(route, earlier, later)
        return
    # Two laps overlap: the stone that pokes through one of them joins it.
    moves = [(earlier - 1, later), (earlier, later), (later - 1, earlier), (later, earlier)]
    _, index, link = min([(_detour(route, index, link), index, link) for index, link in moves])
    _move(route, index, link)


def _move(route: list[RouteStone], index: int, link: int) -> None:
    route.insert(link - 1 if index < link else link, route.pop(index))


def _index_of(route: list[RouteStone], stone: RouteStone) -> int:
    """Where a stone is now, since every mend renumbers the links."""
    return [other.area for other in route].index(stone.area)


def _detour(route: list[RouteStone], index: int, link: int) -> float:
    """How much longer a link grows by calling at the stone at `index`."""
    start, via, end = route[link - 1].at, route[index].at, route[link].at
    return distance(start, via) + distance(via, end) - distance(start, end)
