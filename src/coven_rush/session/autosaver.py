"""Saves, records and credits the night in play, and lists, opens and deletes saved nights."""

from collections.abc import Callable, Sequence, Set
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from time import monotonic
from types import TracebackType
from typing import TYPE_CHECKING, Self

from coven_rush.content.tour.night_credit import NightCredit
from coven_rush.content.ui.saved_night_summary import SavedNight
from coven_rush.content.user_error import UserError
from coven_rush.rules.events import Event
from coven_rush.rules.intent import Command, Intent
from coven_rush.rules.state.game import Game
from coven_rush.session.crash_report import CRASH_EXIT_CODE, RecordingPosition, report_crash
from coven_rush.session.session import Stepper
from coven_rush.storage.background_writer import BackgroundWriter
from coven_rush.storage.locks import PathLock
from coven_rush.storage.nights.autosave_slot import AutosaveSlot
from coven_rush.storage.nights.container_format import DamagedFileError
from coven_rush.storage.nights.night_header import Keyframe, stored_header
from coven_rush.storage.nights.recorder import Recorder, lock_new_recording, prune_recordings
from coven_rush.storage.nights.save_format import Save, make_save
from coven_rush.storage.nights.save_slots import (
    ResumedNight,
    SaveSlot,
    delete_night,
    prune_finished_nights,
    saved_nights,
)
from coven_rush.storage.profile_store import ProfileStore

if TYPE_CHECKING:
    from coven_rush.session.tally_keeper import TallyKeeper

AUTOSAVE_S = 20.0
"""Killing the game may lose at most 30 s of play, and a slow disk needs some of that margin."""
PLAYED_BY_A_BOT = "A night that a bot plays earns nothing"


class RecordedNight:
    """Wraps the rules' `step`, to record every step and to save the night now and then."""

    def __init__(
        self,
        game: Game,
        writer: BackgroundWriter,
        autosave: AutosaveSlot | None,
        dreams_seen: Set[int],
        keeper: "TallyKeeper | None",
    ) -> None:
        self.game, self.keeper = game, keeper
        self.recorder: Recorder | None = None
        """Made at the first step, so that a night that is never begun leaves no file."""
        self._writer, self._autosave = writer, autosave
        self._dreams_seen = dreams_seen
        self._header = stored_header(game)
        self._saved_step, self._saved_s = game.steps, -AUTOSAVE_S
        self._locks = ExitStack()
        if autosave:
            self._locks.callback(autosave.close)

    def step(
        self, game: Game, intents: Sequence[Intent], commands: Sequence[Command] = ()
    ) -> list[Event]:
        self.recorder = self.recorder or self._start_recording()
        before = (game.waves, game.outcome, game.party_over)
        events = self.recorder.step(game, intents, commands)
        if self.keeper:
            self.keeper.update(events)
        # Game time or real time, since the game may run slower than real time, or catch up.
        unsaved_s = max(game.seconds_since(self._saved_step), monotonic() - self._saved_s)
        due = unsaved_s >= AUTOSAVE_S or (game.waves, game.outcome, game.party_over) != before
        if due and game.steps > self._saved_step:
            self._save(self.recorder.keyframe)
        self._writer.report_errors()
        return events

    def close(self, *, save: bool) -> None:
        with self._locks:
            if self.recorder:
                self.recorder.close()
                # Whether the last save reached the disk decides whether another is needed.
                self._writer.report_errors(wait=True)
                if save and not self.recorder.mid_step:
                    self._save(self.recorder.keyframe)
                self._writer.report_errors(wait=True)

    def recording_position(self) -> RecordingPosition | None:
        """None if no recording has been written."""
        if self.recorder and self.recorder.path:
            return RecordingPosition(self.recorder.path, self.game.island.seed, self.game.steps)
        return None

    def _start_recording(self) -> Recorder:
        write = partial(self._writer.write, "recording")
        recorder = Recorder(self._lock_recording, self.game, self._header, write)
        write(partial(_prune, self._writer.queue_warning))
        return recorder

    def _lock_recording(self) -> Path:
        """Runs on the writer's thread, which `close` waits for before it releases the locks."""
        return self._locks.enter_context(lock_new_recording()).path

    def _save(self, keyframe: Keyframe | None) -> None:
        if self._autosave and self.keeper and self.game.steps > self._autosave.steps:
            self._saved_step, self._saved_s = self.game.steps, monotonic()
            save = make_save(
                self.game,
                self._header,
                keyframe=keyframe,
                dreams_seen=self._dreams_seen,
                tally=self.keeper.tally(),
            )
            self.keeper.credit()
            self._writer.write("night", partial(_write, save, self._autosave, self.keeper.profiles))


def _write(save: Save, autosave: AutosaveSlot, profiles: ProfileStore) -> None:
    """A finished night is never opened again, so it is one only once the profile has its credit."""
    profiles.flush()
    autosave.write(save.listed_as_unfinished() if profiles.is_retrying else save)


def _prune(warn: Callable[[str], None]) -> None:
    # What cannot be deleted now is only clutter, and is tried again with the next night.
    with suppress(OSError):
        prune_recordings()
        prune_finished_nights(warn)


class Autosaver:
    """Play inside `with Autosaver(warn)`. Leaving the block saves the night or reports a crash."""

    def __init__(self, warn: Callable[[str], None], profiles: ProfileStore | None = None) -> None:
        self._warn, self._profiles = warn, profiles or ProfileStore()
        self._writer = BackgroundWriter(warn)
        self._night: RecordedNight | None = None
        self._resumed: tuple[ResumedNight, AutosaveSlot] | None = None
        """A night that has been opened, and has not yet been handed to `begin_night`."""

    def saved_nights(self) -> list[SavedNight]:
        """Newest first. The player is told of any that cannot be read."""
        self._writer.report_errors(wait=True)
        return saved_nights(self._report_unreadable)

    def resume(self, night: SavedNight) -> ResumedNight | None:
        """Opens a saved night. If that fails, it warns the player and returns None."""
        self.leave_night()
        autosave = AutosaveSlot(self._writer.queue_warning)
        resumed = autosave.resume(night)
        self._writer.report_errors()
        if resumed:
            self._resumed = resumed, autosave
        else:
            autosave.close()
        return resumed

    def delete(self, night: SavedNight) -> bool:
        """Returns whether the night was deleted. If not, the player is told why."""
        try:
            delete_night(night, self._warn)
        except OSError as error:
            self._warn(f"The night could not be deleted ({error.strerror or error}).")
        except UserError as user_error:
            self._warn(f"{user_error} It is left alone.")
        else:
            return True
        return False

    def begin_night(
        self, game: Game, *, is_human: bool = True, dreams_seen: Set[int] = frozenset()
    ) -> Stepper:
        """Closes any other night, and returns this one's stepper. A bot's night is never saved."""
        # Imported here, so that the bedroom does not wait for it.
        from coven_rush.session.tally_keeper import TallyKeeper, new_tally, tally_after_bots

        autosave = AutosaveSlot(self._writer.queue_warning) if is_human else None
        tally = new_tally()
        if self._resumed and self._resumed[0].game is game:
            (resumed, autosave), self._resumed = self._resumed, None
            tally = resumed.tally or tally_after_bots(game)
        self.leave_night()
        keeper = TallyKeeper(game, tally, self._profiles) if is_human else None
        if keeper:
            # The profile may have failed to be written when this night was saved.
            keeper.credit()
        self._night = RecordedNight(game, self._writer, autosave, dreams_seen, keeper)
        return self._night.step

    def night_credit(self) -> NightCredit:
        """Credits the night in play as it stands, and says all that it has won."""
        if self._night and self._night.keeper:
            return self._night.keeper.credit()
        return NightCredit(reason=PLAYED_BY_A_BOT)

    def leave_night(self, *, save: bool = True) -> None:
        night, self._night = self._night, None
        if night:
            night.close(save=save)
        if self._resumed:
            (_, autosave), self._resumed = self._resumed, None
            autosave.close()

    def _report_unreadable(self, slot: SaveSlot, user_error: UserError) -> None:
        if not isinstance(user_error, DamagedFileError):
            self._warn(f"{user_error} It is left alone.")
            return
        try:
            with PathLock(slot.latest):
                slot.quarantine_damaged(self._warn)
        except (OSError, UserError):
            self._warn(user_error.cause)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        night = self._night
        crash = error if isinstance(error, Exception) and not isinstance(error, UserError) else None
        try:
            # A save of the very moment of a crash might crash again at every Continue.
            self.leave_night(save=crash is None)
            self._writer.close()
        finally:
            if crash:
                report_crash(crash, night.recording_position() if night else None)
                raise SystemExit(CRASH_EXIT_CODE) from crash
