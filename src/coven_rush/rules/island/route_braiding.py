"""Deliberate crossings. Two laps trade a run of stones, and so cross going in and coming out."""

from dataclasses import dataclass
from typing import Final

from coven_rush.content.tuning.island import RouteTuning
from coven_rush.rules.island.geometry import Point, crossing, distance, distance_to_line
from coven_rush.rules.island.route_spiral import RouteStone

LONGEST_RUN: Final = 7


@dataclass
class Switch:
    """Two links that run side by side, and would cross if they traded ends."""

    inner: int
    outer: int
    at: Point
    detour: float


@dataclass
class Braid:
    way_in: Switch
    way_out: Switch

    def applied_to(self, route: list[RouteStone]) -> list[RouteStone]:
        return (
            route[: self.way_in.inner]
            + route[self.way_in.outer : self.way_out.outer]
            + route[self.way_out.inner : self.way_in.outer]
            + route[self.way_in.inner : self.way_out.inner]
            + route[self.way_out.outer :]
        )


def may_cross(earlier: int, later: int, tuning: RouteTuning) -> bool:
    """The drawn line runs ahead of the pulse, and must not reach a crossing before it has left."""
    return later > tuning.crossing_lead * (earlier + 1)


def possible_braids(route: list[RouteStone], tuning: RouteTuning) -> list[Braid]:
    """The braids among the early links whose own two crossings are allowed, neatest first."""
    switches = _switches(route, tuning)
    braids = [
        Braid(way_in, way_out)
        for way_in in switches
        for way_out in switches
        if _can_pair(way_in, way_out, tuning)
    ]
    return sorted(braids, key=lambda braid: braid.way_in.detour + braid.way_out.detour)


def _can_pair(way_in: Switch, way_out: Switch, tuning: RouteTuning) -> bool:
    inner_run, outer_run = way_out.inner - way_in.inner, way_out.outer - way_in.outer
    # Trading runs of unequal length renumbers the links between them.
    shift = outer_run - inner_run
    return (
        0 < inner_run <= LONGEST_RUN
        and 0 < outer_run <= LONGEST_RUN
        and way_out.inner < way_in.outer
        and may_cross(way_in.inner, way_in.outer + shift, tuning)
        and may_cross(way_out.inner + shift, way_out.outer, tuning)
        and distance(way_in.at, way_out.at) >= tuning.crossing_gap_m
    )


def _switches(route: list[RouteStone], tuning: RouteTuning) -> list[Switch]:
    switches: list[Switch] = []
    for inner in range(1, min(tuning.early_links, len(route))):
        a, b = route[inner - 1].at, route[inner].at
        for outer in range(inner + 2, len(route)):
            c, d = route[outer - 1].at, route[outer].at
            if distance(a, d) > tuning.early_link_max_m or distance(c, b) > tuning.early_link_max_m:
                continue
            at = crossing(a, d, c, b)
            if at is not None and _is_clean(a, b, c, d, tuning.stone_berth_m):
                detour = distance(a, d) + distance(c, b) - distance(a, b) - distance(c, d)
                switches.append(Switch(inner, outer, at, detour))
    return switches


def _is_clean(a: Point, b: Point, c: Point, d: Point, berth: float) -> bool:
    """Whether the links a to d and c to b each keep clear of the other's ends."""
    ends_and_links = [(b, a, d), (c, a, d), (a, c, b), (d, c, b)]
    return all(distance_to_line(at, start, end) >= berth for at, start, end in ends_and_links)
