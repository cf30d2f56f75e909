"""The one-track bot that takes one huge army everywhere."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.memory import AREA_VIEW_M
from coven_rush.bots.strategies.skilled import Skilled
from coven_rush.bots.tasks.befriend_areas_ahead import REVISIT_WAVES
from coven_rush.bots.tasks.feeding import feed_escort
from coven_rush.bots.tasks.fetch_hat import fetch_hat
from coven_rush.bots.tasks.fight_besiegers import spend_drop
from coven_rush.bots.tasks.fight_headliner import fight_headliner
from coven_rush.bots.tasks.guards import total_power
from coven_rush.bots.tasks.recruit_guards import RECRUITING_S, enlist_all
from coven_rush.bots.tasks.sigils import pick_up, rune_position
from coven_rush.bots.tasks.travel import move_toward, witch_distance
from coven_rush.bots.tasks.waiting import hurry_wave
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.island import HOME, Area
from coven_rush.rules.ley_line import seconds_to_wave
from coven_rush.rules.maths import direction
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.witch.flight import blinks_held

# It keeps this far from the nearest besieger: out of that one's notice, but in its army's.
STAND_OFF_M: Final = 27.0
# It gives up on a siege that its army cannot lift in this time, as when they are all its kin.
SIEGE_S: Final = 45.0
RETRY_S: Final = 45.0
# From the gatecrashers' appearing until they are in sight of the soundsystem.
MARCH_S: Final = 12.0
# With an army of about this power or more, flying is slower than blinking.
HEAVY_POWER: Final = 10.0


class Drover(Skilled):
    """Leashes every friend but an area's last, leads them all to each fight, and never parks."""

    def choose_task(self, context: BotContext) -> BotTask | None:
        return (
            fight_headliner(context)
            or spend_drop(context)
            or _collect_runes(context)
            or _meet_gatecrashers(context)
            or _enlist_at_next_stone(context)
            or _march_on_siege(context)
            or feed_escort(context)
            or _grow_army(context)
            or fetch_hat(context)
            or hurry_wave(context)
        )


def _collect_runes(context: BotContext) -> BotTask | None:
    """Picks up the runes that a knockout has left."""
    strays = context.perception.parked()
    if not strays:
        return None
    return pick_up(
        context, min(strays, key=lambda stray: witch_distance(context, rune_position(stray)))
    )


def _meet_gatecrashers(context: BotContext) -> BotTask | None:
    """The newest soundsystem has no guard but the army, which must see them off before it goes."""
    game = context.game
    if not game.gatecrashes or not _strong_enough(context):
        return None
    system = game.soundsystems[-1]
    if context.memory.is_postponed(_march_key(system)):
        return None
    return _defend(context, system, waiting_s=game.tuning.waves.gatecrasher_delay_s + MARCH_S)


def _enlist_at_next_stone(context: BotContext) -> BotTask | None:
    due = [
        area
        for area in context.perception.stones_ahead(1)
        if context.memory.waves_since_won(area) > 0
    ]
    return _enlist(context, due[0]) if due else None


def _grow_army(context: BotContext) -> BotTask | None:
    """Recruits in the wild areas round the next stone, near enough to be back in time."""
    game = context.game
    partified = [HOME, *[system.area for system in game.soundsystems]]
    wild_areas = [
        game.island.areas[id]
        for stone in context.perception.stones_ahead(1)
        for id in stone.neighbours
        if id not in partified
    ]
    due = [area for area in wild_areas if context.memory.waves_since_won(area) >= REVISIT_WAVES]
    if not due or seconds_to_wave(game) < RECRUITING_S:
        return None
    return _enlist(context, min(due, key=lambda area: witch_distance(context, area.stone)))


def _enlist(context: BotContext, area: Area) -> BotTask:
    yield from _lead_army_to(context, area.stone)
    yield from enlist_all(context, area)


def _lead_army_to(context: BotContext, place: Point) -> BotTask:
    """A load slows her flight but not her blinks, so with an army she blinks along the ground."""
    game, witch, controller = context.game, context.witch, context.controller
    while witch_distance(context, place) > AREA_VIEW_M:
        if total_power(game, witch.stack) < HEAVY_POWER:
            move_toward(context, place)
        else:
            controller.set_aloft(False)
            controller.go_to(place)
            # With anyone after her, she keeps the blink for dodging.
            if blinks_held(game, witch) > 0 and not context.perception.threats():
                controller.tap(Button.BLINK)
        yield


def _march_on_siege(context: BotContext) -> BotTask | None:
    """Goes to the nearest siege, since an army is slow."""
    alarms = [
        one
        for one in context.perception.alarms()
        if not context.memory.is_postponed(_march_key(one))
    ]
    if not alarms or not _strong_enough(context):
        return None
    return _defend(
        context, min(alarms, key=lambda system: context.witch.gap_to(system)), waiting_s=0.0
    )


def _defend(context: BotContext, system: Soundsystem, waiting_s: float) -> BotTask:
    """She stays while there are besiegers, and until the soundsystem is `waiting_s` old."""
    game = context.game
    yield from _lead_army_to(context, Point(system.x, system.y))
    arrived_at = game.steps
    while _strong_enough(context) and game.seconds_since(arrived_at) < waiting_s + SIEGE_S:
        if not context.perception.besiegers() and game.seconds_since(system.rose_at) >= waiting_s:
            break
        _stand_off(context)
        yield
    context.memory.postpone(_march_key(system), RETRY_S)


def _strong_enough(context: BotContext) -> bool:
    """The army is all that she has, so she never throws it at a stronger one."""
    return total_power(context.game, context.witch.stack) > total_power(
        context.game, context.perception.besiegers()
    )


def _stand_off(context: BotContext) -> None:
    """Keeps near the siege on the ground, for the army does not fight while she is aloft."""
    witch, besiegers = context.witch, context.perception.besiegers()
    context.controller.set_aloft(False)
    if besiegers:
        foe = min(besiegers, key=lambda besieger: witch.gap_to(besieger))
        east, north = direction(witch.x - foe.x, witch.y - foe.y)
        context.controller.go_to(Point(foe.x + east * STAND_OFF_M, foe.y + north * STAND_OFF_M))


def _march_key(system: Soundsystem) -> str:
    return f"march on {system.area}"
