"""Finding guards: enough for the gatecrashers that the next wave will draw, or all there are."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.memory import AREA_VIEW_M
from coven_rush.bots.tasks.befriend_areas_ahead import LOOKAHEAD_WAVES, REVISIT_WAVES, invite_all
from coven_rush.bots.tasks.guards import (
    band_species,
    bands_at,
    defenders,
    gather_escort,
    next_bands,
    post_guards,
    power_needed,
    total_power,
)
from coven_rush.bots.tasks.inviting import invite_step
from coven_rush.bots.tasks.sigils import pick_up
from coven_rush.bots.tasks.travel import approach, witch_distance
from coven_rush.bots.tasks.waiting import hurry_wave
from coven_rush.rules.island.geometry import distance
from coven_rush.rules.island.island import Area
from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.ley_line import seconds_to_wave
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.soundsystem import GatecrashKind, Soundsystem
from coven_rush.rules.witch.letters import invitable

# Time to fly out, win a few friends and bring them back.
RECRUITING_S: Final = 25.0
# Time to fetch friends who need no inviting. They have until the gatecrashers come to walk over.
FETCHING_S: Final = 10.0
# With half of what she wants in hand, she goes for more only if there is this long.
TOPPING_UP_S: Final = 25.0
# The most power that she brings in one trip.
MAX_LOAD_POWER: Final = 14.0
# An area that she has just picked over has nobody more to give for this long.
PICKED_OVER_S: Final = 240.0
# Landing and rising again takes as long as flying this far.
STOP_M: Final = 200.0
# What a wild fighter is worth beside a friend, since it has still to be invited.
WILD_WORTH: Final = 0.5


class GuardShortfall:
    """The power that a stone lacks against its gatecrashers, who are of the species `enemies`."""

    def __init__(self, area: Area, enemies: list[str], shortfall: float) -> None:
        self.area = area
        self.enemies = enemies
        self.shortfall = shortfall


def guard_shortfall(context: BotContext) -> GuardShortfall | None:
    """What the next stone lacks or, in a raid, the old one. None if they have guards enough."""
    for area in _raided_areas(context) + context.perception.stones_ahead(1):
        need = _shortfall_at(context, area)
        if need is not None:
            return need
    return None


def _shortfall_at(context: BotContext, area: Area) -> GuardShortfall | None:
    game = context.game
    enemies = [band_species(game, band) for band in bands_at(game, area)]
    able = _excluding_kin(context, defenders(context, area), enemies)
    shortfall = power_needed(game, area) - total_power(game, able)
    return GuardShortfall(area, enemies, shortfall) if shortfall > 0.0 else None


def finish_posting(context: BotContext) -> BotTask | None:
    """If the wave caught her on the way with guards, they can still beat its gatecrashers there."""
    game = context.game
    for band in game.gatecrashes:
        need = _shortfall_at(context, game.island.areas[band.area])
        hers = band.area in [system.area for system in _her_soundsystems(context)]
        if need is not None and hers:
            able = _excluding_kin(context, context.witch.stack, need.enemies)
            if total_power(game, able) > 0.0:
                return post_guards(context, need.area.stone, need.shortfall, need.enemies)
    return None


def _raided_areas(context: BotContext) -> list[Area]:
    game = context.game
    bands = next_bands(game) if context.perception.stones_ahead(1) else []
    raided = [band.area for band in bands if band.kind is GatecrashKind.RAID]
    return [
        game.island.areas[system.area]
        for system in _her_soundsystems(context)
        if system.area in raided and system.standing
    ]


def _her_soundsystems(context: BotContext) -> list[Soundsystem]:
    """The witches of a coven take the route's stones in turn."""
    return context.game.soundsystems[context.witch.id :: len(context.game.witches)]


def guard_next_stone(context: BotContext) -> BotTask | None:
    need = guard_shortfall(context)
    if need is None:
        return None
    game, area, enemies, shortfall = context.game, need.area, need.enemies, need.shortfall
    carried_power = total_power(game, _excluding_kin(context, context.witch.stack, enemies))
    load = min(shortfall, MAX_LOAD_POWER)
    trip_s = TOPPING_UP_S if carried_power >= load / 2.0 else FETCHING_S
    if carried_power < load and seconds_to_wave(game) > trip_s:
        source = _recruiting_area(context, area, enemies, load - carried_power)
        if source is not None:
            escort_power = total_power(game, context.witch.stack) + load - carried_power
            return _recruit(context, source, escort_power)
    if carried_power == 0.0:
        return None
    return post_guards(context, area.stone, shortfall, against=enemies)


def hurry_once_guarded(context: BotContext) -> BotTask | None:
    return None if guard_shortfall(context) else hurry_wave(context)


def enlist_all(context: BotContext, area: Area) -> BotTask:
    """Invites an area's natives, babies too, and leashes all but the last."""
    yield from approach(context, area.stone, AREA_VIEW_M)
    while wild := [one for one in context.perception.natives(area) if invitable(one)]:
        invite_step(context, area, min(wild, key=lambda one: one.breed.letters - one.meter))
        yield
    context.memory.won_at_wave[area.id] = context.game.waves
    # The biggest first, so that the one left for the legend is the least missed.
    for friend in sorted(context.perception.natives(area), key=lambda one: -int(one.level)):
        if not is_last_native(context.game, friend):
            yield from pick_up(context, friend)


def _excluding_kin(
    context: BotContext, creatures: list[Creature], enemies: list[str]
) -> list[Creature]:
    return [one for one in creatures if context.game.species[one.breed.species] not in enemies]


def _recruit(context: BotContext, source: Area, escort_power: float) -> BotTask:
    yield from approach(context, source.stone, AREA_VIEW_M)
    yield from invite_all(context, source, escort_power)
    yield from gather_escort(context, source, reserve=0.0, escort_power=escort_power)
    context.memory.won_at_wave[source.id] = context.game.waves
    if total_power(context.game, context.witch.stack) < escort_power:
        context.memory.postpone(_recruiting_key(source), PICKED_OVER_S)


def _recruiting_area(
    context: BotContext, destination: Area, enemies: list[str], wanted: float
) -> Area | None:
    """The handiest of the areas where friends stand idle, or where the wild have bred."""
    game, memory = context.game, context.memory
    island = game.island
    busy = [system.area for system in context.perception.alarms()]
    busy += [band.area for band in game.gatecrashes + next_bands(game)]
    beyond = island.route[len(game.soundsystems) + LOOKAHEAD_WAVES * len(game.witches) :]
    if seconds_to_wave(game) < RECRUITING_S:
        beyond = []
    # The newest soundsystems may have their gatecrashers still to beat.
    settled = [system.area for system in game.soundsystems[: -len(game.witches)]]
    sources = [
        area
        for area in [island.areas[id] for id in settled + beyond if id not in busy]
        if area.species not in enemies
        and not memory.is_postponed(_recruiting_key(area))
        and (defenders(context, area) or (area.id in beyond and _regrown(context, area)))
    ]

    def metres_per_power(area: Area) -> float:
        trip = witch_distance(context, area.stone) + distance(area.stone, destination.stone)
        power = total_power(game, defenders(context, area))
        if power == 0.0:
            bred = memory.waves_since_won(area) * game.tuning.growth.creatures_per_wave
            power = WILD_WORTH * (1.0 + bred)
        return (trip + STOP_M) / min(power, wanted)

    return min(sources, key=metres_per_power) if sources else None


def _regrown(context: BotContext, area: Area) -> bool:
    return context.memory.waves_since_won(area) >= REVISIT_WAVES


def _recruiting_key(area: Area) -> str:
    return f"recruiting in {area.id}"
