"""The mixer's channel for the music and the night sounds, and the blocks that wait on it."""

import threading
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

    def fade_out(self, silent_s: float) -> None:
        """The mixer reads the samples where they lie, so this works even as the block plays."""
        pcm = pygame.sndarray.samples(self.sound)
        gains = np.clip((silent_s - self.starts_s - sample_times(len(pcm))) / CLOSE_S, 0, 1)
        pcm[:] = pcm * gains[:, None]


class StreamChannel:
    """The thread that takes messages calls `follow_breath`, and the music's calls the rest."""

    def __init__(self, channel: pygame.mixer.Channel) -> None:
        self._channel = channel
        self._blocks: deque[TimedBlock] = deque(maxlen=BLOCKS_IN_HAND)
        self._lock = threading.Lock()
        self._silent_s: float | None = None
        """In a breath, when its silence begins."""

    @property
    def next_starts_s(self) -> float:
        """When a block that is added now will start."""
        last_ends_s = self._blocks[-1].starts_s + BLOCK_S if self._blocks else 0.0
        return max(last_ends_s, time.perf_counter())

    def add(self, sound: Samples, *, has_breath: bool) -> None:
        """A block lacks a breath that began while it was being made."""
        block = TimedBlock(to_mixer_sound(sound), self.next_starts_s)
        with self._lock:
            if self._silent_s is not None and not has_breath:
                block.fade_out(self._silent_s)
            self._blocks.append(block)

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
        with self._lock:
            self._blocks[-1] = TimedBlock(sound, starts_s)
        return starts_s

    def follow_breath(self, in_breath: bool) -> None:
        """A drop's breath is too short to wait for the blocks that are already made."""
        with self._lock:
            if not in_breath:
                self._silent_s = None
            elif self._silent_s is None:
                self._silent_s = time.perf_counter() + FADE_LEAD_S + CLOSE_S
                for block in self._blocks:
                    block.fade_out(self._silent_s)


def to_mixer_sound(sound: Samples) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=to_pcm(sound.T).tobytes())
