"""The player's saved nights. Each has a slot of its own: its latest save, and the one before."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from os.path import isfile
from pathlib import Path
from typing import NamedTuple, Self

from coven_rush.content.tour.night_tally import NightTally
from coven_rush.content.ui.saved_night_summary import SavedNight
from coven_rush.content.user_error import UserError
from coven_rush.rules.clock import seconds_in
from coven_rush.rules.state.game import Game
from coven_rush.storage.atomic_files import (
    fresh_path,
    remove_temporary_files,
    with_retries,
    write_atomically,
)
from coven_rush.storage.folders import user_folder
from coven_rush.storage.locks import InUseError, PathLock, lock_fresh_path
from coven_rush.storage.nights.container_format import DamagedFileError
from coven_rush.storage.nights.night_header import check_art_installed
from coven_rush.storage.nights.pruning import STEM, files_to_prune, newest_first
from coven_rush.storage.nights.save_format import Save, SaveSummary, read_summary, unpack_save

SUFFIX = ".save"
PREVIOUS = "-previous"

Warn = Callable[[str], None]


class ResumedNight(NamedTuple):
    game: Game
    dreams_seen: tuple[int, ...]
    tally: NightTally | None


class SaveSlot(NamedTuple):
    """A night's two files. Only the holder of the lock on `latest` may change them."""

    latest: Path
    previous: Path

    @classmethod
    def for_file(cls, file: Path) -> Self:
        """`file` may be the slot's latest copy or its previous one."""
        name = file.stem.removesuffix(PREVIOUS) or file.stem
        return cls(file.with_stem(name), file.with_stem(name + PREVIOUS))

    def copies(self) -> list[Path]:
        # `Path.is_file` raises on a name that is too long, or a link to a forbidden place.
        return list(filter(isfile, self))

    def describe(self) -> SavedNight:
        """Describes the newest undamaged copy. If both are damaged, raises the newest's error."""
        first, *others = self.copies() or [self.latest]
        try:
            return _describe_save(first)
        except DamagedFileError:
            for path in others:
                with suppress(DamagedFileError):
                    return _describe_save(path)
            raise

    def resume(self, warn: Warn, *, locked: bool) -> ResumedNight | None:
        """Opens the latest copy, or the previous one if the latest is damaged.

        No other error falls back, since a save that cannot be opened here may well be sound.
        """
        for number, path in enumerate(self.copies() or [self.latest]):
            try:
                resumed = _open_playable(path)
            except DamagedFileError as error:
                warn(_quarantine(path, error) if locked else error.cause)
                continue
            except UserError as error:
                warn(str(error))
                return None
            if number > 0:
                warn("The night goes on from the copy that was saved a little earlier.")
            return resumed
        return None

    def write(self, save: Save, warn: Warn) -> None:
        """The latest copy is whole at every moment, since each file is replaced in one move."""
        packed = save.encode()
        for path in self.copies():
            remove_temporary_files(path)
            _move_if_unrelated(path, save.summary, warn)
        if self.latest.exists():
            write_atomically(self.previous, with_retries(self.latest.read_bytes))
        write_atomically(self.latest, packed)

    def quarantine_damaged(self, warn: Warn) -> None:
        for path in self.copies():
            try:
                read_summary(path)
            except DamagedFileError as error:
                warn(_quarantine(path, error))

    def delete(self, warn: Warn) -> None:
        # Someone may have copied another night's save over the latest.
        if len(self.copies()) > 1:
            with suppress(DamagedFileError):
                _move_if_unrelated(self.previous, read_summary(self.latest), warn)
        # The older first, so that a failure half way does not put the night back in time.
        for path in reversed(self.copies()):
            remove_temporary_files(path)
            with_retries(path.unlink)


def saves_folder() -> Path:
    return user_folder() / "saves"


def saved_nights(on_error: Callable[[SaveSlot, UserError], None]) -> list[SavedNight]:
    """Lists the saved nights, newest first, whatever their names. It changes nothing on disk."""
    files = (path for path in saves_folder().glob("[!.]*") if path.suffix.lower() == SUFFIX)
    slots = set(map(SaveSlot.for_file, files))
    nights: dict[Path, SavedNight] = {}
    for slot in sorted(slots):
        try:
            night = slot.describe()
        except UserError as error:
            on_error(slot, error)
        else:
            nights[night.file] = night
    return [nights[file] for file in newest_first(nights)]


def lock_new_slot() -> PathLock:
    return lock_fresh_path(saves_folder(), STEM, SUFFIX)


def delete_night(night: SavedNight, warn: Warn) -> None:
    """Raises `InUseError` if another copy of the game is playing it."""
    slot = SaveSlot.for_file(night.file)
    with PathLock(slot.latest):
        slot.delete(warn)


def prune_finished_nights(warn: Warn) -> None:
    """Deletes the oldest nights whose party is over, and never one that could go on."""
    nights = saved_nights(on_error=lambda slot, error: None)
    finished = {night.file: night for night in nights if night.party_over}
    for file in files_to_prune(finished):
        with suppress(InUseError, UserError):
            delete_night(finished[file], warn)


def _describe_save(path: Path) -> SavedNight:
    summary = read_summary(path)
    try:
        # By way of UTC, since Windows has no local time for a file that is dated 1970.
        saved_at = datetime.fromtimestamp(max(0, path.stat().st_mtime), UTC).astimezone()
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror}).") from error
    return SavedNight(
        file=path,
        seed=summary.seed,
        waves=summary.waves,
        seconds=seconds_in(summary.steps),
        saved_at=saved_at,
        party_over=summary.party_over,
        island=summary.island,
    )


def _open_playable(path: Path) -> ResumedNight:
    game, progress = unpack_save(path)
    check_art_installed(game, path)
    if len(game.witches) > 1:
        raise UserError(f"{path}: this night has several witches. Use `sim --resume` on it.")
    return ResumedNight(game, progress.dreams_seen, progress.tally)


def _move_if_unrelated(path: Path, later: SaveSummary, warn: Warn) -> None:
    """Moves a save to a new slot, unless it is an earlier state of the night in `later`."""
    try:
        found = read_summary(path)
        if (found.seed, found.island) == (later.seed, later.island) and found.steps <= later.steps:
            return
    except DamagedFileError as error:
        warn(_quarantine(path, error))
        return
    except UserError:
        pass
    with lock_new_slot() as lock:
        with_retries(lambda: path.rename(lock.path))


def _quarantine(path: Path, error: DamagedFileError) -> str:
    """Moves a damaged save into the `damaged` folder, and returns what to tell the player."""
    aside = fresh_path(path.parent / "damaged", path.stem, SUFFIX)
    try:
        aside.parent.mkdir(exist_ok=True)
        with_retries(lambda: path.rename(aside))
    except OSError:
        return error.cause
    return f"{error.cause} It is now {aside.relative_to(path.parent)}."
