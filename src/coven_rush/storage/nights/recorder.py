"""Steps a night and writes it down as it goes, so that a kill leaves a file that plays."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from coven_rush.rules.clock import STEPS_PER_SECOND
from coven_rush.rules.events import Event
from coven_rush.rules.intent import Command, Intent, Retune
from coven_rush.rules.snapshot.intents import pack_intents
from coven_rush.rules.snapshot.whole import fingerprint, fingerprint_of
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.storage.atomic_files import retrying, write_whole
from coven_rush.storage.folders import players_folder
from coven_rush.storage.locks import InUseError, Lock, lock_fresh_path
from coven_rush.storage.nights.background_writer import Chore
from coven_rush.storage.nights.container_format import RECORDING, block_of
from coven_rush.storage.nights.night_header import Still, StoredSetting, retuning, still_of
from coven_rush.storage.nights.pruning import STEM, surplus
from coven_rush.storage.nights.recordings import (
    FINGERPRINT_STEPS,
    StoredCallItANight,
    StoredCommand,
    StoredRetune,
    Stretch,
)

STILL_STEPS = 60 * STEPS_PER_SECOND
"""Besides those at waves, so that a seek never has more than this to play through."""
SUFFIX = ".recording"


class Recorder:
    def __init__(
        self, path: Path, game: Game, setting: StoredSetting, hand_over: Callable[[Chore], None]
    ) -> None:
        """`hand_over` is given all the packing and writing, to do in order, now or later."""
        self.path = path
        self.mid_step = False
        """Stays true if a step breaks, which leaves the game unfit to save."""
        self.written = False
        """Whether the file has been begun."""
        self.still: Still | None = None
        """Of the game as it stands, if one was taken after the last step."""
        self._game = game
        self._hand_over = hand_over
        self._intents: list[Intent] = []
        self._commands: list[StoredCommand] = []
        self._writable = False
        self._step_before = game.steps
        hand_over(partial(self._begin, setting, self._stretch(with_still=True)))

    def step(
        self, game: Game, intents: Sequence[Intent], commands: Sequence[Command] = ()
    ) -> list[Event]:
        self._step_before, waves = game.steps, game.waves
        # Noted first, so that the recording of a crash has the step that brought it on.
        self._commands += [self._stored(command) for command in commands]
        self._intents += intents
        self.mid_step, self.still = True, None
        events = step(game, intents, commands)
        self.mid_step = False
        if game.steps == self._step_before:
            # Before the cast the clock stands still, and nothing that she does counts.
            self._intents.clear()
        elif game.waves != waves or game.steps % FINGERPRINT_STEPS == 0:
            self._write(with_still=game.waves != waves or game.steps % STILL_STEPS == 0)
        return events

    def close(self) -> None:
        if self._intents:
            self._write(with_still=True)

    def _write(self, *, with_still: bool) -> None:
        self._hand_over(partial(self._append, self._stretch(with_still=with_still)))

    def _stretch(self, *, with_still: bool) -> Stretch:
        game, intents, commands = self._game, pack_intents(self._intents), self._commands
        self._intents, self._commands = [], []
        if self.mid_step:
            return Stretch(self._step_before + 1, game.waves, intents, "", commands)
        if not with_still:
            return Stretch(game.steps, game.waves, intents, fingerprint(game), commands)
        self.still = still = still_of(game)
        digest = fingerprint_of(still.snapshot)
        return Stretch(game.steps, game.waves, intents, digest, commands, still)

    def _stored(self, command: Command) -> StoredCommand:
        if isinstance(command, Retune):
            return StoredRetune(self._game.steps, retuning(self._game, command.tuning))
        return StoredCallItANight(self._game.steps)

    def _begin(self, setting: StoredSetting, opening: Stretch) -> None:
        write_whole(self.path, RECORDING.heading() + block_of(setting) + block_of(opening))
        self.written = self._writable = True

    def _append(self, stretch: Stretch) -> None:
        if self._writable:
            # Nothing after a lost stretch could be played, so one failure ends the recording.
            self._writable = False
            # Not "ab", which would make a file with no heading if this one had been moved.
            with retrying(lambda: self.path.open("r+b")) as file:
                file.seek(0, os.SEEK_END)
                file.write(block_of(stretch))
            self._writable = True


def recordings_folder() -> Path:
    return players_folder() / "recordings"


def lock_new_recording() -> Lock:
    return lock_fresh_path(recordings_folder(), STEM, SUFFIX)


def prune_recordings() -> None:
    """One that any copy of the game is still writing is locked, and stays."""
    for path in surplus(recordings_folder().glob(f"*{SUFFIX}")):
        with suppress(InUseError), Lock(path):
            path.unlink(missing_ok=True)
