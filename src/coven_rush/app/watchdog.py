"""Logs every thread's stack if the main loop gets stuck."""

import faulthandler
from contextlib import suppress
from datetime import datetime
from time import monotonic
from typing import BinaryIO

from coven_rush import __version__
from coven_rush.storage.folders import user_folder

STUCK_S = 30.0
RESTART_EVERY_S = 3.0
"""Each restart of the countdown starts a thread, which is too slow for every frame."""


class Watchdog:
    """Counts down from the moment that it is made, until it is closed.

    faulthandler writes the stacks even if no Python can run, so its file must be open beforehand.
    If the log cannot be opened, the game runs without it and without a warning.
    """

    def __init__(self) -> None:
        self._path = user_folder() / "logs" / "stuck.txt"
        self._log: BinaryIO | None = None
        self._logged_bytes = 0
        self._start()

    def feed(self) -> None:
        """Call it in every frame."""
        if monotonic() - self._started_s >= RESTART_EVERY_S:
            self._stop()
            self._start()

    def close(self) -> None:
        self._stop()
        with suppress(OSError):
            if self._path.stat().st_size == 0:
                self._path.unlink()

    def _start(self) -> None:
        self._started_s = monotonic()
        # Opened afresh each time, since another copy of the game removes an empty log as it closes.
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._log = self._path.open("ab", buffering=0)
            self._logged_bytes = self._log.tell()
            faulthandler.dump_traceback_later(STUCK_S, file=self._log)

    def _stop(self) -> None:
        faulthandler.cancel_dump_traceback_later()
        log, self._log = self._log, None
        if log is None:
            return
        with suppress(OSError), log:
            if log.tell() > self._logged_bytes:
                footer = f"Coven Rush {__version__} went on at {datetime.now():%Y-%m-%d %H:%M:%S}."
                log.write(f"{footer}\n\n".encode())
