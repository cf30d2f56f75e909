"""Keeps a sound process running, and tells the player when there is no sound. It never waits."""

import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess

from coven_rush.audio.process.audio_ipc import AudioLink, AudioStatus
from coven_rush.audio.process.entry_point import serve
from coven_rush.system.processes import SPAWN_CONTEXT, end_process, start_process

NO_DEVICE = "There is no sound device, so the game plays on in silence."
STOPPED = "The sound has stopped. Trying to bring it back."

FIRST_RESTART_S, MAX_RESTART_S = 1.0, 30.0
"""The wait doubles with each failure in a row, since a start costs seconds of a core."""
RECOVERED_AFTER_S = 30.0
"""Once sound has played this long, a failure is reported again, and is retried promptly."""
SILENCE_LIMIT_S, STARTING_SILENCE_LIMIT_S = 10.0, 60.0
MAX_ELAPSED_S = 0.5
"""The most time that one update counts, so that Ctrl-Z or a laptop's sleep is not a timeout."""


class AudioSupervisor:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._running: tuple[BaseProcess, AudioLink] | None = None
        self._updated_s = time.perf_counter()
        self._until_start_s = 0.0
        self._restart_delay_s = FIRST_RESTART_S
        self._heartbeats = 0
        self._since_heartbeat_s = self._played_s = 0.0
        self._has_warned = False

    def update(self) -> AudioLink | None:
        """Call it in each frame. Returns the link, or None if there is no process or no device."""
        now_s = time.perf_counter()
        elapsed_s, self._updated_s = min(now_s - self._updated_s, MAX_ELAPSED_S), now_s
        if self._running:
            self._check(*self._running, elapsed_s)
        else:
            self._until_start_s -= elapsed_s
            if self._until_start_s <= 0:
                self._start()
        if self._running is None:
            return None
        _, link = self._running
        return None if link.status is AudioStatus.NO_DEVICE else link

    def close(self) -> None:
        if self._running:
            (process, _), self._running = self._running, None
            end_process(process)

    def _start(self) -> None:
        self._heartbeats, self._since_heartbeat_s, self._played_s = 0, 0.0, 0.0
        try:
            # A new link too, since the last process may have died in the middle of a message.
            link = AudioLink(SPAWN_CONTEXT)
            self._running = start_process(serve, link), link
        except OSError:
            self._restart_later()

    def _check(self, process: BaseProcess, link: AudioLink, elapsed_s: float) -> None:
        status, heartbeats = link.status, link.heartbeats
        self._since_heartbeat_s = (
            self._since_heartbeat_s + elapsed_s if heartbeats == self._heartbeats else 0.0
        )
        self._heartbeats = heartbeats
        limit_s = SILENCE_LIMIT_S if status is AudioStatus.PLAYING else STARTING_SILENCE_LIMIT_S
        if process.exitcode is not None or self._since_heartbeat_s > limit_s:
            process.kill()
            self._restart_later()
        elif status is AudioStatus.NO_DEVICE:
            self._warn_once(NO_DEVICE)
        elif status is AudioStatus.PLAYING:
            self._played_s += elapsed_s
            if self._played_s > RECOVERED_AFTER_S:
                self._has_warned, self._restart_delay_s = False, FIRST_RESTART_S

    def _restart_later(self) -> None:
        self._running, self._until_start_s = None, self._restart_delay_s
        self._restart_delay_s = min(2 * self._restart_delay_s, MAX_RESTART_S)
        self._warn_once(STOPPED)

    def _warn_once(self, text: str) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._warn(text)
