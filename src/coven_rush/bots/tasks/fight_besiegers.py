"""Going to a siege in person: throwing at the enraged for hype, and closing in to drop."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.dropping import dropping_stance, in_ring
from coven_rush.bots.stances import ThrowingStance
from coven_rush.bots.tasks.guards import total_power
from coven_rush.bots.tasks.inviting import invite_cost, throw_step
from coven_rush.bots.tasks.siege_relief import post_against_besiegers
from coven_rush.bots.tasks.travel import approach
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.soundsystem import Soundsystem

# She flies until she is this near the soundsystem.
LANDING_M: Final = 40.0
# She keeps this much farther off than the enraged notice her, while she earns her next drop.
UNNOTICED_M: Final = 4.0
# After so long she chooses her task again, in case something else is more pressing.
FIGHT_S: Final = 15.0
# An alarm with no besieger in sight is a legend's doing, and no drop will help.
RETRY_S: Final = 30.0
# In choosing a siege, a point of the power that she last saw there counts as this distance.
METRES_PER_POWER: Final = 40.0


def fight_at_siege(context: BotContext, posting: bool = False) -> BotTask | None:
    """Answers the alarm that is nearest and easiest, but home's first.

    If `posting`, she begins by leaving her escort there as guards.
    """
    game, memory = context.game, context.memory
    alarms = [
        system
        for system in context.perception.alarms()
        if not memory.is_postponed(_fight_key(system))
        and system.area % len(game.witches) == context.witch.id
    ]
    if not alarms or not game.tuning.drop.enabled:
        return None
    return _fight_at(context, min(alarms, key=lambda system: _trouble(context, system)), posting)


def fight_besiegers_in_sight(context: BotContext) -> BotTask | None:
    can_fight = context.game.tuning.drop.enabled and context.reactions.noticed_wave()
    return _fight(context) if can_fight and context.perception.besiegers() else None


def spend_drop(context: BotContext) -> BotTask | None:
    """With her hype full, she spares a moment for any besiegers in sight."""
    return _close_in(context) if _drop_to_spend(context) else None


def _drop_to_spend(context: BotContext) -> bool:
    perception = context.perception
    return perception.hype_full() and bool(perception.besiegers()) and not context.game.slowed


def _close_in(context: BotContext) -> BotTask:
    while _drop_to_spend(context):
        _fight_step(context)
        yield
    # She stays for the bass, and to see who dances.
    while not context.reactions.noticed(context.witch.dropped_at):
        yield


def _trouble(context: BotContext, system: Soundsystem) -> float:
    if system.area == HOME:
        return 0.0
    seen = context.memory.besiegers.get(system.area, 0.0)
    return context.witch.gap_to(system) + seen * METRES_PER_POWER


def _fight_at(context: BotContext, system: Soundsystem, posting: bool) -> BotTask:
    yield from approach(context, Point(system.x, system.y), LANDING_M)
    besiegers = context.perception.besiegers()
    context.memory.besiegers[system.area] = total_power(context.game, besiegers)
    if not besiegers:
        context.memory.postpone(_fight_key(system), RETRY_S)
    elif posting:
        yield from post_against_besiegers(context, system)
    yield from _fight(context)


def _fight(context: BotContext) -> BotTask:
    began_at = context.game.steps
    while context.perception.besiegers() and context.game.seconds_since(began_at) < FIGHT_S:
        _fight_step(context)
        yield


def _fight_step(context: BotContext) -> None:
    witch, besiegers = context.witch, context.perception.besiegers()
    if context.perception.hype_full():
        target = min(besiegers, key=lambda one: invite_cost(context, one))
        stance = dropping_stance(context)
    else:
        target = min(besiegers, key=lambda one: witch.gap_to(one))
        stance = ThrowingStance(_earning_gap(context))
        if _can_dive(context):
            _dive_step(context, target)
            return
    throw_step(context, target, stance, Point(target.x, target.y))


def _can_dive(context: BotContext) -> bool:
    witch, least = context.witch, context.game.tuning.favour_effects.dive_hype_share
    return witch.modifiers.stage_dives > 0 and least <= witch.hype < 1.0


def _dive_step(context: BotContext, target: Creature) -> None:
    """She hops up and lands on it, which with her favour is a drop."""
    context.controller.go_to(Point(target.x, target.y))
    context.controller.set_aloft(context.witch.on_ground or not in_ring(context, target))


def _earning_gap(context: BotContext) -> float:
    """One who dodges well draws them off the soundsystem. Any other keeps out of their notice."""
    if context.skill.swerves and context.witch.hits_left > 1:
        return context.skill.throwing_gap_m
    return context.game.tuning.fights.enraged_notice_m + UNNOTICED_M


def _fight_key(system: Soundsystem) -> str:
    """By area, since home's speakers are all one siege."""
    return f"fight at {system.area}"
