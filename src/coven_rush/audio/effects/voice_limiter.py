"""Decides which cues are played and how loudly, so that a battle is no din and cannot clip."""

from random import Random
from typing import NamedTuple

import numpy as np

from coven_rush.audio.dsp.samples import RATE, Samples, gain_of, sides
from coven_rush.audio.messages import Cue
from coven_rush.content.audio.sound_effects import effects

CHANNELS = 24
HEADROOM = 0.46
"""The most that the effects add up to. The music and the night sounds have the rest."""
# Of the channels and the headroom, what is kept back for news.
NEWS_SHARE = 0.25
# A cue that would have to be turned down further than this is left out.
FAINTEST_SHARE = 0.3
UNEVENNESS_DB = 2.0
TAIL_SHARE, SILENT = 0.15, 1e-6
# Peaks are booked in slots of this many frames, and a slot either way for the device's lateness.
SLOT_FRAMES = 512


class Playing(NamedTuple):
    effect: str
    first_slot: int
    peaks: Samples
    """For each slot."""

    def sounding(self, slot: int) -> bool:
        """Whether more of it is left than a tail."""
        return bool(self.peaks[slot - self.first_slot :].max() > self.peaks.max() * TAIL_SHARE)


class Desk:
    def __init__(self) -> None:
        self._dice = Random(0)
        self._playing: list[Playing] = []

    def admit(self, cue: Cue, take: Samples, now_s: float) -> Samples | None:
        """The take as it should start now, if there is room for it."""
        effect, slot = effects()[cue.effect], int(now_s * RATE / SLOT_FRAMES)
        self._playing = [each for each in self._playing if each.first_slot + len(each.peaks) > slot]
        share = 1.0 if effect.news else 1 - NEWS_SHARE
        alike = sum(each.effect == cue.effect and each.sounding(slot) for each in self._playing)
        if len(self._playing) >= CHANNELS * share or alike >= effect.most:
            return None
        gain = cue.gain * gain_of(-self._dice.uniform(0, UNEVENNESS_DB))
        sound = take * (sides(cue.pan) * gain)
        peaks = _peaks_of(sound)
        room = HEADROOM * share - self._booked(slot, len(peaks))
        fitting = np.minimum((room / np.maximum(peaks, SILENT)).min(), 1)
        if fitting <= (0 if effect.news else FAINTEST_SHARE):
            return None
        self._playing.append(Playing(cue.effect, slot, peaks * fitting))
        sound *= fitting
        return sound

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
