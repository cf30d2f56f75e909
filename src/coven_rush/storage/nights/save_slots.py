"""The player's saved nights. Each has a slot of its own: its latest save, and the one before."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from os.path import isfile
from pathlib import Path
from typing import NamedTuple, Self

from coven_rush.content.errors import Mistake
from coven_rush.content.ui.saved_nights import SavedNight
from coven_rush.rules.clock import seconds_in
from coven_rush.rules.state.game import Game
from coven_rush.storage.atomic_files import fresh_path, remove_unfinished, retrying, write_whole
from coven_rush.storage.folders import players_folder
from coven_rush.storage.locks import InUseError, Lock, lock_fresh_path
from coven_rush.storage.nights.container_format import Damaged
from coven_rush.storage.nights.night_header import check_it_can_be_shown
from coven_rush.storage.nights.pruning import STEM, newest_first, surplus
from coven_rush.storage.nights.saves import Save, Summary, read_summary, unpack_save

SUFFIX = ".save"
PREVIOUS = "-previous"

Warn = Callable[[str], None]


class Resumed(NamedTuple):
    game: Game
    dreams_seen: tuple[int, ...]


class SaveSlot(NamedTuple):
    """Anyone may read it. Only the holder of the lock on `latest` may change it."""

    latest: Path
    previous: Path

    @classmethod
    def holding(cls, file: Path) -> Self:
        """`file` is either of its copies."""
        name = file.stem.removesuffix(PREVIOUS) or file.stem
        return cls(file.with_stem(name), file.with_stem(name + PREVIOUS))

    def copies(self) -> list[Path]:
        # `Path.is_file` raises on a name that is too long, or a link to a forbidden place.
        return list(filter(isfile, self))

    def describe(self) -> SavedNight:
        """By the latest copy that is whole. If none is, it raises what is wrong with the latest."""
        first, *others = self.copies() or [self.latest]
        try:
            return _described(first)
        except Damaged:
            for path in others:
                with suppress(Damaged):
                    return _described(path)
            raise

    def resume(self, warn: Warn, *, locked: bool) -> Resumed | None:
        """Only damage makes it fall back: a save that cannot be opened here may well be sound."""
        for number, path in enumerate(self.copies() or [self.latest]):
            try:
                resumed = _playable(path)
            except Damaged as damage:
                warn(_set_aside_damaged(path, damage) if locked else damage.cause)
                continue
            except Mistake as mistake:
                warn(str(mistake))
                return None
            if number > 0:
                warn("The night goes on from the copy that was saved a little earlier.")
            return resumed
        return None

    def write(self, save: Save, warn: Warn) -> None:
        """The latest copy is whole at every moment, since each file is replaced in one move."""
        packed = save.packed()
        for path in self.copies():
            remove_unfinished(path)
            _move_unless_earlier(path, save.summary, warn)
        if self.latest.exists():
            write_whole(self.previous, retrying(self.latest.read_bytes))
        write_whole(self.latest, packed)

    def set_aside_damaged(self, warn: Warn) -> None:
        for path in self.copies():
            try:
                read_summary(path)
            except Damaged as damage:
                warn(_set_aside_damaged(path, damage))

    def delete(self, warn: Warn) -> None:
        # Someone may have copied another night's save over the latest.
        if len(self.copies()) > 1:
            with suppress(Damaged):
                _move_unless_earlier(self.previous, read_summary(self.latest), warn)
        # The older first, so that a failure half way does not put the night back in time.
        for path in reversed(self.copies()):
            remove_unfinished(path)
            retrying(path.unlink)


def saves_folder() -> Path:
    return players_folder() / "saves"


def saved_nights(refused: Callable[[SaveSlot, Mistake], None]) -> list[SavedNight]:
    """Newest first, under whatever names they have. It changes nothing on disk."""
    files = (path for path in saves_folder().glob("[!.]*") if path.suffix.lower() == SUFFIX)
    slots = set(map(SaveSlot.holding, files))
    nights: dict[Path, SavedNight] = {}
    for slot in sorted(slots):
        try:
            night = slot.describe()
        except Mistake as mistake:
            refused(slot, mistake)
        else:
            nights[night.file] = night
    return [nights[file] for file in newest_first(nights)]


def lock_new_slot() -> Lock:
    return lock_fresh_path(saves_folder(), STEM, SUFFIX)


def delete_night(night: SavedNight, warn: Warn) -> None:
    """Raises `InUseError` if another copy of the game is playing it."""
    slot = SaveSlot.holding(night.file)
    with Lock(slot.latest):
        slot.delete(warn)


def prune_finished_nights(warn: Warn) -> None:
    """The game deletes no night that could go on."""
    nights = saved_nights(refused=lambda slot, mistake: None)
    finished = {night.file: night for night in nights if night.party_over}
    for file in surplus(finished):
        with suppress(InUseError, Mistake):
            delete_night(finished[file], warn)


def _described(path: Path) -> SavedNight:
    summary = read_summary(path)
    try:
        # By way of UTC, since Windows has no local time for a file that is dated 1970.
        saved_at = datetime.fromtimestamp(max(0, path.stat().st_mtime), UTC).astimezone()
    except OSError as error:
        raise Mistake(f"{path}: cannot be read ({error.strerror}).") from error
    return SavedNight(
        file=path,
        seed=summary.seed,
        waves=summary.waves,
        seconds=seconds_in(summary.steps),
        saved_at=saved_at,
        party_over=summary.party_over,
    )


def _playable(path: Path) -> Resumed:
    game, progress = unpack_save(path)
    check_it_can_be_shown(game, path)
    if len(game.witches) > 1:
        raise Mistake(f"{path}: this night has several witches. Use `sim --resume` on it.")
    return Resumed(game, progress.dreams_seen)


def _move_unless_earlier(path: Path, later: Summary, warn: Warn) -> None:
    """Only an earlier state of the same night may go. Any other gets a slot of its own."""
    try:
        found = read_summary(path)
        if found.seed == later.seed and found.steps <= later.steps:
            return
    except Damaged as damage:
        warn(_set_aside_damaged(path, damage))
        return
    except Mistake:
        pass
    with lock_new_slot() as lock:
        retrying(lambda: path.rename(lock.path))


def _set_aside_damaged(path: Path, damage: Damaged) -> str:
    """Returns what to tell the player."""
    aside = fresh_path(path.parent / "damaged", path.stem, SUFFIX)
    try:
        aside.parent.mkdir(exist_ok=True)
        retrying(lambda: path.rename(aside))
    except OSError:
        return damage.cause
    return f"{damage.cause} It is now {aside.relative_to(path.parent)}."
