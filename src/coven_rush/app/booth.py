"""What runs in the sound process: a thread each for music, cues, voices and the shelf."""

import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty

import pygame

from coven_rush.app.sound_line import Line
from coven_rush.audio.bulletin import Bulletin, Cue
from coven_rush.audio.dsp.samples import RATE, Samples, as_pcm
from coven_rush.audio.effects.desk import CHANNELS, Desk
from coven_rush.audio.effects.shelf import Shelf
from coven_rush.audio.key import key_for
from coven_rush.audio.soundscape import BLOCK_FRAMES, Soundscape
from coven_rush.play.metronome import Pulse

STREAM = 0
"""The channel of the music and the night sounds."""
POLL_S = 0.004
BLOCK_S = BLOCK_FRAMES / RATE
PATIENCE_S = 1.0
STALE_CUE_S = 0.3
PAUSE_FADE_MS = 80
# SDL's thread needs the interpreter to start each queued block, and so does each cue.
SWITCH_S = 0.001


class Booth:
    def __init__(self, line: Line) -> None:
        sys.setswitchinterval(SWITCH_S)
        # With some to spare, because the device frees a channel a little after the desk does.
        pygame.mixer.set_num_channels(2 * CHANNELS)
        pygame.mixer.set_reserved(STREAM + 1)
        self._line = line
        self._desk, self._at_desk = Desk(), threading.Lock()
        self._voices = ThreadPoolExecutor(1)
        self._bulletin, sent_s = line.receive()
        self._shelf = Shelf(key_for(self._bulletin.seed))
        self._heed(self._bulletin, sent_s)

    def run(self) -> None:
        """Returns if the music fails, so that the game learns of it."""
        feeder = threading.Thread(target=self._feed, daemon=True)
        feeder.start()
        threading.Thread(target=self._restock, daemon=True).start()
        while feeder.is_alive():
            with suppress(Empty):
                self._heed(*self._line.receive(PATIENCE_S))

    def _heed(self, bulletin: Bulletin, sent_s: float) -> None:
        before, self._bulletin = self._bulletin, bulletin
        if bulletin.seed != before.seed and key_for(bulletin.seed) != key_for(before.seed):
            self._shelf = Shelf(key_for(bulletin.seed))
        if bulletin.paused and not before.paused:
            for channel in range(STREAM + 1, pygame.mixer.get_num_channels()):
                pygame.mixer.Channel(channel).fadeout(PAUSE_FADE_MS)
        for cue in bulletin.cues:
            if cue.voice:
                self._voices.submit(self._play, cue, sent_s)
            else:
                self._play(cue, sent_s)

    def _play(self, cue: Cue, sent_s: float) -> None:
        volumes = self._bulletin.volumes
        volume = volumes.master * volumes.effects
        if not volume or time.perf_counter() - sent_s > STALE_CUE_S:
            return
        take = self._shelf.take(cue)
        with self._at_desk:
            sound = self._desk.admit(cue, take, time.perf_counter())
            if sound is not None:
                _for_device(sound * volume).play()

    def _restock(self) -> None:
        """It rests for as long as it works, which leaves a busy machine to the music."""
        while True:
            began_s, shelf = time.perf_counter(), self._shelf
            if shelf.stocked:
                time.sleep(BLOCK_S)
            else:
                shelf.restock()
                time.sleep(time.perf_counter() - began_s)

    def _feed(self) -> None:
        """One block plays, one is queued and one is made, so each has two blocks' time."""
        channel, soundscape = pygame.mixer.Channel(STREAM), Soundscape(self._bulletin)
        while True:
            began_s, stretch = time.perf_counter(), soundscape.play(self._bulletin)
            block = _for_device(stretch.sound)
            while channel.get_queue() and not _jammed(channel, time.perf_counter() - began_s):
                time.sleep(POLL_S)
            if channel.get_queue():
                channel.play(block)
            else:
                channel.queue(block)
            starts_s = time.perf_counter() + (BLOCK_S if channel.get_queue() else 0)
            pulse = Pulse(stretch.first_beat, stretch.beats_per_s)
            self._line.publish(stretch.night, pulse, starts_s)


def _jammed(channel: pygame.mixer.Channel, waited_s: float) -> bool:
    """pygame never starts a sound that was queued just as the one before it ended."""
    return waited_s > 2 * BLOCK_S and not channel.get_busy()


def _for_device(sound: Samples) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=as_pcm(sound.T).tobytes())
