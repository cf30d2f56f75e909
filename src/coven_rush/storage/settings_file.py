"""The settings, as a TOML file that a player may edit."""

import os
from collections.abc import MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import tomlkit

from coven_rush.content.dotted_keys import with_value
from coven_rush.content.loading import TomlTable, diff_tables, read_table, to_record
from coven_rush.content.ui.player_settings import VERSION, Settings
from coven_rush.content.user_error import UserError
from coven_rush.storage.atomic_files import fresh_path, with_retries, write_atomically
from coven_rush.storage.folders import user_folder
from coven_rush.storage.locks import PathLock

LOCK_WAIT_S = 1.0


class SettingsFile:
    def __init__(self) -> None:
        self.path = user_folder() / "settings.toml"
        self.load_error = ""
        """Why the game started on the defaults, if it had to."""
        self._may_write = True
        self.settings = self._read()
        self._written = self.settings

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
        if self._may_write and self.settings != self._written:
            with PathLock(self.path, timeout_s=LOCK_WAIT_S):
                write_atomically(self.path, self._updated_text().encode())
            self._written = self.settings

    def _updated_text(self) -> str:
        """The file's text, with only the keys that this copy of the game changed set anew.

        So comments stay, and so does what the player or another copy of the game has put there.
        """
        table: TomlTable = msgspec.to_builtins(self.settings)
        if not self.path.exists():
            return tomlkit.dumps(table)
        try:
            to_record(read_table(self.path), Settings, self.path)
        except UserError as error:
            raise OSError(str(error).rstrip(".")) from error
        document = tomlkit.parse(self.path.read_text(encoding="utf-8-sig"))
        changes = diff_tables(msgspec.to_builtins(self._written), table)
        _set_keys(document, changes | {"version": VERSION})
        return tomlkit.dumps(document)

    def _read(self) -> Settings:
        # `Path.exists` raises if the folder may not be entered.
        if not os.path.exists(self.path):  # noqa: PTH110
            return Settings()
        try:
            table = read_table(self.path)
            if isinstance(version := table.get("version"), int) and version > VERSION:
                self._may_write = False
                self.load_error = (
                    f"{self.path} is from a newer Coven Rush (format {version}). "
                    "It is left alone, and changes to the settings will not be kept."
                )
                return Settings()
            # Each version has only added keys, so an older file needs no more than their defaults.
            return with_value(to_record(table, Settings, self.path), "version", VERSION)
        except UserError as error:
            self.load_error = f"{error} {self._quarantine()}"
            return Settings()

    def _quarantine(self) -> str:
        aside: Path = fresh_path(self.path.parent, "settings-broken", ".toml")
        try:
            with_retries(lambda: self.path.rename(aside))
        except OSError:
            self._may_write = False
            return "The game is using the defaults, and will not write over it."
        return f"The game is using the defaults, and has kept your file as {aside.name}."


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
