"""What a bot does with no other task: hover, or hurry the next wave."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.perception import SIGHT_M
from coven_rush.bots.tasks.sigils import rune_position
from coven_rush.rules.intent import Button

HOVER_S: Final = 1.0


def hover(context: BotContext) -> BotTask:
    """She waits a moment: out of reach, unless it is quiet."""
    began_at = context.game.steps
    under_fire = context.perception.legend_in_range()
    while context.game.seconds_since(began_at) < HOVER_S:
        if under_fire or context.perception.threats() or not context.witch.on_ground:
            context.controller.set_aloft(True)
        yield


def hurry_wave(context: BotContext) -> BotTask | None:
    """Brings on the next wave, once she is healed and her guards are near their posts."""
    if context.witch.hits_left < context.game.tuning.hits.count:
        return None
    for guard in context.perception.parked():
        post = rune_position(guard)
        if guard.distance_to(post.x, post.y) > SIGHT_M:
            return None
    return _hurry(context)


def end_first_wait(context: BotContext) -> None:
    """The first night's wave waits for a guard, and not every bot ever posts one."""
    context.controller.hold(Button.HURRY)
    if context.game.slowed:
        # Nobody can hurry from a sleeper's circle.
        context.controller.set_aloft(True)


def _hurry(context: BotContext) -> BotTask:
    for _ in hover(context):
        context.controller.hold(Button.HURRY)
        yield
