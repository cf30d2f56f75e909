"""The bot that plays as a practised player would."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotSkill, BotTask
from coven_rush.bots.perception import SIGHT_M
from coven_rush.bots.task_runner import TaskBot
from coven_rush.bots.tasks.befriend_areas_ahead import win_later_stone, win_next_stone
from coven_rush.bots.tasks.feeding import feed_escort
from coven_rush.bots.tasks.fetch_hat import fetch_hat
from coven_rush.bots.tasks.fight_besiegers import fight_at_siege, spend_drop
from coven_rush.bots.tasks.fight_headliner import fight_headliner, fight_urgent_headliner
from coven_rush.bots.tasks.recruit_guards import (
    finish_posting,
    guard_next_stone,
    hurry_once_guarded,
)
from coven_rush.bots.tasks.siege_relief import guard_last_stone, relieve_siege

SKILL: Final = BotSkill(
    think_steps=8,
    reaction_s=0.3,
    aim_error=0.15,
    lead_fraction=0.6,
    throwing_gap_m=18.0,
    swerves=False,
    whim=0.3,
)
LEASHLESS_SKILL: Final = SKILL._replace(leashes=False)
# The power that it keeps with it: as much as she can carry without being slowed.
ESCORT_POWER: Final = 2.0


class Skilled(TaskBot):
    """Goes ahead along the line with a small escort, which it feeds, and parks where needed."""

    def __init__(self, witch_id: int, seed: int, skill: BotSkill = SKILL) -> None:
        super().__init__(witch_id, seed, skill)

    def choose_task(self, context: BotContext) -> BotTask | None:
        return (
            fight_urgent_headliner(context)
            or guard_last_stone(context)
            or finish_posting(context)
            or spend_drop(context)
            or fetch_hat(context, within=SIGHT_M)
            or win_next_stone(context, ESCORT_POWER)
            or fight_headliner(context)
            or guard_next_stone(context)
            or relieve_siege(context)
            or fight_at_siege(context, posting=True)
            or win_later_stone(context, ESCORT_POWER)
            or fetch_hat(context)
            or feed_escort(context)
            or hurry_once_guarded(context)
        )
