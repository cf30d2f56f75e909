"""The one-track bot that takes one huge army everywhere."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.feeding import feed_band
from coven_rush.bots.errands.guards import might
from coven_rush.bots.errands.hat import fetch_hat
from coven_rush.bots.errands.recruiting import RECRUITING_S, enlist_all
from coven_rush.bots.errands.sigils import rune_of, take
from coven_rush.bots.errands.stones import REVISIT_WAVES
from coven_rush.bots.errands.travel import make_for, way_to
from coven_rush.bots.errands.waiting import hurry_on
from coven_rush.bots.memory import OVERLOOK_M
from coven_rush.bots.skilled import Skilled
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.land import HOME, Area
from coven_rush.rules.ley_line import seconds_to_wave
from coven_rush.rules.maths import direction
from coven_rush.rules.state.party import Soundsystem
from coven_rush.rules.witch.flight import blinks_held

# It keeps this far from the nearest besieger: out of that one's notice, but in its army's.
COMMAND_M: Final = 27.0
# It gives up on a siege that its army cannot lift in this time, as when they are all its kin.
SIEGE_S: Final = 45.0
RESPITE_S: Final = 45.0
# From their coming until gatecrashers are in sight of the soundsystem.
MARCH_S: Final = 12.0
# From about this might, flying is slower than blinking.
HEAVY_MIGHT: Final = 10.0


class Drover(Skilled):
    """Leashes every friend but an area's last, leads them all to each fight, and never parks."""

    def choose(self, player: Player) -> Errand | None:
        return (
            _round_up(player)
            or _meet_gatecrashers(player)
            or _enlist_at_next_stone(player)
            or _march_on_siege(player)
            or feed_band(player)
            or _swell_the_army(player)
            or fetch_hat(player)
            or hurry_on(player)
        )


def _round_up(player: Player) -> Errand | None:
    """The runes that a knockout has left."""
    strays = player.eyes.parked()
    if not strays:
        return None
    return take(player, min(strays, key=lambda stray: way_to(player, rune_of(stray))))


def _meet_gatecrashers(player: Player) -> Errand | None:
    """The newest soundsystem has no guard but the army, which must see them off before it goes."""
    game = player.game
    if not game.gatecrashes or not _strong_enough(player):
        return None
    system = game.soundsystems[-1]
    if player.memory.is_put_off(_march_on(system)):
        return None
    return _hold(player, system, waiting_s=game.tuning.waves.gatecrasher_delay_s + MARCH_S)


def _enlist_at_next_stone(player: Player) -> Errand | None:
    due = [area for area in player.eyes.stones_ahead(1) if player.memory.waves_since_won(area) > 0]
    return _enlist(player, due[0]) if due else None


def _swell_the_army(player: Player) -> Errand | None:
    """From the wild areas round the next stone, which the army can be back from in time."""
    game = player.game
    partified = [HOME, *[system.area for system in game.soundsystems]]
    grounds = [
        game.island.areas[id]
        for stone in player.eyes.stones_ahead(1)
        for id in stone.neighbours
        if id not in partified
    ]
    due = [area for area in grounds if player.memory.waves_since_won(area) >= REVISIT_WAVES]
    if not due or seconds_to_wave(game) < RECRUITING_S:
        return None
    return _enlist(player, min(due, key=lambda area: way_to(player, area.stone)))


def _enlist(player: Player, area: Area) -> Errand:
    yield from _drive(player, area.stone)
    yield from enlist_all(player, area)


def _drive(player: Player, place: Point) -> Errand:
    """A load slows her flight but not her blinks, so with an army she blinks along the ground."""
    game, witch, hands = player.game, player.witch, player.hands
    while way_to(player, place) > OVERLOOK_M:
        if might(game, witch.stack) < HEAVY_MIGHT:
            make_for(player, place)
        else:
            hands.be_aloft(False)
            hands.go_to(place)
            # With anyone after her, she keeps the blink for dodging.
            if blinks_held(game, witch) > 0 and not player.eyes.threats():
                hands.tap(Button.BLINK)
        yield


def _march_on_siege(player: Player) -> Errand | None:
    """The nearest, since an army is slow."""
    alarms = [one for one in player.eyes.alarms() if not player.memory.is_put_off(_march_on(one))]
    if not alarms or not _strong_enough(player):
        return None
    return _hold(player, min(alarms, key=lambda system: player.witch.gap_to(system)), waiting_s=0.0)


def _hold(player: Player, system: Soundsystem, waiting_s: float) -> Errand:
    """She stays while there are besiegers, and until the soundsystem is `waiting_s` old."""
    game = player.game
    yield from _drive(player, Point(system.x, system.y))
    arrived_at = game.steps
    while _strong_enough(player) and game.seconds_since(arrived_at) < waiting_s + SIEGE_S:
        if not player.eyes.besiegers() and game.seconds_since(system.rose_at) >= waiting_s:
            break
        _command(player)
        yield
    player.memory.put_off(_march_on(system), RESPITE_S)


def _strong_enough(player: Player) -> bool:
    """The army is all that she has, so she never throws it at a stronger one."""
    return might(player.game, player.witch.stack) > might(player.game, player.eyes.besiegers())


def _command(player: Player) -> None:
    """From the ground, for the army does not fight while she is aloft."""
    witch, besiegers = player.witch, player.eyes.besiegers()
    player.hands.be_aloft(False)
    if besiegers:
        foe = min(besiegers, key=lambda besieger: witch.gap_to(besieger))
        east, north = direction(witch.x - foe.x, witch.y - foe.y)
        player.hands.go_to(Point(foe.x + east * COMMAND_M, foe.y + north * COMMAND_M))


def _march_on(system: Soundsystem) -> str:
    return f"march on {system.area}"
