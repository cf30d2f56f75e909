"""Going back for the hat that the witch dropped at a knockout."""

from math import inf

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.tasks.sigils import move_into_reach
from coven_rush.bots.tasks.travel import witch_distance
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.witch import Hat


def fetch_hat(context: BotContext, within: float = inf) -> BotTask | None:
    witch = context.witch
    hat = Point(witch.hat_x, witch.hat_y)
    if (
        witch.hat is not Hat.DROPPED
        or witch_distance(context, hat) > within
        or context.perception.threats()
    ):
        return None
    return _pick_up_hat(context, hat)


def _pick_up_hat(context: BotContext, hat: Point) -> BotTask:
    while context.witch.hat is Hat.DROPPED:
        if move_into_reach(context, hat):
            context.controller.tap(Button.USE)
        yield
