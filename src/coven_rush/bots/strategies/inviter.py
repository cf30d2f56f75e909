"""The one-track bot that only invites."""

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.strategies.skilled import LEASHLESS_SKILL, Skilled
from coven_rush.bots.tasks.befriend_areas_ahead import win_later_stone, win_next_stone
from coven_rush.bots.tasks.fetch_hat import fetch_hat
from coven_rush.bots.tasks.fight_besiegers import spend_drop
from coven_rush.bots.tasks.fight_headliner import fight_headliner, fight_urgent_headliner
from coven_rush.bots.tasks.waiting import hurry_wave


class Inviter(Skilled):
    """Wins over the stones ahead, as the skilled bot does, but never leashes anyone."""

    def __init__(self, witch_id: int, seed: int) -> None:
        super().__init__(witch_id, seed, LEASHLESS_SKILL)

    def choose_task(self, context: BotContext) -> BotTask | None:
        return (
            fight_urgent_headliner(context)
            or spend_drop(context)
            or win_next_stone(context, escort_power=0.0)
            or fight_headliner(context)
            or win_later_stone(context, escort_power=0.0)
            or fetch_hat(context)
            or hurry_wave(context)
        )
