"""Renders effects ahead of need, so that a cue never waits for the synthesiser.

One thread calls `prefetch` and `get`, which render nothing, and another calls `render_next`.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from coven_rush.audio.dsp.compressed_sound import CompressedSound
from coven_rush.audio.dsp.samples import Samples, to_mono
from coven_rush.audio.effects.effect_synthesis import render_effect
from coven_rush.audio.effects.samples_to_cache import (
    SampleKey,
    attack_sample_keys,
    common_sample_keys,
    speech_sample_keys,
)
from coven_rush.audio.messages import MAX_CACHED_VOICES, SoundCue, VoiceKey
from coven_rush.audio.musical_key import Key
from coven_rush.content.audio.sound_effects import effects


class CachedSample(NamedTuple):
    key: Key
    take: int
    sound: CompressedSound


class SampleCache:
    def __init__(self, key: Key) -> None:
        self._key = key
        self._rng = Random(0)
        self._common_keys = common_sample_keys()
        self._attack_keys = set(attack_sample_keys())
        self._voices: list[VoiceKey] = []
        self._samples: dict[SampleKey, CachedSample] = {}
        self._requested: set[SampleKey] = set()
        """Samples that were cued before they were ready, or that need another take next time."""

    def prefetch(self, key: Key, voices: Sequence[VoiceKey]) -> None:
        """Sets the key and the voices to render. Earlier voices stay until the cache is full."""
        self._key = key
        self._voices = list(dict.fromkeys([*voices, *self._voices]))[:MAX_CACHED_VOICES]

    def get(self, cue: SoundCue) -> Samples | None:
        """None if it is not ready. After a change of key, the old take serves until the new."""
        sample_key = SampleKey(cue.effect, cue.steps, cue.voice_key)
        cached = self._samples.get(sample_key)
        if cached is None or len(effects()[cue.effect].takes) > 1:
            self._requested.add(sample_key)
        return None if cached is None else cached.sound.decompress()

    def render_next(self) -> bool:
        """Renders the sample that is most needed, and returns whether there was one to render."""
        lines = [line for voice_key in self._voices for line in speech_sample_keys(voice_key)]
        wanted = self._common_keys + lines
        for sample_key in self._samples.keys() - wanted:
            del self._samples[sample_key]
        requested = [sample_key for sample_key in wanted if sample_key in self._requested]
        missing = [each for each in requested + wanted if not self._is_ready(each)]
        needs = missing or requested
        if needs:
            self._render(needs[0])
        return bool(needs)

    def _is_ready(self, sample_key: SampleKey) -> bool:
        return sample_key in self._samples and self._samples[sample_key].key == self._key

    def _render(self, sample_key: SampleKey) -> None:
        key, last = self._key, self._samples.get(sample_key)
        takes = range(len(effects()[sample_key.effect].takes))
        others = [take for take in takes if last and take != last.take]
        take = self._rng.choice(others or takes)
        sound = render_effect(
            sample_key.effect,
            key,
            take,
            sample_key.steps,
            sample_key.voice_key and sample_key.voice_key.voice,
        )
        # A voice or an attack comes from one place, to which it is panned as it is played.
        if sample_key.voice_key:
            sound = sound[:1]
        elif sample_key in self._attack_keys or np.array_equal(*sound):
            sound = to_mono(sound)
        self._samples[sample_key] = CachedSample(key, take, CompressedSound(sound))
        self._requested.discard(sample_key)
