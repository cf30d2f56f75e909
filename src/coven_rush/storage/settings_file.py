"""The settings, as a TOML file that a player may edit."""

from pathlib import Path

import msgspec

from coven_rush.content.errors import Mistake
from coven_rush.content.reading import read_table, to_record
from coven_rush.content.settings import VERSION, Settings
from coven_rush.storage.folders import players_folder
from coven_rush.storage.writing import fresh_path, write_whole


class SettingsFile:
    def __init__(self) -> None:
        self.path = players_folder() / "settings.toml"
        self.complaint = ""
        """Why the game started on the defaults, if it had to."""
        self._is_ours = True
        self.settings = self._read()

    def keep(self, settings: Settings) -> None:
        """Writes them if they have changed. It raises OSError once for each change that is lost."""
        if settings != self.settings:
            self.settings = settings
            if self._is_ours:
                write_whole(self.path, msgspec.toml.encode(settings))

    def _read(self) -> Settings:
        if not self.path.exists():
            return Settings()
        try:
            table = read_table(self.path)
            if isinstance(version := table.get("version"), int) and version > VERSION:
                self._is_ours = False
                self.complaint = (
                    f"{self.path} is from a newer Coven Rush (format {version}). "
                    "It is left alone, and changes to the settings will not be kept."
                )
                return Settings()
            return to_record(table, Settings, self.path)
        except Mistake as mistake:
            self.complaint = f"{mistake} {self._set_aside()}"
            return Settings()

    def _set_aside(self) -> str:
        aside: Path = fresh_path(self.path.parent, "settings-broken", ".toml")
        try:
            self.path.rename(aside)
        except OSError:
            self._is_ours = False
            return "The game is using the defaults, and will not write over it."
        return f"The game is using the defaults, and has kept your file as {aside.name}."
