"""Saves changes to the profile on another thread, so that no frame waits for the disk."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from threading import Lock
from time import monotonic

from coven_rush.content.tour.profile import Profile
from coven_rush.content.user_error import UserError
from coven_rush.storage.background_writer import BackgroundWriter
from coven_rush.storage.nights.container_format import NewerFormatError
from coven_rush.storage.profile_file import ProfileFile
from coven_rush.storage.profile_store import ProfileChange, ProfileStore

RETRY_S = 10.0
NEWER_REASON = "Nothing is kept: your profile is from a newer release"
FAILED_REASON = "Your progress could not be saved yet"


class ProfileSaver(ProfileStore):
    def __init__(self, warn: Callable[[str], None]) -> None:
        super().__init__()
        self._file = ProfileFile()
        self._writer = BackgroundWriter(warn)
        self._unwritten: list[ProfileChange] = []
        self._changing = Lock()
        """Guards `profile` and the unwritten changes, and is never held while the disk is used."""
        self._writing = Lock()
        self._retry_at_s = inf
        self._may_write = True
        faults: list[str] = []
        try:
            self.profile = self._file.read(faults.append)
        except NewerFormatError as error:
            self._stop_writing(error)
        except UserError as error:
            faults.append(f"{error} It is left alone, and will be tried again.")
        self._written = self.profile
        if faults:
            warn(" ".join(faults))
            # Even a write that changes nothing sets damaged copies aside, and restores the latest.
            self._queue(lambda profile: profile)

    @property
    def is_retrying(self) -> bool:
        return self.unsaved_reason == FAILED_REASON

    def update(self, change: ProfileChange) -> None:
        with self._changing:
            changed = change(self.profile)
            if changed != self.profile:
                self.profile = changed
                self._queue(change)

    def flush(self) -> None:
        """Any thread may call it. Changes that come faster than the disk share one write."""
        with self._writing:
            with self._changing:
                changes = list(self._unwritten)
            if changes and self._may_write:
                self._write(changes)

    def poll(self) -> None:
        """Call it once a frame. It gives any warnings, and tries a failed write again."""
        if monotonic() >= self._retry_at_s:
            self._retry_at_s = inf
            self._writer.write("profile", self.flush)
        self._writer.report_errors()

    def close(self) -> None:
        """Waits for every change, and tries once more any that failed."""
        self._writer.write("profile", self.flush)
        self._writer.close()

    def _queue(self, change: ProfileChange) -> None:
        if self._may_write:
            self._unwritten.append(change)
            self._writer.write("profile", self.flush)

    def _write(self, changes: list[ProfileChange]) -> None:
        warn = self._writer.queue_warning
        try:
            self._written = self._file.update(partial(_apply, changes), self._written, warn)
        except NewerFormatError as error:
            self._stop_writing(error)
        except OSError as error:
            if not self.unsaved_reason:
                cause = error.strerror or error
                warn(f"Your progress could not be saved ({cause}). The game will keep trying.")
            self.unsaved_reason, self._retry_at_s = FAILED_REASON, monotonic() + RETRY_S
        else:
            self.unsaved_reason = ""
            with self._changing:
                del self._unwritten[: len(changes)]
                # It differs only if another copy of the game has written meanwhile.
                if (merged := _apply(self._unwritten, self._written)) != self.profile:
                    self.profile = merged

    def _stop_writing(self, error: NewerFormatError) -> None:
        self._may_write, self.unsaved_reason = False, NEWER_REASON
        self._writer.queue_warning(f"{error} It is left alone, and nothing that you win is kept.")


def _apply(changes: Sequence[ProfileChange], profile: Profile) -> Profile:
    for change in changes:
        profile = change(profile)
    return profile
