"""The bot that uses all that the game has to offer."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotSkill, BotTask
from coven_rush.bots.perception import SIGHT_M
from coven_rush.bots.task_runner import TaskBot
from coven_rush.bots.tasks.befriend_areas_ahead import win_later_stone, win_next_stone
from coven_rush.bots.tasks.feeding import feed_escort
from coven_rush.bots.tasks.fetch_hat import fetch_hat
from coven_rush.bots.tasks.fight_besiegers import fight_at_siege, spend_drop
from coven_rush.bots.tasks.fight_headliner import fight_headliner, fight_urgent_headliner
from coven_rush.bots.tasks.legend_quests import calm_legend, do_quest
from coven_rush.bots.tasks.recruit_guards import (
    finish_posting,
    guard_next_stone,
    hurry_once_guarded,
)
from coven_rush.bots.tasks.relics import use_relic
from coven_rush.bots.tasks.siege_relief import guard_last_stone, relieve_siege
from coven_rush.rules.ley_line import seconds_to_wave

SKILL: Final = BotSkill(
    think_steps=4,
    reaction_s=0.2,
    aim_error=0.05,
    lead_fraction=0.6,
    throwing_gap_m=18.0,
    swerves=True,
    whim=0.1,
)
# The power that it keeps with it. It flies far, so it takes about what she can carry for free.
ESCORT_POWER: Final = 2.0
# The longest journey that it makes for a buff that gives no more letters.
QUEST_M: Final = 600.0
# With no longer than this to go, the next stone's guards come before an old siege's.
WAVE_NEAR_S: Final = 60.0


class Champion(TaskBot):
    """Does all that the skilled bot does, dodges better, and sees to legends and relics too."""

    def __init__(self, witch_id: int, seed: int) -> None:
        super().__init__(witch_id, seed, SKILL)

    def choose_task(self, context: BotContext) -> BotTask | None:
        wave_near = seconds_to_wave(context.game) <= WAVE_NEAR_S
        return (
            fight_urgent_headliner(context)
            or guard_last_stone(context)
            or finish_posting(context)
            or spend_drop(context)
            or fetch_hat(context, within=SIGHT_M)
            or win_next_stone(context, ESCORT_POWER)
            or fight_headliner(context)
            or (guard_next_stone(context) if wave_near else None)
            or relieve_siege(context)
            or calm_legend(context)
            or guard_next_stone(context)
            or fight_at_siege(context, posting=True)
            or feed_escort(context)
            or use_relic(context)
            or do_quest(context, QUEST_M)
            or win_later_stone(context, ESCORT_POWER)
            or fetch_hat(context)
            or hurry_once_guarded(context)
        )
