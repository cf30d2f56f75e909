"""What joins the game to the sound process: bulletins go, and its beat and status come back."""

import os
import pickle
import sys
import time
from contextlib import suppress
from enum import IntEnum
from multiprocessing.context import SpawnContext
from queue import Empty

from coven_rush.audio.beat_clock import Pulse
from coven_rush.audio.messages import Bulletin

MOST_UNREAD_BYTES = 8000
"""Less than a pipe usually holds on any system, so that a message goes in whole and at once."""
STALE_PULSE_S = 1.0


class Status(IntEnum):
    """What the sound process is doing."""

    STARTING = 0
    NO_DEVICE = 1
    PLAYING = 2


class Line:
    """Times are `time.perf_counter`'s, which is the same in every process."""

    def __init__(self, context: SpawnContext) -> None:
        # Not a queue, whose thread would hold each cue until the frame gave up the interpreter.
        self._reader, self._writer = context.Pipe(duplex=False)
        if sys.platform != "win32":
            # A system that is short of memory for pipes makes small ones.
            os.set_blocking(self._writer.fileno(), False)
        self._bytes_sent, self._bytes_read = 0, context.RawValue("q")
        # It has no lock, which a killed process could take with it. A torn read costs one frame's
        # nudge to the metronome.
        self._pulse = context.RawArray("d", 4)
        self._status, self._heartbeats = context.RawValue("i"), context.RawValue("q")

    @property
    def status(self) -> Status:
        return Status(self._status.value)

    @property
    def heartbeats(self) -> int:
        """A count of the reports, which stands still if the sound process is stuck."""
        return int(self._heartbeats.value)

    def report(self, status: Status) -> None:
        self._status.value = status
        self._heartbeats.value += 1

    def send(self, bulletin: Bulletin) -> None:
        """If the other end has stopped reading, it is dropped."""
        message = pickle.dumps((bulletin, time.perf_counter()))
        if self._bytes_sent - self._bytes_read.value + len(message) <= MOST_UNREAD_BYTES:
            with suppress(BlockingIOError):
                self._writer.send_bytes(message)
                self._bytes_sent += len(message)

    def receive(self, patience_s: float | None = None) -> tuple[Bulletin, float]:
        """The next bulletin, and when it was sent. Raises `queue.Empty` if none comes."""
        if not self._reader.poll(patience_s):
            raise Empty
        message = self._reader.recv_bytes()
        self._bytes_read.value += len(message)
        bulletin, sent_s = pickle.loads(message)
        return bulletin, sent_s

    def discard_unread(self) -> None:
        while self._reader.poll():
            self.receive()

    def publish(self, night: int, pulse: Pulse, at_s: float) -> None:
        self._pulse[:] = night, *pulse, at_s

    def pulse(self, night: int) -> Pulse | None:
        """The beat that is being heard now, if that night's band is playing."""
        playing, beat, beats_per_s, at_s = self._pulse[:]
        since_s = time.perf_counter() - at_s
        if playing != night or since_s > STALE_PULSE_S:
            return None
        return Pulse(beat + beats_per_s * since_s, beats_per_s)
