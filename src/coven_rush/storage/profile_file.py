"""The profile on disk: its latest copy, and the one before."""

import errno
import os
from collections.abc import Callable
from pathlib import Path

from coven_rush.content.tour.profile import Profile
from coven_rush.content.user_error import UserError
from coven_rush.storage.atomic_files import (
    check_not_read_only,
    fresh_path,
    remove_temporary_files,
    with_retries,
    write_atomically,
)
from coven_rush.storage.folders import user_folder
from coven_rush.storage.locks import PathLock
from coven_rush.storage.nights.container_format import (
    MEGABYTE,
    PROFILE,
    SIZES,
    DamagedFileError,
    NewerFormatError,
    damaged_error,
    encode_block,
    read_blocks,
    report_decode_errors,
)
from coven_rush.storage.nights.save_slots import Warn

LOCK_WAIT_S = 2.0
FROM_PREVIOUS = "Your progress is taken from the copy that was saved a little earlier."
NO_SOUND_COPY = "There is no sound copy of your progress, so the Tour starts again."


class ProfileFile:
    def __init__(self) -> None:
        self.latest = user_folder() / "tour.profile"
        self.previous = user_folder() / "tour-previous.profile"

    def read(self, warn: Warn) -> Profile:
        """The newest undamaged copy, or a new profile. It changes no file.

        Any other fault raises a UserError, since a file that cannot be read here may well be sound.
        """
        is_damaged = False
        for path in self._copies():
            try:
                profile = read_profile(path)
            except DamagedFileError as error:
                is_damaged = True
                warn(error.cause)
                continue
            if path == self.previous:
                warn(FROM_PREVIOUS)
            return profile
        if is_damaged:
            warn(NO_SOUND_COPY)
        return Profile()

    def update(self, change: Callable[[Profile], Profile], known: Profile, warn: Warn) -> Profile:
        """Changes the profile as it now is on disk, where another copy of the game may have been.

        `known` is what was last read or written. If the latest copy has since been lost, it may
        hold more than the previous one. Raises OSError or NewerFormatError, having lost nothing.
        """
        with PathLock(self.latest, timeout_s=LOCK_WAIT_S):
            sound = {path: self._read_or_set_aside(path, warn) for path in self._copies()}
            stored = sound.get(self.latest)
            changed = change(stored or max(known, sound.get(self.previous) or known, key=_extent))
            if changed != (stored or Profile()):
                self._write(changed, previous=stored)
            return changed

    def _copies(self) -> list[Path]:
        return list(filter(os.path.lexists, (self.latest, self.previous)))

    def _read_or_set_aside(self, path: Path, warn: Warn) -> Profile | None:
        try:
            return read_profile(path)
        except DamagedFileError:
            aside = fresh_path(path.parent, f"{path.stem}-damaged", path.suffix)
            with_retries(lambda: path.rename(aside))
            warn(f"The damaged {path.name} is kept as {aside.name}.")
            return None
        except NewerFormatError:
            raise
        except UserError as error:
            raise OSError(str(error).rstrip(".")) from error

    def _write(self, profile: Profile, previous: Profile | None) -> None:
        """The latest copy is whole at every moment, since each file is replaced in one move."""
        packed = encode_profile(profile)
        check_not_read_only(self.latest)
        for path in (self.latest, self.previous):
            remove_temporary_files(path)
        if previous:
            write_atomically(self.previous, encode_profile(previous))
        write_atomically(self.latest, packed)
        # The first write makes both, so that there is a copy to fall back on.
        if not self.previous.exists():
            write_atomically(self.previous, packed)


def _extent(profile: Profile) -> int:
    """Grows with play, so of two states of one profile it tells which is the later."""
    return len(profile.nights) + len(profile.prizes) + sum(profile.counters.values())


def encode_profile(profile: Profile) -> bytes:
    block = encode_block(profile)
    # It would be refused as damaged when it was next read.
    if SIZES.unpack_from(block)[1] > PROFILE.max_mb * MEGABYTE:
        raise OSError(errno.EFBIG, f"it would pass its limit of {PROFILE.max_mb} MB")
    return PROFILE.header() + block


def read_profile(path: Path) -> Profile:
    contents = read_blocks(path, PROFILE)
    if contents.read_error or not contents.blocks:
        raise damaged_error(path, PROFILE, contents.read_error or "it is cut short")
    if len(contents.blocks) > 1:
        raise damaged_error(path, PROFILE, "something has been added to its end")
    with report_decode_errors(path, PROFILE):
        return contents.blocks[0].decode(Profile)
