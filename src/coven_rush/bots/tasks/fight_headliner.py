"""Fighting a headliner: throwing for hype, dropping to open it, and giving its answer."""

from math import inf
from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.dropping import dropping_stance, in_ring
from coven_rush.bots.stances import PRESSING_WARINESS, ThrowingStance, answering_stance
from coven_rush.bots.tasks.inviting import throw_step
from coven_rush.bots.tasks.travel import move_toward
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.headliner import Headliner, HeadlinerStage

# She flies until she is this near, and fights on foot from there.
LANDING_M: Final = 45.0
# Farther than this, as after a knockout, she takes off again.
FIGHT_M: Final = 70.0
# Of its soundsystem's health. With less, the fight cannot wait for anything.
URGENT_HEALTH_FRACTION: Final = 0.8


def fight_headliner(context: BotContext, within: float = inf) -> BotTask | None:
    """`within` is how far from home she will go to it."""
    for headliner in context.perception.headliners():
        if headliner.creature.distance_to(0.0, 0.0) < within:
            return _fight(context, headliner)
    return None


def fight_urgent_headliner(context: BotContext) -> BotTask | None:
    """One that she is in the middle of fighting, or that is well on with its harm."""
    for headliner in context.perception.headliners():
        system = headliner.siege
        harmed = system is not None and system.health < system.full_health * URGENT_HEALTH_FRACTION
        if headliner.entered or headliner.ruins > 0 or harmed:
            return _fight(context, headliner)
    return None


def _fight(context: BotContext, headliner: Headliner) -> BotTask:
    witch, creature = context.witch, headliner.creature
    while not headliner.won:
        if witch.gap_to(creature) > (LANDING_M if witch.altitude == 1.0 else FIGHT_M):
            move_toward(context, Point(creature.x, creature.y))
        else:
            _fight_step(context, headliner)
        yield


def _pack(context: BotContext, headliner: Headliner) -> list[Creature]:
    if headliner.act.answer != "break-the-pack":
        return []
    return [
        one
        for one in context.perception.besiegers()
        if one.id in headliner.kin and one.activity is not Activity.ENTRANCED
    ]


def _fight_step(context: BotContext, headliner: Headliner) -> None:
    creature, system = headliner.creature, headliner.siege
    stage = context.perception.stage_seen(headliner)
    pack = _pack(context, headliner)
    if pack and context.perception.drop_ready():
        # She keeps her drop for those who shield it.
        packmate = min(pack, key=lambda one: context.witch.gap_to(one))
        throw_step(context, packmate, dropping_stance(context), Point(creature.x, creature.y))
        return
    stance = ThrowingStance(context.skill.throwing_gap_m, brisk=True)
    if stage is HeadlinerStage.OPEN:
        stance = answering_stance(context, creature, headliner.act.answer, PRESSING_WARINESS)
    elif stage is HeadlinerStage.PERFORMING and context.perception.drop_ready():
        stance = dropping_stance(context)
        if in_ring(context, creature):
            context.controller.tap(Button.DROP)
    # It leaves a witch who draws it off, so near its soundsystem she circles that.
    centre = Point(creature.x, creature.y)
    if (
        system is not None
        and stage is not HeadlinerStage.OPEN
        and system.gap_to(creature) < FIGHT_M
    ):
        centre = Point(system.x, system.y)
    throw_step(context, creature, stance, centre)
