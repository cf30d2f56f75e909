"""The mixer's channel for the music and the night sounds, and the blocks that wait on it."""

import time
from collections import deque
from typing import NamedTuple

import numpy as np
import pygame

from coven_rush.audio.dsp.samples import SAMPLE_RATE, Samples, sample_times, to_pcm
from coven_rush.audio.live.breath_gate import CLOSE_S
from coven_rush.audio.stream_mixer import BLOCK_FRAMES

BLOCK_S = BLOCK_FRAMES / SAMPLE_RATE
BLOCKS_IN_HAND = 3
"""One plays, one is queued and one is made, so each has two blocks' time."""
# The device takes 12 ms at a time, so a fade that began sooner might be joined part-way.
FADE_LEAD_S = 0.015


class TimedBlock(NamedTuple):
    sound: pygame.mixer.Sound
    starts_s: float
    """By `time.perf_counter`."""


class StreamChannel:
    def __init__(self, channel: pygame.mixer.Channel) -> None:
        self._channel = channel
        self._blocks: deque[TimedBlock] = deque(maxlen=BLOCKS_IN_HAND)
        self._in_breath = False

    @property
    def next_starts_s(self) -> float:
        """When a block that is added now will start."""
        last_ends_s = self._blocks[-1].starts_s + BLOCK_S if self._blocks else 0.0
        return max(last_ends_s, time.perf_counter())

    def add(self, sound: Samples) -> None:
        self._blocks.append(TimedBlock(to_mixer_sound(sound), self.next_starts_s))

    def has_room(self, waited_s: float) -> bool:
        # pygame never starts a sound that was queued just as the one before it ended.
        stalled = waited_s > 2 * BLOCK_S and not self._channel.get_busy()
        return stalled or not self._channel.get_queue()

    def queue_last(self) -> float:
        """Hands the newest block to the mixer, and returns when it will start."""
        sound = self._blocks[-1].sound
        if self._channel.get_queue():
            self._channel.play(sound)
        else:
            self._channel.queue(sound)
        starts_s = time.perf_counter() + (BLOCK_S if self._channel.get_queue() else 0)
        self._blocks[-1] = TimedBlock(sound, starts_s)
        return starts_s

    def follow_breath(self, in_breath: bool) -> None:
        """A drop's breath is too short to wait for the blocks that are already made."""
        if in_breath and not self._in_breath:
            self._silence()
        self._in_breath = in_breath

    def _silence(self) -> None:
        """Fades out, from now, the blocks that are already made. The mixer reads them in place."""
        silent_s = time.perf_counter() + FADE_LEAD_S + CLOSE_S
        for sound, starts_s in self._blocks:
            pcm = pygame.sndarray.samples(sound)
            gains = np.clip((silent_s - starts_s - sample_times(len(pcm))) / CLOSE_S, 0, 1)
            pcm[:] = pcm * gains[:, None]


def to_mixer_sound(sound: Samples) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=to_pcm(sound.T).tobytes())
