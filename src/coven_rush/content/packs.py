"""Packs: folders of data that add to the built-in content, or replace a record of the same name."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from coven_rush.content.file_type_detection import wrong_kind_message
from coven_rush.content.loading import DATA_FOLDER, read_folder, read_table, suggest, to_record
from coven_rush.content.user_error import UserError

T = TypeVar("T")

FOLDERS = ("areas", "genomes", "genomes/kit", "plants", "floors", "set-pieces")
LOOSE_FILES = ("attacks.toml",)
RECORD_NAME = re.compile(r"[a-z]+(-[a-z0-9]+)*\.toml")

_packs_in_use: list[Path] = []
"""This process's packs. A child process is handed them as an argument when it starts."""
_cache_clearers: list[Callable[[], None]] = []


def use_packs(folders: Sequence[Path]) -> None:
    """Checks these packs' layouts, and reads content from them from now on. A later one wins."""
    for folder in folders:
        try:
            _check_layout(folder)
        except OSError as error:
            raise UserError(f"{folder}: cannot be read ({error.strerror}).") from error
    use_checked_packs([folder.resolve() for folder in folders])


def use_checked_packs(folders: Sequence[Path]) -> None:
    """Takes another process's `packs()` unchecked, so that a stray file cannot stop a worker."""
    _packs_in_use[:] = folders
    for clear_cache in _cache_clearers:
        clear_cache()


def packs() -> list[Path]:
    return list(_packs_in_use)


def cached_for_packs(load: Callable[[], T]) -> Callable[[], T]:
    """Caches a loader's result until the packs in use change."""
    cached = cache(load)
    _cache_clearers.append(cached.cache_clear)
    return cached


def records_in(folder: str, schema: type[T]) -> dict[str, T]:
    """The built-in records of a folder and those of every pack, in name order."""
    records: dict[str, T] = {}
    for root in (DATA_FOLDER, *packs()):
        records |= read_folder(root / folder, schema)
    return dict(sorted(records.items()))


def file_of(folder: str, name: str) -> Path:
    """The file that a record was read from: the last pack's that has it, or the built-in one."""
    files = [root / folder / f"{name}.toml" for root in (DATA_FOLDER, *packs())]
    return next((file for file in reversed(files) if file.exists()), files[0])


def tables_in_genomes(key: str, schema: type[T]) -> dict[str, T]:
    """The `sigil` or `buff` table of each genome in the packs, by species."""
    found = {}
    for path in (path for pack in packs() for path in sorted(pack.glob("genomes/[!.]*.toml"))):
        if key in (table := read_table(path)):
            found[path.stem] = to_record(table[key], schema, f"{path}: {key}")
    return found


def _check_layout(pack: Path) -> None:
    if pack.is_file():
        other = f"{pack}: a file, where a pack should be. A pack is a folder of data files."
        raise UserError(wrong_kind_message(pack, "a pack's folder") or other)
    if not pack.is_dir():
        raise UserError(f"{pack}: there is no such folder. A pack is a folder of data files.")
    files = list(_data_files(pack))
    if not files:
        raise UserError(f"{pack}: no .toml file is in it. A pack has folders such as areas.")
    for file in files:
        folder = file.parent.relative_to(pack).as_posix()
        outer, _, inner = folder.partition("/")
        if outer not in FOLDERS and inner in FOLDERS:
            raise UserError(f"{pack}: the pack is a folder further in. Name {pack / outer}.")
        if folder == "." and file.name not in LOOSE_FILES:
            raise UserError(f"{file}: put it in one of the pack's folders: {', '.join(FOLDERS)}.")
        if folder not in (".", *FOLDERS):
            suggestion = suggest(folder, list(FOLDERS))
            raise UserError(f"{file}: a pack has no folder called {folder}. {suggestion}")
        if not RECORD_NAME.fullmatch(file.name):
            raise UserError(
                f"{file}: name it in lower case with hyphens, as in cider-orchard.toml."
            )


def _data_files(pack: Path) -> Iterator[Path]:
    """A pack's TOML files, without the hidden files and backups that editors leave about."""
    for pattern in ("*", "*/*", "*/*/*"):
        for path in sorted(pack.glob(pattern)):
            hidden = any(part.startswith(".") for part in path.relative_to(pack).parts)
            if ".toml" in path.name.lower() and not hidden and not path.name.endswith("~"):
                yield path
