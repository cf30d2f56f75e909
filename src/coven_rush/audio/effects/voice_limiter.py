"""Decides which cues are played and how loudly, so that a battle is no din and cannot clip."""

from random import Random
from typing import NamedTuple

import numpy as np

from coven_rush.audio.dsp.samples import SAMPLE_RATE, Samples, db_to_gain, pan_gains
from coven_rush.audio.messages import SoundCue
from coven_rush.content.audio.sound_effects import effects

CHANNELS = 24
HEADROOM = 0.46
"""The most that the effects add up to. The music and the night sounds have the rest."""
# The fraction of the channels and the headroom that is kept for effects marked `news`.
PRIORITY_FRACTION = 0.25
# A cue that would have to be turned down further than this is left out.
MIN_GAIN = 0.3
GAIN_JITTER_DB = 2.0
TAIL_FRACTION, SILENT = 0.15, 1e-6
# Headroom is reserved in slots of this many frames, with one more either way in case the device
# starts the sound late.
SLOT_FRAMES = 512


class ActiveVoice(NamedTuple):
    """An effect that is playing."""

    effect: str
    first_slot: int
    peaks: Samples
    """The effect's peak level in each slot."""

    def is_audible(self, slot: int) -> bool:
        """Whether more of it is left than a tail."""
        return bool(self.peaks[slot - self.first_slot :].max() > self.peaks.max() * TAIL_FRACTION)


class VoiceLimiter:
    def __init__(self) -> None:
        self._rng = Random(0)
        self._playing: list[ActiveVoice] = []

    def admit(self, cue: SoundCue, take: Samples, now_s: float) -> Samples | None:
        """The take, panned and turned down to fit, or None if too much is already playing."""
        effect, slot = effects()[cue.effect], _slot_at(now_s)
        self._playing = [each for each in self._playing if each.first_slot + len(each.peaks) > slot]
        fraction = 1.0 if effect.news else 1 - PRIORITY_FRACTION
        instances = sum(
            each.effect == cue.effect and each.is_audible(slot) for each in self._playing
        )
        if len(self._playing) >= CHANNELS * fraction or instances >= effect.most:
            return None
        gain = cue.gain * db_to_gain(-self._rng.uniform(0, GAIN_JITTER_DB))
        sound = take * (pan_gains(cue.pan) * gain)
        peaks = _slot_peaks(sound)
        headroom = HEADROOM * fraction - self._reserved_peaks(slot, len(peaks))
        limit_gain = np.minimum((headroom / np.maximum(peaks, SILENT)).min(), 1)
        if limit_gain <= (0 if effect.news else MIN_GAIN):
            return None
        self._playing.append(ActiveVoice(cue.effect, slot, peaks * limit_gain))
        sound *= limit_gain
        return sound

    def fade_all(self, silent_s: float) -> None:
        """Frees the headroom of all that is playing, from the time when it will have faded."""
        end = _slot_at(silent_s) + 1
        self._playing = [
            each._replace(peaks=each.peaks[: end - each.first_slot]) for each in self._playing
        ]

    def _reserved_peaks(self, slot: int, slots: int) -> Samples:
        reserved = np.zeros(slots, np.float32)
        for each in self._playing:
            rest = each.peaks[slot - each.first_slot :][:slots]
            reserved[: len(rest)] += rest
        return reserved


def _slot_at(seconds: float) -> int:
    return int(seconds * SAMPLE_RATE / SLOT_FRAMES)


def _slot_peaks(sound: Samples) -> Samples:
    starts = np.arange(0, sound.shape[-1], SLOT_FRAMES)
    peaks = np.pad(np.maximum.reduceat(abs(sound).max(axis=0), starts), (1, 2))
    spread: Samples = np.maximum.reduce([peaks[:-2], peaks[1:-1], peaks[2:]])
    return spread
