"""Plans the order in which the waves take the areas: drafts spirals until one has no fault."""

from typing import Final

from coven_rush.content.tuning.island import HomeTuning, RouteTuning
from coven_rush.content.user_error import UserError
from coven_rush.rules.island.coast import Coast
from coven_rush.rules.island.route_braiding import possible_braids
from coven_rush.rules.island.route_checks import TANGLED, crosses_fairly, fault_in, leaves_by_sea
from coven_rush.rules.island.route_departure_curve import departure_to, sweep_to
from coven_rush.rules.island.route_search import RouteSearch
from coven_rush.rules.island.route_spiral import (
    FEWEST_FOR_TWO_LAPS,
    RouteStone,
    draft_spiral,
    roll_rings,
)
from coven_rush.rules.island.route_two_lines import plan_two_lines
from coven_rush.rules.island.route_untangling import call_at_brushed_stones, shorten, uncross
from coven_rush.rules.maths import TAU
from coven_rush.rules.random_streams import random_stream

# Drafts are counted in stones, so that a huge island gives up as soon as a small one.
STONES_TO_DRAFT: Final = 40_000
MOST_DRAFTS: Final = 200
# After so many, a small island makes do with a single lap.
DRAFTS_BEFORE_ONE_LAP: Final = 80
# A shaped island soon gives up on spirals, and searches from a few of its first stones.
SHAPED_DRAFTS: Final = 12
SEARCHES: Final = 3
DRAFTS_TO_BRAID: Final = 20
BRAIDS_TO_TRY: Final = 6
# The first lap starts a little before one of the few nearest stones, so wave one is close by.
# The choice widens as drafts fail.
FIRST_STONES: Final = 2
DRAFTS_PER_FIRST_STONE: Final = 3
START_LEAD: Final = 0.06 * TAU
# Neighbouring Fibonacci numbers: stepping by one round the other spreads seeds most evenly.
SEED_STRIDE: Final = 610
SEED_CYCLE: Final = 987


class RoutePlanner:
    def __init__(
        self, seed: int, coast: Coast | None, home: HomeTuning, tuning: RouteTuning
    ) -> None:
        self.rng = random_stream(seed, "route")
        self.coast = coast
        self.home = home
        self.tuning = tuning
        # Not a random draw, so that any run of seeds has its fair share of uncrossed routes.
        uncrossed = (
            seed % SEED_CYCLE * SEED_STRIDE % SEED_CYCLE < tuning.uncrossed_share * SEED_CYCLE
        )
        self.braids_wanted = 0 if uncrossed else tuning.crossings_max // 2

    def plan(self, stones: list[RouteStone]) -> list[RouteStone]:
        if self.tuning.lines == 2:
            return plan_two_lines(self.rng, stones, self.coast, self.home, self.tuning)
        openers = sorted(stones, key=_awkwardness)
        faults: list[str] = []
        unbraided: list[list[RouteStone]] = []
        drafts = MOST_DRAFTS if self.coast is None else SHAPED_DRAFTS
        for draft in range(min(drafts, STONES_TO_DRAFT // len(stones))):
            rings = roll_rings(self.rng, len(stones), self.tuning)
            if draft >= DRAFTS_BEFORE_ONE_LAP and len(stones) < FEWEST_FOR_TWO_LAPS:
                rings = 1
            opener = self.rng.pick(openers[: FIRST_STONES + draft // DRAFTS_PER_FIRST_STONE])
            start = opener.bearing - self.rng.fraction() * START_LEAD
            route = draft_spiral(self.rng, stones, rings, start, self.tuning)
            shorten(route)
            call_at_brushed_stones(route, self.tuning.stone_berth_m)
            fault = self._fault_in(route, rings) if uncross(route) else TANGLED
            if fault is not None:
                faults.append(fault)
                continue
            braided = self._braid(route, rings)
            if braided is not route or self.braids_wanted == 0:
                return braided
            unbraided.append(route)
            if len(unbraided) == DRAFTS_TO_BRAID:
                break
        # Crossings are an ornament: an island with no room for them does without.
        if unbraided:
            return unbraided[0]
        if self.coast is not None:
            for opener in openers[:SEARCHES]:
                found = self._search(opener, stones)
                if found is not None:
                    return found
        raise UserError(f"No route fits this island. {max(faults, key=faults.count)}")

    def _fault_in(self, route: list[RouteStone], rings: int) -> str | None:
        return fault_in(route, rings, self.coast, self.home, self.tuning)

    def _search(self, opener: RouteStone, stones: list[RouteStone]) -> list[RouteStone] | None:
        rings = roll_rings(self.rng, len(stones), self.tuning)
        spiral = draft_spiral(self.rng, stones, rings, opener.bearing, self.tuning)
        draft = [opener] + [stone for stone in spiral if stone is not opener]
        departure = departure_to(opener, self.home, self.tuning.ring_clearance_m)
        if leaves_by_sea(departure, self.coast):
            return None
        search = RouteSearch(draft, stones, [departure], self.coast, self.home, self.tuning)
        return search.best_line()

    def _braid(self, route: list[RouteStone], rings: int) -> list[RouteStone]:
        """The route with as many of the wanted braids as will fit."""
        for braids in range(1, self.braids_wanted + 1):
            for braid in possible_braids(route, self.tuning)[:BRAIDS_TO_TRY]:
                trial = braid.applied_to(route)
                if (
                    crosses_fairly(trial, 2 * braids, self.tuning)
                    and self._fault_in(trial, rings) is None
                ):
                    route = trial
                    break
            else:
                break
        return route


def _awkwardness(stone: RouteStone) -> float:
    """As a first stone: the farther out and the farther round, the longer the first link."""
    return stone.reach * (TAU + sweep_to(stone))
