"""Bringing guards to a soundsystem that is under attack."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.memory import AREA_VIEW_M
from coven_rush.bots.tasks.guards import (
    POWER_MARGIN,
    defenders,
    gather_escort,
    guards_at,
    next_bands,
    post_guards,
    total_power,
)
from coven_rush.bots.tasks.travel import approach, witch_distance
from coven_rush.rules.island.geometry import Point, distance
from coven_rush.rules.island.island import Area
from coven_rush.rules.state.soundsystem import Soundsystem

# The least power that it is worth setting out with, before she has seen who is there.
RELIEF_POWER: Final = 4.0
# For guards to arrive and win, or for more friends to be had, before she answers it again.
RETRY_S: Final = 25.0
# Reserves that lie farther out of her way would come too late.
DETOUR_M: Final = 700.0


def relieve_siege(context: BotContext) -> BotTask | None:
    """Answers the alarm of the soundsystem with least health left."""
    alarms = [
        system
        for system in context.perception.alarms()
        if not context.memory.is_postponed(_siege_key(system))
        and system.area % len(context.game.witches) == context.witch.id
    ]
    return _relieve(context, min(alarms, key=lambda system: system.health)) if alarms else None


def guard_last_stone(context: BotContext) -> BotTask | None:
    """If the wave caught her still inviting, she leaves her escort there to fight the rest."""
    game = context.game
    for system in game.soundsystems[-len(game.witches) :]:
        here = system.area == context.witch.area and not context.memory.is_postponed(
            _siege_key(system)
        )
        if here and system.standing and context.perception.besiegers():
            return post_against_besiegers(context, system)
    return None


def _relieve(context: BotContext, system: Soundsystem) -> BotTask:
    game = context.game
    place = Point(system.x, system.y)
    natives = game.island.areas[system.area].species
    wanted = max(RELIEF_POWER, context.memory.besiegers.get(system.area, 0.0) * POWER_MARGIN)
    for area in _reserve_areas(context, place):
        if (
            total_power(game, context.witch.stack) >= wanted
            or system not in context.perception.alarms()
        ):
            break
        if area.species != natives:
            yield from approach(context, area.stone, AREA_VIEW_M)
            yield from gather_escort(context, area, reserve=0.0, escort_power=wanted)
    if system in context.perception.alarms() and total_power(game, context.witch.stack) > 0.0:
        yield from approach(context, place, AREA_VIEW_M)
        yield from post_against_besiegers(context, system)
    context.memory.postpone(_siege_key(system), RETRY_S)


def post_against_besiegers(context: BotContext, system: Soundsystem) -> BotTask:
    game, besiegers = context.game, context.perception.besiegers()
    if besiegers:
        place = Point(system.x, system.y)
        strength = total_power(game, besiegers)
        context.memory.besiegers[system.area] = strength
        species = besiegers[0].breed.species
        able = [guard for guard in guards_at(context, place) if guard.breed.species != species]
        yield from post_guards(
            context,
            place,
            strength * POWER_MARGIN - total_power(game, able),
            [game.species[species]],
        )
    context.memory.postpone(_siege_key(system), RETRY_S)


def _reserve_areas(context: BotContext, place: Point) -> list[Area]:
    """The quiet soundsystems where she left friends or runes, those least out of her way first."""
    game = context.game
    besieged = [system.area for system in context.perception.alarms()]
    besieged += [band.area for band in game.gatecrashes + next_bands(game)]
    # The newest still has its gatecrashers to come.
    older = game.soundsystems[: -len(game.witches)]
    areas = [game.island.areas[system.area] for system in older if system.area not in besieged]
    direct = witch_distance(context, place)

    def detour(area: Area) -> float:
        # The way on counts double, for she flies it under load.
        return witch_distance(context, area.stone) + 2.0 * distance(area.stone, place) - direct

    stocked = [area for area in areas if defenders(context, area) and detour(area) < DETOUR_M]
    return sorted(stocked, key=detour)


def _siege_key(system: Soundsystem) -> str:
    """By area, since home's speakers are all one siege."""
    return f"siege {system.area}"
