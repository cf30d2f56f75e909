"""The bot that plays as someone on a first night would."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotSkill, BotTask
from coven_rush.bots.task_runner import TaskBot
from coven_rush.bots.tasks.befriend_areas_ahead import win_next_stone
from coven_rush.bots.tasks.fetch_hat import fetch_hat
from coven_rush.bots.tasks.fight_besiegers import fight_besiegers_in_sight, spend_drop
from coven_rush.bots.tasks.fight_headliner import fight_headliner, fight_urgent_headliner
from coven_rush.bots.tasks.recruit_guards import guard_next_stone
from coven_rush.bots.tasks.waiting import hurry_wave

SKILL: Final = BotSkill(
    think_steps=20,
    reaction_s=0.7,
    aim_error=0.6,
    lead_fraction=0.0,
    throwing_gap_m=12.0,
    swerves=False,
    whim=1.0,
)


class Novice(TaskBot):
    """Does what the first night teaches, one stone at a time. It aims badly and reacts late."""

    def __init__(self, witch_id: int, seed: int) -> None:
        super().__init__(witch_id, seed, SKILL)

    def choose_task(self, context: BotContext) -> BotTask | None:
        return (
            fight_urgent_headliner(context)
            or spend_drop(context)
            or win_next_stone(context, escort_power=0.0)
            or fight_headliner(context)
            or guard_next_stone(context)
            or fight_besiegers_in_sight(context)
            or fetch_hat(context)
            or hurry_wave(context)
        )
