"""The player's saved night, and the copy before it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from coven_rush.content.errors import Mistake
from coven_rush.rules.state.game import Game
from coven_rush.storage.folders import players_folder
from coven_rush.storage.nights.blocks import Damaged
from coven_rush.storage.nights.saves import Save, Summary, read_summary, unpack_save
from coven_rush.storage.nights.setting import check_it_can_be_shown
from coven_rush.storage.writing import fresh_path, write_whole

T = TypeVar("T")


class Resumed(NamedTuple):
    game: Game
    dreams_seen: tuple[int, ...]


class Autosave:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self.latest = players_folder() / "saves" / "autosave.save"
        self.previous = self.latest.with_stem("autosave-previous")
        self.replaced = self.latest.with_stem("replaced")
        self._warn = warn
        self._refused: set[Path] = set()

    def summary(self) -> Summary | None:
        return self._read(read_summary)

    def resume(self) -> Resumed | None:
        return self._read(_playable)

    def write(self, save: Save, *, is_new: bool = False) -> None:
        """The latest copy is whole at every moment, since each file is replaced in one move."""
        packed = save.packed()
        for path in (self.previous, self.latest):
            if path.exists() and not self._may_be_replaced(path):
                aside = self._set_aside(path, "kept")
                self._warn(f"The save that could not be opened has been kept as {aside}.")
        if self.latest.exists():
            if is_new and not read_summary(self.latest).party_over:
                write_whole(self.replaced, self.latest.read_bytes())
            write_whole(self.previous, self.latest.read_bytes())
        write_whole(self.latest, packed)
        self._refused.clear()

    def _read(self, read: Callable[[Path], T]) -> T | None:
        """From the latest copy or, if that is damaged, from the one before."""
        falling_back = False
        for path in (self.latest, self.previous):
            if path in self._refused or not path.exists():
                continue
            try:
                found = read(path)
            except Damaged as mistake:
                self._put_by(path, mistake)
                falling_back = True
                continue
            except Mistake as mistake:
                # It may be sound, so the older copy is no stand-in for it.
                self._refused |= {self.latest, self.previous}
                self._warn(f"{mistake} It is left alone.")
                return None
            if falling_back:
                self._warn("Continue takes up the copy from a little earlier.")
            return found
        return None

    def _put_by(self, path: Path, mistake: Damaged) -> None:
        try:
            self._warn(f"{mistake.cause} It is now {self._set_aside(path, 'damaged').name}.")
        except OSError:
            self._refused.add(path)
            self._warn(mistake.cause)

    def _may_be_replaced(self, path: Path) -> bool:
        try:
            read_summary(path)
        except Mistake:
            return False
        return path not in self._refused

    def _set_aside(self, path: Path, why: str) -> Path:
        return path.rename(fresh_path(path.parent, f"{path.stem}-{why}", path.suffix))


def _playable(path: Path) -> Resumed:
    game, progress = unpack_save(path)
    check_it_can_be_shown(game, path)
    if len(game.witches) > 1:
        raise Mistake(f"{path}: this night has several witches. Use `sim --resume` on it.")
    return Resumed(game, progress.dreams_seen)
