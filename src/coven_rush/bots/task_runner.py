"""The base class of the bots that run one task at a time, and dodge and drop meanwhile."""

from abc import abstractmethod
from typing import Final

from coven_rush.bots.bot import Bot
from coven_rush.bots.bot_context import BotContext, BotSkill, BotTask
from coven_rush.bots.dodging import dodge
from coven_rush.bots.dropping import drop_on_besiegers, win_back_step
from coven_rush.bots.favour_choice import choose_favour
from coven_rush.bots.tasks.waiting import end_first_wait, hover
from coven_rush.content.world.saved_bot_state import BotStateRecord
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.night.first_night import first_wave_waits
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase

# The bot drops a task that has taken this long.
TASK_TIMEOUT_S: Final = 90.0


class TaskBot(Bot):
    """A bot that chooses a new task when one is done, when a wave lands and after a knockout."""

    def __init__(self, witch_id: int, seed: int, skill: BotSkill) -> None:
        super().__init__(witch_id, seed)
        self._skill = skill
        self._context: BotContext | None = None
        self._task: BotTask | None = None
        self._chosen_at = 0
        self._chosen_in_wave = 0

    @abstractmethod
    def choose_task(self, context: BotContext) -> BotTask | None:
        """The most pressing task, if there is any."""

    def intent(self, game: Game) -> Intent:
        witch = game.witches[self.witch_id]
        if witch.phase is Phase.WAITING:
            return Intent(buttons=Button.CAST)
        if self._context is None:
            self._context = BotContext(game, witch, self._skill, self.rng)
        if game.steps % self._skill.think_steps == 0:
            self._think(self._context)
        return self._context.controller.intent()

    def between_tasks(self, game: Game) -> bool:
        thinking = game.steps % self._skill.think_steps == 0
        return self._context is None or (
            thinking and (self._task is None or self._task_expired(self._context))
        )

    def save_state(self) -> BotStateRecord:
        return super().save_state() if self._context is None else self._context.save_state()

    def load_state(self, game: Game, state: BotStateRecord) -> None:
        self._context = BotContext(game, game.witches[self.witch_id], self._skill, self.rng)
        self._context.load_state(state)

    def _think(self, context: BotContext) -> None:
        context.controller.release_all()
        if context.witch.phase is Phase.CASTING or context.witch.phase is Phase.KNOCKED_OUT:
            self._task = None
            return
        context.perception.update()
        context.memory.update(context.perception)
        choose_favour(context)
        if not win_back_step(context) and (self._task_expired(context) or not self._step_task()):
            self._start_next_task(context)
            self._step_task()
        if first_wave_waits(context.game):
            end_first_wait(context)
        drop_on_besiegers(context)
        dodge(context)

    def _task_expired(self, context: BotContext) -> bool:
        overdue = context.game.seconds_since(self._chosen_at) > TASK_TIMEOUT_S
        return overdue or _waves_noticed(context) != self._chosen_in_wave

    def _step_task(self) -> bool:
        """Runs the task to its next yield. False if it is done."""
        return self._task is not None and next(self._task, False) is None

    def _start_next_task(self, context: BotContext) -> None:
        game = context.game
        self._chosen_at, self._chosen_in_wave = game.steps, _waves_noticed(context)
        self._task = (None if game.party_over else self.choose_task(context)) or hover(context)


def _waves_noticed(context: BotContext) -> int:
    return context.game.waves - (0 if context.reactions.noticed_wave() else 1)
