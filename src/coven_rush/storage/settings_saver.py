"""Saves changes to the settings on another thread, so that no frame waits for the disk."""

from collections.abc import Callable

from coven_rush.content.ui.player_settings import Settings
from coven_rush.storage.background_writer import BackgroundWriter
from coven_rush.storage.settings_file import SettingsFile


class SettingsSaver:
    def __init__(self, file: SettingsFile, warn: Callable[[str], None]) -> None:
        """Only the saver may use `file` from now on."""
        self._file = file
        self._latest = file.settings
        # Not the night's writer, where a change would wait behind a save.
        self._writer = BackgroundWriter(warn)
        # Parsing holds the interpreter's lock, so in play it would delay a frame from any thread.
        self._writer.write("settings", file.prepare)

    def update(self, settings: Settings) -> None:
        """Starts a write if the settings have changed, and warns of any that has failed."""
        if settings != self._latest:
            self._latest = settings
            self._writer.write("settings", self._write_latest)
        self._writer.report_errors()

    def close(self) -> None:
        """Waits until every change has been written, or its failure has been reported."""
        self._writer.close()
        self._file.close()

    def _write_latest(self) -> None:
        """Changes that come faster than the disk can take them share one write."""
        try:
            self._file.save(self._latest)
        except OSError as error:
            # The writer would report only the first of several failed changes.
            cause = error.strerror or error
            self._writer.queue_warning(f"The settings could not be saved ({cause}).")
