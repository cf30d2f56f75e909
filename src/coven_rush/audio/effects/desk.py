"""Decides which cues are played and how loudly, so that a battle is no din and cannot clip."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from coven_rush.audio.bulletin import Cue
from coven_rush.audio.dsp.samples import RATE, Samples, gain_of, sides
from coven_rush.audio.effects.takes import take_of
from coven_rush.audio.key import Key
from coven_rush.content.sounds import Effect, effects

CHANNELS = 24
HEADROOM = 0.46
"""The most that the effects add up to. The music and the night sounds have the rest."""
# Of the channels and the headroom, what is kept back for news.
NEWS_SHARE = 0.25
# A cue that would have to be turned down further than this is left out.
FAINTEST_SHARE = 0.3
UNEVENNESS_DB = 2.0
# Peaks are booked in slots of this many frames, and a slot either way for the device's lateness.
SLOT_FRAMES = 512


class Playing(NamedTuple):
    effect: str
    first_slot: int
    peaks: Samples
    """For each slot."""


class Desk:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._dice = Random(0)
        self._playing: list[Playing] = []
        self._last_take: dict[str, int] = {}
        self._last_s: dict[str, float] = {}

    def admit(self, cue: Cue, key: Key, volume: float = 1.0) -> Samples | None:
        """The stereo sound to start now, if there is room for it."""
        effect, now_s, slot = effects()[cue.effect], self._clock(), self._slot()
        self._playing = [each for each in self._playing if each.first_slot + len(each.peaks) > slot]
        share = 1.0 if effect.news else 1 - NEWS_SHARE
        if len(self._playing) >= CHANNELS * share or self._too_many(cue.effect, effect, now_s):
            return None
        take = take_of(cue.effect, key, self._next_take(cue.effect, effect), cue.steps, cue.voice)
        gain = cue.gain * gain_of(-self._dice.uniform(0, UNEVENNESS_DB))
        sound = take * (sides(cue.pan) * gain)
        # Making the take may have taken a while.
        peaks, slot = _peaks_of(sound), self._slot()
        room = HEADROOM * share - self._booked(slot, len(peaks))
        fitting = min(float((room / np.maximum(peaks, 1e-6)).min()), 1.0)
        if fitting <= (0 if effect.news else FAINTEST_SHARE):
            return None
        self._playing.append(Playing(cue.effect, slot, peaks * fitting))
        self._last_s[cue.effect] = now_s
        return sound * (fitting * volume)

    def _slot(self) -> int:
        return int(self._clock() * RATE / SLOT_FRAMES)

    def _too_many(self, name: str, effect: Effect, now_s: float) -> bool:
        if name in self._last_s and now_s - self._last_s[name] < effect.gap_s:
            return True
        return sum(each.effect == name for each in self._playing) >= effect.most

    def _next_take(self, name: str, effect: Effect) -> int:
        """The first is take 0, which has been made beforehand."""
        count = len(effect.takes)
        last = self._last_take.get(name)
        take = 0 if last is None else (last + self._dice.randint(1, max(count - 1, 1))) % count
        self._last_take[name] = take
        return take

    def _booked(self, slot: int, slots: int) -> Samples:
        booked = np.zeros(slots, np.float32)
        for each in self._playing:
            rest = each.peaks[slot - each.first_slot :][:slots]
            booked[: len(rest)] += rest
        return booked


def _peaks_of(sound: Samples) -> Samples:
    starts = np.arange(0, sound.shape[-1], SLOT_FRAMES)
    peaks = np.pad(np.maximum.reduceat(abs(sound).max(axis=0), starts), (1, 2))
    spread: Samples = np.maximum.reduce([peaks[:-2], peaks[1:-1], peaks[2:]])
    return spread
