"""Dropping on whoever is in the ring, and winning the dancers back. Both interrupt any task."""

from typing import Final

from coven_rush.bots.bot_context import BotContext
from coven_rush.bots.perception import SIGHT_M
from coven_rush.bots.stances import PRESSING_WARINESS, ThrowingStance
from coven_rush.bots.tasks.inviting import invite_cost, throw_step
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.witch.bass_drop import drop_radius
from coven_rush.rules.witch.letter_courses import letter_range

# Of the ring's radius. The bass comes a breath after the press, and by then all have moved.
SURE_RING_FRACTION: Final = 0.8
# Times the ring's radius: those this near will soon be in it, and are worth waiting for.
CLOSING_RING_FACTOR: Final = 1.6
# Of the ring's radius: how near she goes to one that she means to drop on.
DROPPING_GAP_FRACTION: Final = 0.5
# Dancers do no harm, and from here few letters miss or meet someone else.
DANCER_GAP_M: Final = 10.0


def dropping_stance(context: BotContext) -> ThrowingStance:
    gap = drop_radius(context.game, context.witch) * DROPPING_GAP_FRACTION
    return ThrowingStance(gap, PRESSING_WARINESS)


def in_ring(context: BotContext, creature: Creature) -> bool:
    witch = context.witch
    return witch.gap_to(creature) < drop_radius(context.game, witch) * SURE_RING_FRACTION


def drop_on_besiegers(context: BotContext) -> None:
    """She drops once the ring would take in half of those who are round her."""
    if not context.perception.drop_ready() or not context.reactions.noticed_wave():
        return
    witch = context.witch
    reach = drop_radius(context.game, witch) * CLOSING_RING_FACTOR
    around = [
        one
        for one in context.perception.besiegers()
        if one.activity is not Activity.ENTRANCED and witch.gap_to(one) < reach
    ]
    if around and 2 * len([one for one in around if in_ring(context, one)]) >= len(around):
        context.controller.tap(Button.DROP)


def win_back_step(context: BotContext) -> bool:
    """Throws at the dancer that is quickest to win. False if there is none, or better to do."""
    witch = context.witch
    if not witch.on_ground or not context.reactions.noticed(witch.dropped_at):
        return False
    reach = letter_range(context.game, witch)
    dancers = [one for one in context.perception.dancers() if witch.gap_to(one) < reach]
    if not dancers or _headliner_open(context):
        return False
    dancer = min(dancers, key=lambda one: invite_cost(context, one))
    throw_step(context, dancer, ThrowingStance(DANCER_GAP_M), Point(dancer.x, dancer.y))
    return True


def _headliner_open(context: BotContext) -> bool:
    return any(
        context.perception.stage_seen(headliner) is HeadlinerStage.OPEN
        and context.witch.gap_to(headliner.creature) < SIGHT_M
        for headliner in context.perception.headliners()
    )
