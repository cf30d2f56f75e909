"""What runs in the sound process. One thread feeds the music, and another answers cues."""

import sys
import threading
import time
from queue import Empty

import pygame

from coven_rush.app.sound_line import Line
from coven_rush.audio.bulletin import Bulletin, Cue
from coven_rush.audio.dsp.samples import RATE, Samples, as_pcm
from coven_rush.audio.effects.desk import CHANNELS, Desk
from coven_rush.audio.effects.takes import take_of
from coven_rush.audio.key import key_for
from coven_rush.audio.soundscape import BLOCK_FRAMES, Soundscape
from coven_rush.content.sounds import effects
from coven_rush.play.metronome import Pulse

STREAM = 0
"""The channel of the music and the night sounds."""
POLL_S = 0.004
STALE_CUE_S = 0.3
PAUSE_FADE_MS = 80
# SDL's thread needs the interpreter to start each queued block, and so does each cue.
SWITCH_S = 0.0005


class Booth:
    def __init__(self, line: Line) -> None:
        sys.setswitchinterval(SWITCH_S)
        # With some to spare, because the device frees a channel a little after the desk does.
        pygame.mixer.set_num_channels(2 * CHANNELS)
        pygame.mixer.set_reserved(STREAM + 1)
        self._line = line
        self._desk = Desk(time.perf_counter)
        self._bulletin, _ = line.receive()
        self._key = key_for(self._bulletin.seed)
        self._unrehearsed = _rehearsal()

    def run(self) -> None:
        """Returns only if a thread fails, so that the game learns of it."""
        feeder = threading.Thread(target=self._feed, daemon=True)
        feeder.start()
        while feeder.is_alive():
            try:
                self._heed(*self._line.receive(POLL_S if self._unrehearsed else 1.0))
            except Empty:
                if self._unrehearsed:
                    take_of(self._unrehearsed.pop(), self._key, 0, 0, None)

    def _heed(self, bulletin: Bulletin, age_s: float) -> None:
        before, self._bulletin = self._bulletin, bulletin
        if bulletin.seed != before.seed:
            self._key = key_for(bulletin.seed)
            self._unrehearsed = _rehearsal()
        if bulletin.paused and not before.paused:
            for channel in range(STREAM + 1, pygame.mixer.get_num_channels()):
                pygame.mixer.Channel(channel).fadeout(PAUSE_FADE_MS)
        volume = bulletin.volumes.master * bulletin.volumes.effects
        if volume and age_s < STALE_CUE_S:
            for cue in bulletin.cues:
                self._play(cue, volume)

    def _play(self, cue: Cue, volume: float) -> None:
        sound = self._desk.admit(cue, self._key, volume)
        if sound is not None:
            _for_device(sound).play()

    def _feed(self) -> None:
        """One block plays, one is queued and one is made, so each has two blocks' time."""
        channel, soundscape = pygame.mixer.Channel(STREAM), Soundscape(self._bulletin)
        while True:
            stretch = soundscape.play(self._bulletin)
            block = _for_device(stretch.sound)
            while channel.get_queue():
                time.sleep(POLL_S)
            channel.queue(block)
            starts_s = time.perf_counter() + (BLOCK_FRAMES / RATE if channel.get_queue() else 0)
            pulse = Pulse(stretch.first_beat, stretch.beats_per_s)
            self._line.publish(stretch.night, pulse, starts_s)


def _rehearsal() -> list[str]:
    """The effects to make between cues, from the end. News is the slowest to make."""
    return sorted(reversed(effects()), key=lambda name: effects()[name].news)


def _for_device(sound: Samples) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=as_pcm(sound.T))
