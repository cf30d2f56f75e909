"""Tidies a draft route without unwinding it. Link n is the one that ends at `route[n]`."""

from dataclasses import dataclass
from typing import Final

from coven_rush.rules.island.geometry import Grid, Point, between, crossing, distance
from coven_rush.rules.island.spiral import Stone

# Unlimited 2-opt would find a shorter route by turning whole laps round.
LONGEST_SHORTCUT: Final = 6
LONGEST_KNOT: Final = 12
UNCROSSING_PASSES: Final = 8
# Rounding must never make a reversal and its undoing both look shorter.
WORTHWHILE_M: Final = 0.001


@dataclass
class Crossing:
    earlier: int
    later: int
    at: Point


def shorten(route: list[Stone]) -> None:
    """Reverses short runs of stones for as long as that shortens the route."""
    first = 1
    while first < len(route) - 1:
        # A reversal can open up another just behind it.
        first = max(1, first - LONGEST_SHORTCUT) if _reverse_from(route, first) else first + 1


def uncross(route: list[Stone]) -> bool:
    """Takes out every crossing, or gives up and says so."""
    for _ in range(UNCROSSING_PASSES):
        crossings = find_crossings(route)
        if not crossings:
            return True
        links = [(route[found.earlier], route[found.later]) for found in crossings]
        for end, other_end in links:
            # Each mend renumbers links, so they are found again by the stones they end at.
            areas = [stone.area for stone in route]
            one, other = areas.index(end.area), areas.index(other_end.area)
            _mend(route, min(one, other), max(one, other))
    return False


def find_crossings(route: list[Stone]) -> list[Crossing]:
    """Among the straight links, which are all but link 0."""
    longest = max([distance(route[n - 1].at, route[n].at) for n in range(1, len(route))])
    middles = Grid(longest)
    crossings: list[Crossing] = []
    for later in range(1, len(route)):
        start, end = route[later - 1].at, route[later].at
        middle = between(start, end, 0.5)
        for earlier in middles.near(middle, (longest + distance(start, end)) / 2.0):
            at = crossing(route[earlier - 1].at, route[earlier].at, start, end)
            if at is not None:
                crossings.append(Crossing(earlier, later, at))
        middles.add(later, middle)
    return crossings


def _reverse_from(route: list[Stone], first: int) -> bool:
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


def _reverse(route: list[Stone], start: int, stop: int) -> None:
    route[start:stop] = route[start:stop][::-1]


def _mend(route: list[Stone], earlier: int, later: int) -> None:
    a, b, c, d = route[earlier - 1], route[earlier], route[later - 1], route[later]
    if earlier == 0 or crossing(a.at, b.at, c.at, d.at) is None:
        return
    if later - earlier <= LONGEST_KNOT:
        _reverse(route, earlier, later)
        return
    # Two laps overlap: the stone that pokes through one of them joins it.
    moves = [(earlier - 1, later), (earlier, later), (later - 1, earlier), (later, earlier)]
    _, index, link = min([(_detour(route, index, link), index, link) for index, link in moves])
    route.insert(link - 1 if index < link else link, route.pop(index))


def _detour(route: list[Stone], index: int, link: int) -> float:
    """How much longer a link grows by calling at the stone at `index`."""
    start, via, end = route[link - 1].at, route[index].at, route[link].at
    return distance(start, via) + distance(via, end) - distance(start, end)
