"""Which venues have a fight on, so that their guests can leave and their lights go down."""

from typing import Final

from coven_rush.rules.clock import NEVER
from coven_rush.rules.combat.threats import is_active_foe
from coven_rush.rules.island.island import HOME
from coven_rush.rules.maths import clamp
from coven_rush.rules.state.game import Game

REFRESH_STEPS: Final = 20
FIGHT_M: Final = 40.0
"""From a venue's middle. Its guests dance and cruise well within this."""
CLEARING_S: Final = 1.4
CALM_AFTER_S: Final = 4.0
"""Longer than a lull in a fight, so that the guests do not come and go."""


class VenueFight:
    def __init__(self) -> None:
        self.foe_seen_at = NEVER
        self.cleared = 0.0
        """From 0 while the party has the ground to 1 when the fight has it."""
        self.is_on = False


NO_FIGHT: Final = VenueFight()


class VenueFights:
    def __init__(self, game: Game) -> None:
        """A fight that is on already, as in a continued night, has cleared its ground."""
        self._fights: dict[int, VenueFight] = {}
        self._refreshed_at = NEVER
        self.update(game, CLEARING_S)

    def at(self, area: int) -> VenueFight:
        return self._fights.get(area, NO_FIGHT)

    def update(self, game: Game, elapsed_s: float) -> None:
        if game.steps - self._refreshed_at >= REFRESH_STEPS:
            self._refreshed_at = game.steps
            for area in _venues_with_foes(game):
                self._fights.setdefault(area, VenueFight()).foe_seen_at = game.steps
        for area, fight in list(self._fights.items()):
            fight.is_on = game.seconds_since(fight.foe_seen_at) < CALM_AFTER_S
            change = elapsed_s / CLEARING_S if fight.is_on else -elapsed_s / CLEARING_S
            fight.cleared = clamp(fight.cleared + change, 0.0, 1.0)
            if not (fight.is_on or fight.cleared):
                del self._fights[area]


def _venues_with_foes(game: Game) -> list[int]:
    """Only those that a witch might see."""
    sight_m, areas = game.tuning.stepping.out_of_sight_m, []
    foes = [creature for creature in game.awake if is_active_foe(creature)]
    venues = [(system.area, system.x, system.y) for system in game.soundsystems]
    for area, x, y in [(HOME, 0.0, 0.0), *venues]:
        reach_m = FIGHT_M + (game.island.ring_radius if area == HOME else 0.0)
        watched = any(witch.distance_to(x, y) < sight_m for witch in game.witches)
        if watched and any(foe.distance_to(x, y) < reach_m for foe in foes):
            areas.append(area)
    return areas
