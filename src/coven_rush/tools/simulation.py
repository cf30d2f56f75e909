"""A whole night played by bots, with no window."""

import math
import traceback
from collections.abc import Iterator
from pathlib import Path

from coven_rush.content.user_error import UserError
from coven_rush.content.world.saved_bot_state import BotCheckpoint
from coven_rush.rules.clock import STEPS_PER_SECOND, steps_in
from coven_rush.rules.events import Event
from coven_rush.rules.ley_line import boot_fraction, countdown_fraction
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.rules.step import step
from coven_rush.session.session import Session, Stepper
from coven_rush.tools.bot_resuming import bots_for, make_checkpoint, resume_bots
from coven_rush.tools.sanity_checks import SanityChecker

BATCH_STEPS = 5 * STEPS_PER_SECOND
CHECK_STEPS = 293
"""Prime, or one that a favour throws back every few seconds would seem never to move."""
CHECKPOINT_STEPS = 5 * STEPS_PER_SECOND
"""The least gap between checkpoints. Without it the idle bot would make one at every step."""


class Simulation:
    """Runs until so many waves have landed, the clock reads so many minutes, or the night ends."""

    def __init__(
        self,
        game: Game,
        bot: str,
        waves: int | None = None,
        minutes: float | None = None,
        checkpoint: BotCheckpoint | None = None,
    ) -> None:
        """With a save's checkpoint, the same bots go on as if they had never stopped."""
        resumed = resume_bots(game, checkpoint) if checkpoint and checkpoint.bot == bot else None
        self.game, self.bots = resumed or (game, bots_for(game, bot))
        self.checkpoint = checkpoint if resumed else None
        self.last_wave = math.inf if waves is None else waves
        self.last_step = math.inf if minutes is None else steps_in(minutes * 60)
        self.faults: list[str] = []
        self._bot = bot
        self._checker = SanityChecker()
        self._checkpoint_due: float = math.inf

    def enable_checkpoints(self) -> None:
        """Call this before `run` if the night is to be saved."""
        self._checkpoint_due = self.game.steps

    @property
    def finished(self) -> bool:
        game = self.game
        stopped = game.waves >= self.last_wave or game.steps >= self.last_step
        return stopped or game.outcome is not Outcome.RUNNING or bool(self.faults)

    @property
    def fraction_done(self) -> float:
        """Progress from 0 to 1, towards whichever limit is nearest."""
        game = self.game
        # The Boot counts as one countdown, and so does the wait for dawn.
        countdowns = 1 + min(self.last_wave, game.tuning.dawn.last_wave + 1)
        done = boot_fraction(game) + game.waves + countdown_fraction(game)
        return min(1.0, max(done / countdowns, game.steps / max(1, self.last_step)))

    def run(self, stepper: Stepper = step) -> Iterator[list[Event]]:
        """Plays to the end, yielding the events of each few seconds."""
        session = Session(self.game, self.bots, stepper)
        while not self.finished:
            events: list[Event] = []
            try:
                self._run_batch(session, events)
            except UserError:
                raise
            except Exception as error:
                self.faults.append(describe_exception(error, self.game))
            yield events

    def _run_batch(self, session: Session, events: list[Event]) -> None:
        for _ in range(BATCH_STEPS):
            self._checkpoint_if_due()
            events += session.step()
            if self.finished or self.game.steps % CHECK_STEPS == 0:
                self.faults += self._checker.check(self.game)
            if self.finished:
                return

    def _checkpoint_if_due(self) -> None:
        game = self.game
        if game.steps >= self._checkpoint_due and all(bot.between_tasks(game) for bot in self.bots):
            self.checkpoint = make_checkpoint(game, self._bot, self.bots)
            self._checkpoint_due = game.steps + CHECKPOINT_STEPS


def describe_exception(error: Exception, game: Game) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(place.filename).name}:{place.lineno}"
    return f"step {game.steps}: {type(error).__name__} at {where}: {error}"
