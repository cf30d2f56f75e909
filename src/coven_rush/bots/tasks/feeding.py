"""The task of leading the escort round the berry bushes, so that it heals and grows."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.tasks.travel import witch_distance
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.breed import Level

# The bot waits by a bush for this long at most.
WAIT_S: Final = 8.0
BESIDE_M: Final = 4.0
# After a wait in vain, such as for a straggler.
RETRY_S: Final = 20.0


def feed_escort(context: BotContext) -> BotTask | None:
    """Goes to the nearest ripe bush of the area that she is in, if all is quiet there."""
    game = context.game
    hungry = [
        creature
        for creature in context.witch.stack
        if creature in context.perception.near
        and (creature.level < Level.ADULT or creature.health < creature.breed.health)
    ]
    if not hungry or context.perception.threats() or context.memory.is_postponed("feeding"):
        return None
    area = game.island.areas[context.witch.area]
    ripe = [bush for bush in area.bushes if _is_ripe(context, bush)]
    return (
        _feed(context, min(ripe, key=lambda bush: witch_distance(context, bush))) if ripe else None
    )


def _feed(context: BotContext, bush: Point) -> BotTask:
    while _is_ripe(context, bush) and witch_distance(context, bush) > BESIDE_M:
        # On foot, for the escort does not eat while she is aloft.
        context.controller.set_aloft(False)
        context.controller.go_to(bush)
        yield
    arrived_at = context.game.steps
    while _is_ripe(context, bush):
        if context.game.seconds_since(arrived_at) > WAIT_S:
            context.memory.postpone("feeding", RETRY_S)
            return
        context.controller.set_aloft(False)
        yield


def _is_ripe(context: BotContext, bush: Point) -> bool:
    areas = context.game.island.areas
    return all(areas[bare.area].bushes[bare.bush] is not bush for bare in context.game.pickings)
