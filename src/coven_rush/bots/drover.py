"""The one-track bot that takes one huge army everywhere."""

from math import inf
from typing import Final

from coven_rush.bots.errands.feeding import feed_band
from coven_rush.bots.errands.guards import gather
from coven_rush.bots.errands.hat import fetch_hat
from coven_rush.bots.errands.inviting import court
from coven_rush.bots.errands.sigils import rune_of, take
from coven_rush.bots.errands.travel import draw_near, make_for, way_to
from coven_rush.bots.memory import OVERLOOK_M
from coven_rush.bots.player import Errand, Player
from coven_rush.bots.skilled import Skilled
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.land import Area
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.party import Soundsystem

# It holds a soundsystem from this far off, which is out of the besiegers' notice.
COMMAND_M: Final = 30.0
# It gives up on a siege that its army cannot lift in this time, as when they are all its kin.
SIEGE_S: Final = 40.0
RESPITE_S: Final = 60.0


class Drover(Skilled):
    """Leashes every friend but an area's last, leads them all to each siege, and never parks."""

    def choose(self, player: Player) -> Errand | None:
        return (
            _round_up(player)
            or _enlist_at_next_stone(player)
            or _march_on_siege(player)
            or feed_band(player)
            or fetch_hat(player)
        )


def _round_up(player: Player) -> Errand | None:
    """The runes that a knockout has left."""
    strays = player.eyes.parked()
    if not strays:
        return None
    return take(player, min(strays, key=lambda stray: way_to(player, rune_of(stray))))


def _enlist_at_next_stone(player: Player) -> Errand | None:
    due = [area for area in player.eyes.stones_ahead(1) if player.memory.waves_since_won(area) > 0]
    return _enlist(player, due[0]) if due else None


def _enlist(player: Player, area: Area) -> Errand:
    yield from draw_near(player, area.stone, OVERLOOK_M)
    while player.eyes.strangers(area):
        court(player, area, _keenest(player.eyes.strangers(area)))
        yield
    player.memory.won_at_wave[area.id] = player.game.waves
    yield from gather(player, area, leave=0.0, band=inf)


def _keenest(strangers: list[Creature]) -> Creature:
    return min(strangers, key=lambda stranger: stranger.breed.letters - stranger.meter)


def _march_on_siege(player: Player) -> Errand | None:
    """The nearest, since an army is slow."""
    alarms = [one for one in player.eyes.alarms() if not player.memory.is_put_off(_march_on(one))]
    if not alarms or not player.witch.stack:
        return None
    return _hold(player, min(alarms, key=lambda system: player.witch.gap_to(system)))


def _hold(player: Player, system: Soundsystem) -> Errand:
    place = Point(system.x, system.y)
    yield from draw_near(player, place, OVERLOOK_M)
    arrived_at = player.game.steps
    while player.eyes.besiegers() and player.game.seconds_since(arrived_at) < SIEGE_S:
        if way_to(player, place) > COMMAND_M:
            make_for(player, place)
        # The army fights only while she is on the ground.
        player.hands.be_aloft(False)
        yield
    player.memory.put_off(_march_on(system), RESPITE_S)


def _march_on(system: Soundsystem) -> str:
    return f"march on {system.area}"
