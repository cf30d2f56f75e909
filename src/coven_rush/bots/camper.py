"""The one-track bot that camps at home."""

from math import inf
from typing import Final

from coven_rush.bots.errands.guards import gather, might, post
from coven_rush.bots.errands.hat import fetch_hat
from coven_rush.bots.errands.sieges import answer_siege, guard_last_stone
from coven_rush.bots.errands.stones import REVISIT_WAVES, invite_all, win_next_stone
from coven_rush.bots.errands.travel import draw_near
from coven_rush.bots.memory import OVERLOOK_M
from coven_rush.bots.player import Errand, Player
from coven_rush.bots.skilled import Skilled
from coven_rush.rules.island.land import HOME, Area

# The might that it brings home in a trip, which is short enough to bear the load.
BAND: Final = 6.0
# Kin never fight kin, but a garrison is for all comers.
ALL_COMERS: Final = ""


class Camper(Skilled):
    """Goes no farther than next door, and makes a garrison of all whom it can win there."""

    def choose(self, player: Player) -> Errand | None:
        areas = player.game.island.areas
        next_door = areas[HOME].neighbours
        wave_next_door = any(area.id in next_door for area in player.eyes.stones_ahead(1))
        in_reach = [HOME, *next_door]
        siege_in_reach = [system.area in in_reach for system in player.eyes.alarms()]
        return (
            guard_last_stone(player)
            or (win_next_stone(player, BAND) if wave_next_door else None)
            or (answer_siege(player) if all(siege_in_reach) else None)
            or _man_the_ring(player)
            or _recruit_among(player, [areas[id] for id in next_door])
            or fetch_hat(player)
        )


def _man_the_ring(player: Player) -> Errand | None:
    """Beside the speaker that is worst off."""
    game = player.game
    standing = [speaker for speaker in game.speakers if speaker.standing]
    if not standing or might(game, player.witch.stack) == 0.0:
        return None
    weakest = min(standing, key=lambda speaker: speaker.health)
    return post(player, game.island.ring[weakest.id], inf, against=ALL_COMERS)


def _recruit_among(player: Player, areas: list[Area]) -> Errand | None:
    due = [area for area in areas if player.memory.waves_since_won(area) >= REVISIT_WAVES]
    return _recruit(player, due[0]) if due else None


def _recruit(player: Player, area: Area) -> Errand:
    yield from draw_near(player, area.stone, OVERLOOK_M)
    yield from invite_all(player, area, BAND)
    yield from gather(player, area, leave=0.0, band=BAND)
    player.memory.won_at_wave[area.id] = player.game.waves
