"""A bot for drills, which has one thing to do."""

from collections.abc import Callable

from coven_rush.bots.bot_context import BotContext, BotSkill, BotTask
from coven_rush.bots.strategies.skilled import SKILL
from coven_rush.bots.task_runner import TaskBot


class OneTaskBot(TaskBot):
    """Flies the first witch. It aims, dodges and drops as well as its skill allows."""

    def __init__(
        self, seed: int, task: Callable[[BotContext], BotTask | None], skill: BotSkill = SKILL
    ) -> None:
        super().__init__(0, seed, skill)
        self._only_task = task

    def choose_task(self, context: BotContext) -> BotTask | None:
        return self._only_task(context)
