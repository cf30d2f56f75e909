"""The link to the sound process: messages go by a pipe, and its beat and status come back."""

import os
import pickle
import sys
import time
from contextlib import suppress
from enum import IntEnum
from multiprocessing.context import SpawnContext
from queue import Empty

from coven_rush.audio.beat_clock import BeatPosition
from coven_rush.audio.messages import AudioMessage

MAX_UNREAD_BYTES = 8000
"""Less than a pipe usually holds on any system, so that a message goes in whole and at once."""
STALE_BEAT_S = 1.0


class AudioStatus(IntEnum):
    """What the sound process is doing."""

    STARTING = 0
    NO_DEVICE = 1
    PLAYING = 2


class AudioLink:
    """Both processes hold this. Times are `time.perf_counter`'s, which is the same in both."""

    def __init__(self, context: SpawnContext) -> None:
        # Not a queue, whose feeder thread would hold each cue until the main thread freed the GIL.
        self._reader, self._writer = context.Pipe(duplex=False)
        if sys.platform != "win32":
            # A system that is short of memory for pipes makes small ones.
            os.set_blocking(self._writer.fileno(), False)
        self._bytes_sent, self._bytes_read = 0, context.RawValue("q")
        # It has no lock, which a killed process could leave held. A torn read only nudges the
        # BeatClock for one frame.
        self._shared_beat = context.RawArray("d", 4)
        self._status, self._heartbeats = context.RawValue("i"), context.RawValue("q")

    @property
    def status(self) -> AudioStatus:
        return AudioStatus(self._status.value)

    @property
    def heartbeats(self) -> int:
        """A count of the reports, which stands still if the sound process is stuck."""
        return int(self._heartbeats.value)

    def report_status(self, status: AudioStatus) -> None:
        self._status.value = status
        self._heartbeats.value += 1

    def send(self, message: AudioMessage) -> None:
        """Drops the message if the other end has stopped reading."""
        payload = pickle.dumps((message, time.perf_counter()))
        if self._bytes_sent - self._bytes_read.value + len(payload) <= MAX_UNREAD_BYTES:
            with suppress(BlockingIOError):
                self._writer.send_bytes(payload)
                self._bytes_sent += len(payload)

    def receive(self, timeout_s: float | None = None) -> tuple[AudioMessage, float]:
        """The next message, and when it was sent. Raises `queue.Empty` if none comes."""
        if not self._reader.poll(timeout_s):
            raise Empty
        payload = self._reader.recv_bytes()
        self._bytes_read.value += len(payload)
        message, sent_s = pickle.loads(payload)
        return message, sent_s

    def discard_unread(self) -> None:
        while self._reader.poll():
            self.receive()

    def publish_beat(self, night_id: int, position: BeatPosition, at_s: float) -> None:
        self._shared_beat[:] = night_id, *position, at_s

    def current_beat(self, night_id: int) -> BeatPosition | None:
        """The beat that is being heard now, if that night's music is playing."""
        playing, beat, beats_per_s, at_s = self._shared_beat[:]
        since_s = time.perf_counter() - at_s
        if playing != night_id or since_s > STALE_BEAT_S:
            return None
        return BeatPosition(beat + beats_per_s * since_s, beats_per_s)
