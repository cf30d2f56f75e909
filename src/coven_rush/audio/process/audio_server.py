"""What runs in the sound process: a thread each for the cues, the music and the shelf."""

import sys
import threading
import time
from contextlib import suppress
from queue import Empty

import pygame

from coven_rush.audio.beat_clock import Pulse
from coven_rush.audio.dsp.samples import RATE, Samples, as_pcm
from coven_rush.audio.effects.sample_cache import Shelf
from coven_rush.audio.effects.voice_limiter import CHANNELS, Desk
from coven_rush.audio.key import key_for
from coven_rush.audio.messages import Bulletin, Cue
from coven_rush.audio.process.audio_device import was_removed
from coven_rush.audio.process.audio_ipc import Line, Status
from coven_rush.audio.soundscape import BLOCK_FRAMES, Soundscape

STREAM = 0
"""The channel of the music and the night sounds."""
POLL_S = 0.004
PAUSED_POLL_S = 0.03
"""With no beat to keep in time with, the thread can wake less often."""
BLOCK_S = BLOCK_FRAMES / RATE
PATIENCE_S = 1.0
STALE_CUE_S = 0.3
PAUSE_FADE_MS = 80
# SDL's thread needs the interpreter to start each queued block, and so does each cue.
SWITCH_S = 0.001
# The shelf's rest for each second of its work. Before a night the art needs the processor. A low
# priority would not do: a thread that is kept waiting may be holding the interpreter.
REST_IN_A_NIGHT, REST_AT_HOME = 1, 15
FIRST_TAKES = 6
"""The bedroom's effects and the cast, which are made with no rest."""


class Booth:
    def __init__(self, line: Line) -> None:
        sys.setswitchinterval(SWITCH_S)
        # With some to spare, because the device frees a channel a little after the desk does.
        pygame.mixer.set_num_channels(2 * CHANNELS)
        pygame.mixer.set_reserved(STREAM + 1)
        self._line = line
        self._desk = Desk()
        self._bulletin, sent_s = line.receive()
        self._shelf = Shelf(key_for(self._bulletin.seed))
        self._heed(self._bulletin, sent_s)

    def run(self) -> None:
        """Returns if the device, the music or the shelf fails, so that the game learns of it."""
        threads = [threading.Thread(target=job, daemon=True) for job in (self._feed, self._restock)]
        for thread in threads:
            thread.start()
        while all(thread.is_alive() for thread in threads) and not was_removed():
            with suppress(Empty):
                self._heed(*self._line.receive(PATIENCE_S))

    def _heed(self, bulletin: Bulletin, sent_s: float) -> None:
        before, self._bulletin = self._bulletin, bulletin
        if bulletin.paused and not before.paused:
            for channel in range(STREAM + 1, pygame.mixer.get_num_channels()):
                pygame.mixer.Channel(channel).fadeout(PAUSE_FADE_MS)
        for cue in bulletin.cues:
            self._play(cue, sent_s)
        self._shelf.expect(key_for(bulletin.seed), bulletin.company)

    def _play(self, cue: Cue, sent_s: float) -> None:
        volumes, now_s = self._bulletin.volumes, time.perf_counter()
        volume = volumes.master * volumes.effects
        if not volume or now_s - sent_s > STALE_CUE_S:
            return
        take = self._shelf.take(cue)
        sound = None if take is None else self._desk.admit(cue, take, now_s)
        if sound is not None:
            _for_device(sound * volume).play()

    def _restock(self) -> None:
        for _ in range(FIRST_TAKES):
            self._shelf.restock()
        while True:
            began_s = time.thread_time()
            if self._shelf.restock():
                rest = REST_IN_A_NIGHT if self._bulletin.mix else REST_AT_HOME
                time.sleep((time.thread_time() - began_s) * rest)
            else:
                time.sleep(BLOCK_S)

    def _feed(self) -> None:
        """One block plays, one is queued and one is made, so each has two blocks' time."""
        channel, soundscape = pygame.mixer.Channel(STREAM), Soundscape(self._bulletin)
        while True:
            began_s, stretch = time.perf_counter(), soundscape.play(self._bulletin)
            block = _for_device(stretch.sound)
            while channel.get_queue() and not _jammed(channel, time.perf_counter() - began_s):
                time.sleep(PAUSED_POLL_S if self._bulletin.paused else POLL_S)
            if channel.get_queue():
                channel.play(block)
            else:
                channel.queue(block)
            starts_s = time.perf_counter() + (BLOCK_S if channel.get_queue() else 0)
            pulse = Pulse(stretch.first_beat, stretch.beats_per_s)
            self._line.publish(stretch.night, pulse, starts_s)
            self._line.report(Status.PLAYING)


def _jammed(channel: pygame.mixer.Channel, waited_s: float) -> bool:
    """pygame never starts a sound that was queued just as the one before it ended."""
    return waited_s > 2 * BLOCK_S and not channel.get_busy()


def _for_device(sound: Samples) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=as_pcm(sound.T).tobytes())
