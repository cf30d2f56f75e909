"""Where the night in play is saved: a slot that this copy of the game has to itself."""

from coven_rush.content.ui.saved_night_summary import SavedNight
from coven_rush.storage.locks import InUseError, PathLock
from coven_rush.storage.nights.save_format import Save
from coven_rush.storage.nights.save_slots import ResumedNight, SaveSlot, Warn, lock_new_slot

OPEN_ELSEWHERE = (
    "This night is open in another copy of the game, so from here it is saved as a second night."
)
UNWRITABLE = "This night's save cannot be changed ({cause}), so it is now saved as a second night."


class AutosaveSlot:
    """Saves to a new slot, unless it has resumed a night whose slot it can write to."""

    def __init__(self, warn: Warn) -> None:
        self.steps = 0
        """The night's clock in the latest save that is on disk."""
        self._warn = warn
        self._lock: PathLock | None = None

    def resume(self, night: SavedNight) -> ResumedNight | None:
        """Opens the night even if it is locked. Warns and returns None if it cannot be played."""
        slot = SaveSlot.for_file(night.file)
        try:
            self._lock = PathLock(slot.latest)
        except InUseError:
            self._warn(OPEN_ELSEWHERE)
        resumed = slot.resume(self._warn, locked=self._lock is not None)
        if resumed:
            self.steps = resumed.game.steps
        return resumed

    def write(self, save: Save) -> None:
        if self._lock is None:
            self._write_to_new_slot(save)
        else:
            try:
                SaveSlot.for_file(self._lock.path).write(save, self._warn)
            except OSError as error:
                # It may be this file alone that cannot be written, and not the disk.
                self._write_to_new_slot(save)
                self._warn(UNWRITABLE.format(cause=error.strerror or error))
        self.steps = save.summary.steps

    def _write_to_new_slot(self, save: Save) -> None:
        lock = lock_new_slot()
        try:
            SaveSlot.for_file(lock.path).write(save, self._warn)
        except OSError:
            lock.release()
            raise
        self.close()
        self._lock = lock

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None
