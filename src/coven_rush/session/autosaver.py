"""Keeps the player's nights: saves and records them as they go, and owns up to a crash."""

import platform
import traceback
from collections.abc import Callable, Sequence, Set
from contextlib import ExitStack, suppress
from functools import partial
from time import monotonic
from types import TracebackType
from typing import Self

from coven_rush.content.errors import Mistake
from coven_rush.content.ui.saved_nights import SavedNight
from coven_rush.rules.compiled_check import is_compiled
from coven_rush.rules.events import Event
from coven_rush.rules.intent import Command, Intent
from coven_rush.rules.state.game import Game
from coven_rush.session.session import Stepper
from coven_rush.storage import exports
from coven_rush.storage.locks import Lock
from coven_rush.storage.nights.autosave import Autosave
from coven_rush.storage.nights.background_writer import Scribe
from coven_rush.storage.nights.container_format import Damaged
from coven_rush.storage.nights.night_header import Still, stored_setting
from coven_rush.storage.nights.recorder import Recorder, lock_new_recording, prune_recordings
from coven_rush.storage.nights.save_slots import (
    Resumed,
    SaveSlot,
    delete_night,
    prune_finished_nights,
    saved_nights,
)
from coven_rush.storage.nights.saves import save_of
from coven_rush.system.stderr_messages import print_warning

AUTOSAVE_S = 20.0
"""A kill may lose 30 s at most, and a slow disk needs some of that."""
CRASH_STATUS = 1


class KeptNight:
    def __init__(
        self, game: Game, scribe: Scribe, autosave: Autosave | None, dreams_seen: Set[int]
    ) -> None:
        self.game = game
        self.recorder: Recorder | None = None
        """From its first step, so that a night that is never begun leaves nothing."""
        self._scribe, self._autosave = scribe, autosave
        self._dreams_seen = dreams_seen
        self._setting = stored_setting(game)
        self._saved_step, self._saved_s = game.steps, -AUTOSAVE_S
        self._locks = ExitStack()
        if autosave:
            self._locks.callback(autosave.close)

    def step(
        self, game: Game, intents: Sequence[Intent], commands: Sequence[Command] = ()
    ) -> list[Event]:
        self.recorder = self.recorder or self._start_recording()
        before = (game.waves, game.party_over)
        events = self.recorder.step(game, intents, commands)
        # By both clocks, since the game may run slower than the wall's, or catch up on it.
        unsaved_s = max(game.seconds_since(self._saved_step), monotonic() - self._saved_s)
        due = unsaved_s >= AUTOSAVE_S or (game.waves, game.party_over) != before
        if due and game.steps > self._saved_step:
            self._save(self.recorder.still)
        self._scribe.report()
        return events

    def close(self, *, saving: bool) -> None:
        with self._locks:
            if self.recorder:
                self.recorder.close()
                # Whether the last save reached the disk decides whether another is needed.
                self._scribe.report(waiting=True)
                if saving and not self.recorder.mid_step:
                    self._save(self.recorder.still)
                self._scribe.report(waiting=True)

    def _start_recording(self) -> Recorder:
        lock = self._locks.enter_context(lock_new_recording())
        write = partial(self._scribe.write, "recording")
        recorder = Recorder(lock.path, self.game, self._setting, write)
        write(partial(_prune, self._scribe.pass_on))
        return recorder

    def _save(self, still: Still | None) -> None:
        if self._autosave and self.game.steps > self._autosave.steps:
            self._saved_step, self._saved_s = self.game.steps, monotonic()
            save = save_of(self.game, self._setting, still=still, dreams_seen=self._dreams_seen)
            self._scribe.write("night", partial(self._autosave.write, save))


def _prune(warn: Callable[[str], None]) -> None:
    # What cannot be deleted now is only clutter, and is tried again with the next night.
    with suppress(OSError):
        prune_recordings()
        prune_finished_nights(warn)


class Keeper:
    """Play inside `with Keeper(warn) as keeper`, whose end saves the night or reports a crash."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._scribe = Scribe(warn)
        self._night: KeptNight | None = None
        self._resumed: tuple[Game, Autosave] | None = None
        """A night that has been opened, and has not yet been handed to `stepper_for`."""

    def saved_nights(self) -> list[SavedNight]:
        """Newest first. The player is told of any that cannot be read."""
        self._scribe.report(waiting=True)
        return saved_nights(self._report_unreadable)

    def resume(self, night: SavedNight) -> Resumed | None:
        """None, and a warning, if the saved night turns out to be of no use."""
        self.leave_night()
        autosave = Autosave(self._scribe.pass_on)
        resumed = autosave.resume(night)
        self._scribe.report()
        if resumed:
            self._resumed = resumed.game, autosave
        else:
            autosave.close()
        return resumed

    def delete(self, night: SavedNight) -> bool:
        """Says whether it is gone."""
        try:
            delete_night(night, self._warn)
        except OSError as error:
            self._warn(f"The night could not be deleted ({error.strerror or error}).")
        except Mistake as mistake:
            self._warn(f"{mistake} It is left alone.")
        else:
            return True
        return False

    def stepper_for(
        self, game: Game, *, hers: bool = True, dreams_seen: Set[int] = frozenset()
    ) -> Stepper:
        """Leaves any other night for this one. One that is not `hers` is only recorded."""
        autosave = Autosave(self._scribe.pass_on) if hers else None
        if self._resumed and self._resumed[0] is game:
            (_, autosave), self._resumed = self._resumed, None
        self.leave_night()
        self._night = KeptNight(game, self._scribe, autosave, dreams_seen)
        return self._night.step

    def leave_night(self, *, saving: bool = True) -> None:
        night, self._night = self._night, None
        if night:
            night.close(saving=saving)
        if self._resumed:
            (_, autosave), self._resumed = self._resumed, None
            autosave.close()

    def _report_unreadable(self, slot: SaveSlot, mistake: Mistake) -> None:
        if not isinstance(mistake, Damaged):
            self._warn(f"{mistake} It is left alone.")
            return
        try:
            with Lock(slot.latest):
                slot.set_aside_damaged(self._warn)
        except (OSError, Mistake):
            self._warn(mistake.cause)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        night = self._night
        crash = error if isinstance(error, Exception) and not isinstance(error, Mistake) else None
        try:
            # A save of the very moment of a crash might bring it on again at every Continue.
            self.leave_night(saving=crash is None)
            self._scribe.close()
        finally:
            if crash:
                _own_up(crash, night)
                raise SystemExit(CRASH_STATUS) from crash


def _own_up(crash: Exception, night: KeptNight | None) -> None:
    trace = "".join(traceback.format_exception(crash))
    log: dict[str, object] = {
        "python": platform.python_version(),
        "system": platform.platform(),
        "compiled": is_compiled(),
        "traceback": trace.splitlines(),
    }
    lines = [f"The game has crashed ({type(crash).__name__}: {crash})."]
    if night and night.recorder and night.recorder.written:
        recording = night.recorder.path
        log |= {"seed": night.game.island.seed, "step": night.game.steps}
        log |= {"recording": str(recording)}
        lines.append(f"The recording is in {recording}")
    try:
        lines.append(f"The log is in {exports.keep_log('crash', log)}")
    except OSError as error:
        lines.append(f"The log could not be saved ({error.strerror or error}):\n{trace}")
    for line in lines:
        print_warning(line)
