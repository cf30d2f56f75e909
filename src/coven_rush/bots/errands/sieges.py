"""Bringing guards to a soundsystem that is under attack."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.guards import ODDS, defenders, gather, might, post, posted_at
from coven_rush.bots.errands.travel import draw_near, way_to
from coven_rush.bots.memory import OVERLOOK_M
from coven_rush.rules.island.geometry import Point, distance
from coven_rush.rules.island.land import Area
from coven_rush.rules.state.party import Soundsystem

# The least that it is worth setting out with, before she has seen who is there.
RELIEF_MIGHT: Final = 4.0
# For guards to arrive and win, or for more friends to be had, before she answers it again.
RESPITE_S: Final = 25.0
# Reserves that lie farther out of her way would come too late.
DETOUR_M: Final = 700.0


def answer_siege(player: Player) -> Errand | None:
    """The alarm of the soundsystem with least health left."""
    alarms = [
        system
        for system in player.eyes.alarms()
        if not player.memory.is_put_off(_siege_of(system))
        and system.area % len(player.game.witches) == player.witch.id
    ]
    return _relieve(player, min(alarms, key=lambda system: system.health)) if alarms else None


def guard_last_stone(player: Player) -> Errand | None:
    """If the wave caught her still inviting, she leaves her band there to deal with the rest."""
    game = player.game
    for system in game.soundsystems[-len(game.witches) :]:
        here = system.area == player.witch.area and not player.memory.is_put_off(_siege_of(system))
        if here and system.standing and player.eyes.besiegers():
            return _post_guards(player, system)
    return None


def _relieve(player: Player, system: Soundsystem) -> Errand:
    game = player.game
    place = Point(system.x, system.y)
    natives = game.island.areas[system.area].species
    wanted = max(RELIEF_MIGHT, player.memory.besiegers.get(system.area, 0.0) * ODDS)
    for area in _reserves(player, place):
        if might(game, player.witch.stack) >= wanted or system not in player.eyes.alarms():
            break
        if area.species != natives:
            yield from draw_near(player, area.stone, OVERLOOK_M)
            yield from gather(player, area, leave=0.0, band=wanted)
    if system in player.eyes.alarms() and might(game, player.witch.stack) > 0.0:
        yield from draw_near(player, place, OVERLOOK_M)
        yield from _post_guards(player, system)
    player.memory.put_off(_siege_of(system), RESPITE_S)


def _post_guards(player: Player, system: Soundsystem) -> Errand:
    game, besiegers = player.game, player.eyes.besiegers()
    if besiegers:
        place = Point(system.x, system.y)
        strength = might(game, besiegers)
        player.memory.besiegers[system.area] = strength
        species = besiegers[0].breed.species
        able = [guard for guard in posted_at(player, place) if guard.breed.species != species]
        yield from post(player, place, strength * ODDS - might(game, able), game.species[species])
    player.memory.put_off(_siege_of(system), RESPITE_S)


def _reserves(player: Player, place: Point) -> list[Area]:
    """The quiet soundsystems where she left friends or runes, those least out of her way first."""
    game = player.game
    besieged = [system.area for system in player.eyes.alarms()]
    # The newest still has its gatecrashers to come.
    older = game.soundsystems[: -len(game.witches)]
    areas = [game.island.areas[system.area] for system in older if system.area not in besieged]
    direct = way_to(player, place)

    def detour(area: Area) -> float:
        # The way on counts double, for she flies it under load.
        return way_to(player, area.stone) + 2.0 * distance(area.stone, place) - direct

    stocked = [area for area in areas if defenders(player, area) and detour(area) < DETOUR_M]
    return sorted(stocked, key=detour)


def _siege_of(system: Soundsystem) -> str:
    """By area, since home's speakers are all one siege."""
    return f"siege {system.area}"
