"""Runs one night: asks each witch's source for an intent, and steps the rules at a fixed rate."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from coven_rush.audio.beat_clock import BeatClock
from coven_rush.rules.events import Event
from coven_rush.rules.intent import Command, Intent
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.session.fixed_timestep import MAX_FRAME_S, FixedTimestep

Stepper = Callable[[Game, Sequence[Intent], Sequence[Command]], list[Event]]
"""The rules' `step`, or something that wraps it, such as a recorder."""


class IntentSource(Protocol):
    """Whatever flies one witch: a player's devices or a bot."""

    def intent(self, game: Game) -> Intent | None:
        """The intent for the next step. None means "not yet", and the whole night waits."""


class SessionUpdate(NamedTuple):
    """The result of updating a session for one frame."""

    events: list[Event]
    elapsed_s: float
    """The time to animate by: less after a stall or at a slow speed, and none while it waits."""
    frame_s: float
    """The player's own time, by which a menu moves."""


class Session:
    def __init__(
        self, game: Game, sources: Sequence[IntentSource], stepper: Stepper = step
    ) -> None:
        """The sources are in the order of `game.witches`."""
        if len(sources) != len(game.witches):
            raise ValueError(f"{len(game.witches)} witches, but {len(sources)} intent sources.")
        self.game = game
        self.beat_clock = BeatClock()
        self.seconds = 0.0
        """The time that has been shown. Unlike the game's, it moves between steps."""
        self.waiting = False
        """Whether the night is standing still for a source that is not ready."""
        self._sources, self._stepper = sources, stepper
        self._timestep = FixedTimestep()
        self._intents: list[Intent] = []
        """The next step's intents so far, kept while a later source is not ready."""
        self._commands: list[Command] = []

    @property
    def interpolation(self) -> float:
        """How far the time shown lies from the step before to the latest one, from 0 to 1."""
        return self._timestep.interpolation

    def is_flown_by(self, source: IntentSource) -> bool:
        return source in self._sources

    def send(self, command: Command) -> None:
        """The command takes effect in the next step, and is recorded with it."""
        self._commands.append(command)

    def update(self, elapsed_s: float, speed: float = 1.0) -> SessionUpdate:
        """Takes the steps that are due in this frame. Time spent waiting for a source is lost."""
        self.beat_clock.update(elapsed_s)
        frame_s = min(elapsed_s, MAX_FRAME_S)
        stands_still = self.waiting
        events: list[Event] = []
        for _ in range(self._timestep.steps_due(frame_s * speed)):
            events += self.step()
            stands_still &= self.waiting
        if self.waiting:
            self._timestep.hold()
        shown_s = 0.0 if stands_still else frame_s * speed
        self.seconds += shown_s
        return SessionUpdate(events, shown_s, frame_s)

    def step(self) -> list[Event]:
        """Takes one step now, unless a source is not ready."""
        for source in self._sources[len(self._intents) :]:
            intent = source.intent(self.game)
            self.waiting = intent is None
            if intent is None:
                return []
            self._intents.append(intent)
        intents, self._intents = self._intents, []
        commands, self._commands = self._commands, []
        return self._stepper(self.game, intents, commands)
