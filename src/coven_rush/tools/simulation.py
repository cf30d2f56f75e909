"""A whole night played by bots, with no window."""

import math
import traceback
from collections.abc import Iterator
from pathlib import Path

from coven_rush.content.errors import Mistake
from coven_rush.content.world.bot_checkpoints import Bookmark
from coven_rush.rules.clock import STEPS_PER_SECOND, steps_in
from coven_rush.rules.events import Event
from coven_rush.rules.ley_line import boot_share, countdown_share
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.rules.step import step
from coven_rush.session.session import Session, Stepper
from coven_rush.tools.bot_checkpoints import bookmark_of, bots_for, caught_up
from coven_rush.tools.sanity_checks import Watch

WATCH_STEPS = 5 * STEPS_PER_SECOND
BOOKMARK_STEPS = 5 * STEPS_PER_SECOND
"""At the least, from one to the next: the idle bot is always between errands."""


class Simulation:
    """Runs until so many waves have landed, the clock reads so many minutes, or the night ends."""

    def __init__(
        self,
        game: Game,
        bot: str,
        waves: int | None = None,
        minutes: float | None = None,
        bookmark: Bookmark | None = None,
    ) -> None:
        """With the bookmark of a save, the same bots go on as if they had never stopped."""
        resumed = caught_up(game, bookmark) if bookmark and bookmark.bot == bot else None
        self.game, self.bots = resumed or (game, bots_for(game, bot))
        self.bookmark = bookmark if resumed else None
        self.last_wave = math.inf if waves is None else waves
        self.last_step = math.inf if minutes is None else steps_in(minutes * 60)
        self.faults: list[str] = []
        self._bot = bot
        self._watch = Watch()
        self._bookmark_due: float = math.inf

    def keep_bookmarks(self) -> None:
        """For a night that is to be saved. Call it before `run`."""
        self._bookmark_due = self.game.steps

    @property
    def finished(self) -> bool:
        game = self.game
        stopped = game.waves >= self.last_wave or game.steps >= self.last_step
        return stopped or game.outcome is not Outcome.RUNNING or bool(self.faults)

    @property
    def share_done(self) -> float:
        """By whichever end is nearest, for a progress bar."""
        game = self.game
        # The Boot counts as one countdown, and so does the wait for dawn.
        countdowns = 1 + min(self.last_wave, game.tuning.dawn.last_wave + 1)
        done = boot_share(game) + game.waves + countdown_share(game)
        return min(1.0, max(done / countdowns, game.steps / max(1, self.last_step)))

    def run(self, stepper: Stepper = step) -> Iterator[list[Event]]:
        """Plays to the end, yielding the events of each few seconds."""
        session = Session(self.game, self.bots, stepper)
        while not self.finished:
            events: list[Event] = []
            try:
                self._play_a_while(session, events)
                self.faults += self._watch.faults_in(self.game)
            except Mistake:
                raise
            except Exception as error:
                self.faults.append(describe_exception(error, self.game))
            yield events

    def _play_a_while(self, session: Session, events: list[Event]) -> None:
        for _ in range(WATCH_STEPS):
            self._mark_the_place()
            events += session.step()
            if self.finished:
                return

    def _mark_the_place(self) -> None:
        game = self.game
        if game.steps >= self._bookmark_due and all(bot.between_errands(game) for bot in self.bots):
            self.bookmark = bookmark_of(game, self._bot, self.bots)
            self._bookmark_due = game.steps + BOOKMARK_STEPS


def describe_exception(error: Exception, game: Game) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(place.filename).name}:{place.lineno}"
    return f"step {game.steps}: {type(error).__name__} at {where}: {error}"
