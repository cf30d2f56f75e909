"""Steps a night and records it as it goes, so that a killed game leaves a file that plays."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from coven_rush.rules.clock import STEPS_PER_SECOND
from coven_rush.rules.events import Event
from coven_rush.rules.intent import Command, Intent, Retune
from coven_rush.rules.snapshot.game_snapshot import fingerprint_of
from coven_rush.rules.snapshot.intents import pack_intents
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.storage.atomic_files import with_retries, write_atomically
from coven_rush.storage.background_writer import WriteJob
from coven_rush.storage.folders import user_folder
from coven_rush.storage.locks import InUseError, PathLock, lock_fresh_path
from coven_rush.storage.nights.container_format import RECORDING, encode_block
from coven_rush.storage.nights.night_header import (
    Keyframe,
    StoredNightHeader,
    keyframe_of,
    tuning_changes,
)
from coven_rush.storage.nights.pruning import STEM, files_to_prune
from coven_rush.storage.nights.recording_format import (
    FINGERPRINT_STEPS,
    RecordingSegment,
    StoredCallItANight,
    StoredCommand,
    StoredRetune,
)

KEYFRAME_STEPS = 60 * STEPS_PER_SECOND
"""Steps between keyframes, besides those at waves. A seek plays through no more than this."""
SUFFIX = ".recording"


class PendingSegment(NamedTuple):
    """A segment that lacks its fingerprint. Hashing is slow, so it is left to the write job."""

    segment: RecordingSegment
    snapshot: bytes | None
    """None if the last step crashed."""

    def encode(self) -> bytes:
        digest = "" if self.snapshot is None else fingerprint_of(self.snapshot)
        return encode_block(replace(self.segment, fingerprint=digest))


class Recorder:
    def __init__(
        self,
        choose_path: Callable[[], Path],
        game: Game,
        header: StoredNightHeader,
        submit: Callable[[WriteJob], None],
    ) -> None:
        """`submit` is given each job of encoding and writing. It must run them in order.

        The first job calls `choose_path`, which may therefore wait for the disk.
        """
        self.path: Path | None = None
        """None until the file has been created."""
        self.mid_step = False
        """Stays true if a step raises, which leaves the game unfit to save."""
        self.keyframe: Keyframe | None = None
        """A keyframe of the game as it stands, if one was taken after the last step."""
        self._game = game
        self._submit = submit
        self._intents: list[Intent] = []
        self._commands: list[StoredCommand] = []
        self._writable = False
        self._step_before = game.steps
        first_segment = self._take_segment(with_keyframe=True)
        submit(partial(self._create_file, choose_path, header, first_segment))

    def step(
        self, game: Game, intents: Sequence[Intent], commands: Sequence[Command] = ()
    ) -> list[Event]:
        self._step_before, waves = game.steps, game.waves
        # Noted first, so that the recording of a crash has the step that brought it on.
        self._commands += [self._stored_command(command) for command in commands]
        self._intents += intents
        self.mid_step, self.keyframe = True, None
        events = step(game, intents, commands)
        self.mid_step = False
        if game.steps == self._step_before:
            # Before the opening spell is cast the clock stands still, and intents do nothing.
            self._intents.clear()
        elif game.waves != waves or game.steps % FINGERPRINT_STEPS == 0:
            self._write(with_keyframe=game.waves != waves or game.steps % KEYFRAME_STEPS == 0)
        return events

    def close(self) -> None:
        if self._intents:
            self._write(with_keyframe=True)

    def _write(self, *, with_keyframe: bool) -> None:
        self._submit(partial(self._append, self._take_segment(with_keyframe=with_keyframe)))

    def _take_segment(self, *, with_keyframe: bool) -> PendingSegment:
        game, intents, commands = self._game, pack_intents(self._intents), self._commands
        self._intents, self._commands = [], []
        if self.mid_step:
            crashed = RecordingSegment(self._step_before + 1, game.waves, intents, "", commands)
            return PendingSegment(crashed, snapshot=None)
        # Kept even if it is not recorded, so that a save in this step needs no second snapshot.
        self.keyframe = keyframe = keyframe_of(game)
        recorded = keyframe if with_keyframe else None
        segment = RecordingSegment(game.steps, game.waves, intents, "", commands, recorded)
        return PendingSegment(segment, keyframe.snapshot)

    def _stored_command(self, command: Command) -> StoredCommand:
        if isinstance(command, Retune):
            return StoredRetune(self._game.steps, tuning_changes(self._game, command.tuning))
        return StoredCallItANight(self._game.steps)

    def _create_file(
        self,
        choose_path: Callable[[], Path],
        header: StoredNightHeader,
        first_segment: PendingSegment,
    ) -> None:
        path = choose_path()
        write_atomically(path, RECORDING.header() + encode_block(header) + first_segment.encode())
        self.path, self._writable = path, True

    def _append(self, segment: PendingSegment) -> None:
        if self._writable and (path := self.path):
            # Nothing after a lost segment could be played, so one failure ends the recording.
            self._writable = False
            # Not "ab", which would make a file with no header if this one had been moved.
            with with_retries(lambda: path.open("r+b")) as file:
                file.seek(0, os.SEEK_END)
                file.write(segment.encode())
            self._writable = True


def recordings_folder() -> Path:
    return user_folder() / "recordings"


def lock_new_recording() -> PathLock:
    return lock_fresh_path(recordings_folder(), STEM, SUFFIX)


def prune_recordings() -> None:
    """Deletes the oldest recordings. One that is still being written is locked, and stays."""
    for path in files_to_prune(recordings_folder().glob(f"*{SUFFIX}")):
        with suppress(InUseError), PathLock(path):
            path.unlink(missing_ok=True)
