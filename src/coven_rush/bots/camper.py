"""The one-track bot that camps at home."""

from math import inf
from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.feeding import feed_band
from coven_rush.bots.errands.guards import might, post
from coven_rush.bots.errands.hat import fetch_hat
from coven_rush.bots.errands.recruiting import enlist_all
from coven_rush.bots.errands.stones import win_next_stone
from coven_rush.bots.errands.waiting import hurry_on
from coven_rush.bots.skilled import Skilled
from coven_rush.rules.island.geometry import ORIGIN
from coven_rush.rules.island.land import HOME, Area

# The might that it brings home in a trip, which is short enough to bear the load.
BAND: Final = 4.0
# Time for an area to have bred.
REVISIT_WAVES: Final = 2
# Kin never fight kin, but a garrison is for all comers.
ALL_COMERS: Final = ""


class Camper(Skilled):
    """Goes no farther than next door, and feeds up all whom it can win there for a garrison."""

    def choose(self, player: Player) -> Errand | None:
        areas = player.game.island.areas
        next_door = [areas[id] for id in areas[HOME].neighbours]
        wave_next_door = any(area in next_door for area in player.eyes.stones_ahead(1))
        return (
            (win_next_stone(player, band=0.0) if wave_next_door else None)
            or (None if _home_besieged(player) else feed_band(player))
            or _garrison(player, least=0.0 if _home_besieged(player) else BAND)
            or _recruit_among(player, next_door)
            or _garrison(player, least=0.0)
            or fetch_hat(player)
            or hurry_on(player)
        )


def _home_besieged(player: Player) -> bool:
    return any(system.area == HOME for system in player.eyes.alarms())


def _garrison(player: Player, least: float) -> Errand | None:
    """On the dancefloor, from where guards notice a foe at any speaker."""
    if might(player.game, player.witch.stack) <= least:
        return None
    return post(player, ORIGIN, inf, against=ALL_COMERS)


def _recruit_among(player: Player, areas: list[Area]) -> Errand | None:
    stalest = max(areas, key=player.memory.waves_since_won)
    due = player.memory.waves_since_won(stalest) >= REVISIT_WAVES
    return enlist_all(player, stalest) if due else None
