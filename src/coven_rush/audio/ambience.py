"""The forest's night sounds: beds of noise and scattered calls, crossfaded between areas."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from coven_rush.audio.dsp.compressed_sound import CompressedSound
from coven_rush.audio.dsp.envelopes import SmoothedValue
from coven_rush.audio.dsp.filters import Filter
from coven_rush.audio.dsp.samples import SAMPLE_RATE, Samples, db_to_gain, pan_gains
from coven_rush.audio.effects.effect_synthesis import render_effect
from coven_rush.audio.musical_key import Key
from coven_rush.content.audio.ambience import NoiseBedRecord, ambience_kit
from coven_rush.content.audio.sound_effects import effects

CROSSFADE_S = 2.5
WIDEST_PAN = 0.9
FARTHEST_CALL_DB = -12
NOISE_KNOTS = 1009
"""Points on the random curve that gusts and flutters follow. For gusts they last a night."""
RUMBLE_HZ = 90
OCTAVES_UNDER_HISS = 1.2
CALL_CACHE_SIZE = 32


class AmbiencePlayer:
    def __init__(self, seed: int, ambience: Mapping[str, float]) -> None:
        self._rng = np.random.default_rng(abs(seed))
        kit = ambience_kit()
        self._beds = {name: NoiseBed(bed, self._rng) for name, bed in kit.beds.items()}
        self._levels = {
            name: SmoothedValue(ambience.get(name, 0)) for name in (*kit.beds, *kit.calls)
        }
        self._buffer = np.zeros((2, 0), np.float32)
        self._high_pass = Filter("high")

    def play(self, ambience: Mapping[str, float], key: Key, frames: int) -> Samples:
        """The next stereo block."""
        self._extend_buffer(frames)
        for name, eased in self._levels.items():
            level = eased.move_toward(ambience.get(name, 0), frames, CROSSFADE_S)
            if not level.any():
                continue
            if name in self._beds:
                self._buffer[:, :frames] += self._beds[name].play(frames) * level
            else:
                self._add_calls(name, eased.value, key, frames)
        block, self._buffer = self._buffer[:, :frames], self._buffer[:, frames:]
        return self._high_pass(block, RUMBLE_HZ)

    def _add_calls(self, name: str, level: float, key: Key, frames: int) -> None:
        rng = self._rng
        for _ in range(rng.poisson(ambience_kit().calls[name] * level * frames / SAMPLE_RATE)):
            take = int(rng.integers(len(effects()[name].takes)))
            call = _render_call(name, key, take).decompress()
            gain = db_to_gain(rng.uniform(FARTHEST_CALL_DB, 0))
            panned = call * (pan_gains(rng.uniform(-WIDEST_PAN, WIDEST_PAN)) * gain)
            start = int(rng.integers(frames))
            self._extend_buffer(start + call.shape[-1])
            self._buffer[:, start : start + call.shape[-1]] += panned

    def _extend_buffer(self, frames: int) -> None:
        if (missing := frames - self._buffer.shape[-1]) > 0:
            self._buffer = np.pad(self._buffer, ((0, 0), (0, missing)))


@lru_cache(maxsize=CALL_CACHE_SIZE)
def _render_call(name: str, key: Key, take: int) -> CompressedSound:
    return CompressedSound(render_effect(name, key, take, steps=0, voice=None))


class NoiseBed:
    """A steady sound such as wind or water. Each ear has its own noise, so that it surrounds."""

    def __init__(self, bed: NoiseBedRecord, rng: np.random.Generator) -> None:
        self._bed, self._rng = bed, rng
        self._knots = rng.random((2, NOISE_KNOTS), np.float32)
        self._band_pass, self._low_pass = Filter("band", bed.resonance), Filter("low")
        self._frames = 0
        # Makes up for the part of white noise that the band leaves out.
        passed = np.pi * bed.hertz / bed.resonance / SAMPLE_RATE
        self._gain = np.float32(db_to_gain(bed.level_db) / passed**0.5)

    def play(self, frames: int) -> Samples:
        bed = self._bed
        seconds = (self._frames + np.arange(frames)) / SAMPLE_RATE
        self._frames += frames
        gusts = self._smooth_noise(seconds * bed.gusts_per_s)
        gust = gusts.mean(axis=0)
        # Mostly the same gust in both ears, and a little of each one's own.
        strength = 1 - bed.gust_share * (1 - (2 * gust + gusts) / 3) ** 0.7
        if bed.flutter_share:
            strength *= 1 - bed.flutter_share * self._smooth_noise(seconds * bed.flutters_per_s)
        white = self._rng.standard_normal((2, frames), np.float32)
        band = self._band_pass(white, bed.hertz * np.exp2((gust - 0.5) * bed.gust_octaves))
        shaped: Samples = self._low_pass(band, bed.hertz * 2**OCTAVES_UNDER_HISS) * strength
        return shaped * self._gain

    def _smooth_noise(self, positions: NDArray[np.float64]) -> Samples:
        """A smooth random curve between 0 and 1 for each ear."""
        knots = positions.astype(int)
        between = (positions - knots).astype(np.float32)
        before, after = (self._knots.take((knots + step) % NOISE_KNOTS, axis=1) for step in (0, 1))
        curve: Samples = before + (after - before) * (between**2 * (3 - 2 * between))
        return curve
