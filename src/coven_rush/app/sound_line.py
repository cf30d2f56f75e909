"""What joins the game to the sound process: bulletins one way, and the beat the other."""

import time
from contextlib import suppress
from multiprocessing.context import SpawnContext
from multiprocessing.queues import Queue
from queue import Full

from coven_rush.audio.bulletin import Bulletin
from coven_rush.play.metronome import Pulse

MOST_WAITING = 256
STALE_PULSE_S = 1.0


class Line:
    """Times are `time.perf_counter`'s, which is the same in every process."""

    def __init__(self, context: SpawnContext) -> None:
        self._bulletins: Queue[tuple[Bulletin, float]] = context.Queue(MOST_WAITING)
        # Or the game could not exit while a bulletin lay unread.
        self._bulletins.cancel_join_thread()
        # It has no lock, which a killed process could take with it. A torn read costs one frame's
        # nudge to the metronome.
        self._pulse = context.RawArray("d", 4)

    def send(self, bulletin: Bulletin) -> None:
        """If the other end has stopped reading, it is dropped."""
        with suppress(Full):
            self._bulletins.put_nowait((bulletin, time.perf_counter()))

    def receive(self, patience_s: float | None = None) -> tuple[Bulletin, float]:
        """The next bulletin, and when it was sent. Raises `queue.Empty` if none comes."""
        return self._bulletins.get(timeout=patience_s)

    def publish(self, night: int, pulse: Pulse, at_s: float) -> None:
        self._pulse[:] = night, *pulse, at_s

    def pulse(self, night: int) -> Pulse | None:
        """The beat that is being heard now, if that night's band is playing."""
        playing, beat, beats_per_s, at_s = self._pulse[:]
        since_s = time.perf_counter() - at_s
        if playing != night or since_s > STALE_PULSE_S:
            return None
        return Pulse(beat + beats_per_s * since_s, beats_per_s)
