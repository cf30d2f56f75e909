"""The settings, as a TOML file that a player may edit."""

import os
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import tomlkit
from tomlkit.exceptions import TOMLKitError

from coven_rush.content.dotted_keys import with_value
from coven_rush.content.loading import TomlTable, diff_tables, read_table, to_record
from coven_rush.content.ui.free_bindings import with_free_defaults
from coven_rush.content.ui.player_settings import VERSION, Settings
from coven_rush.content.user_error import UserError
from coven_rush.storage.atomic_files import fresh_path, with_retries, write_atomically
from coven_rush.storage.folders import user_folder
from coven_rush.storage.locks import PathLock

LOCK_WAIT_S = 1.0


class ParsedSettings(NamedTuple):
    data: bytes | None
    """The file's bytes, or None if there is no file and the document is what one would hold."""
    document: tomlkit.TOMLDocument


class SettingsFile:
    def __init__(self) -> None:
        self.path = user_folder() / "settings.toml"
        self.load_error = ""
        """Why the game started on the defaults, if it had to."""
        self._may_write = True
        self._written, stored = self._read()
        # A binding that had to move differs from `_written`, so it is saved and moves no more.
        self.settings = with_free_defaults(self._written, stored)
        self._parsed: ParsedSettings | None = None
        """Kept from one write to the next, since parsing with the comments is most of the work."""

    def prepare(self) -> None:
        """Parses the file ahead of the first write, which will report any fault in it."""
        with suppress(OSError):
            self._parsed = self._current()

    def save(self, settings: Settings) -> None:
        """Writes the settings if they have changed. Raises OSError once for each failed change."""
        if settings != self.settings:
            self.settings = settings
            self._write()

    def close(self) -> None:
        """Tries once more to write any change that failed, of which the player has been told."""
        with suppress(OSError):
            self._write()

    def _write(self) -> None:
        """Sets anew only the keys that this copy of the game changed.

        So comments stay, and so does what the player or another copy of the game has put there.
        """
        if not self._may_write or self.settings == self._written:
            return
        changes = diff_tables(
            msgspec.to_builtins(self._written), msgspec.to_builtins(self.settings)
        )
        changes["version"] = VERSION
        with PathLock(self.path, timeout_s=LOCK_WAIT_S):
            document = self._current().document
            # From here until the write succeeds, the document differs from the file.
            self._parsed = None
            adds_keys = not _has_keys(document, changes)
            _set_keys(document, changes)
            data = tomlkit.dumps(document).encode()
            write_atomically(self.path, data)
        self._written = self.settings
        # tomlkit spaces a new key well only beside keys that it has parsed.
        if not adds_keys:
            self._parsed = ParsedSettings(data, document)

    def _current(self) -> ParsedSettings:
        if self._parsed and self._file_holds(self._parsed.data):
            return self._parsed
        if not self.path.exists():
            text = tomlkit.dumps(msgspec.to_builtins(self._written))
            return ParsedSettings(None, tomlkit.parse(text))
        try:
            to_record(read_table(self.path), Settings, self.path)
            data = self.path.read_bytes()
            return ParsedSettings(data, tomlkit.parse(self.path.read_text(encoding="utf-8-sig")))
        except (UserError, TOMLKitError) as error:
            raise OSError(str(error).rstrip(".")) from error

    def _file_holds(self, data: bytes | None) -> bool:
        path = self.path
        if data is None:
            return not path.exists()
        # A pipe or a huge file must not be read.
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data

    def _read(self) -> tuple[Settings, TomlTable]:
        """The settings, and the table of those that the file itself holds."""
        # `Path.exists` raises if the folder may not be entered.
        if not os.path.exists(self.path):  # noqa: PTH110
            return Settings(), {}
        try:
            table = read_table(self.path)
            if isinstance(version := table.get("version"), int) and version > VERSION:
                self._may_write = False
                self.load_error = (
                    f"{self.path} is from a newer Coven Rush (format {version}). "
                    "It is left alone, and changes to the settings will not be kept."
                )
                return Settings(), {}
            # Each version has only added keys, so an older file needs no more than their defaults.
            return with_value(to_record(table, Settings, self.path), "version", VERSION), table
        except UserError as error:
            self.load_error = f"{error} {self._quarantine()}"
            return Settings(), {}

    def _quarantine(self) -> str:
        aside: Path = fresh_path(self.path.parent, "settings-broken", ".toml")
        try:
            with_retries(lambda: self.path.rename(aside))
        except OSError:
            self._may_write = False
            return "The game is using the defaults, and will not write over it."
        return f"The game is using the defaults, and has kept your file as {aside.name}."


def _has_keys(table: Mapping[str, Any], changes: TomlTable) -> bool:
    for key, value in changes.items():
        if key not in table or (isinstance(value, dict) and not _has_keys(table[key], value)):
            return False
    return True


def _set_keys(table: MutableMapping[str, Any], changes: TomlTable) -> None:
    for key, value in changes.items():
        if isinstance(value, dict):
            if key not in table:
                # Under a dotted key, a new heading would take in the keys that follow it.
                is_top = isinstance(table, tomlkit.TOMLDocument)
                table[key] = tomlkit.table() if is_top else tomlkit.inline_table()
            _set_keys(table[key], value)
        else:
            table[key] = value
