"""The forest itself: beds of noise and scattered calls, easing from one area's to the next's."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from coven_rush.audio.dsp.envelopes import Eased
from coven_rush.audio.dsp.filters import Filter
from coven_rush.audio.dsp.samples import RATE, Samples, gain_of, sides
from coven_rush.audio.effects.effect_synthesis import take_of
from coven_rush.audio.key import Key
from coven_rush.content.audio.ambience import Bed, night_kit
from coven_rush.content.audio.sound_effects import effects

CROSSING_S = 2.5
WIDEST_PAN = 0.9
FARTHEST_CALL_DB = -12
KNOTS = 1009
"""Of the random curve that gusts and flutters read. At a gust's pace it lasts for a night."""
RUMBLE_HZ = 90
OCTAVES_UNDER_HISS = 1.2
CALLS_KEPT = 32


class NightSounds:
    def __init__(self, seed: int, ambience: Mapping[str, float]) -> None:
        self._dice = np.random.default_rng(abs(seed))
        kit = night_kit()
        self._beds = {name: Rustle(bed, self._dice) for name, bed in kit.beds.items()}
        self._shares = {name: Eased(ambience.get(name, 0)) for name in (*kit.beds, *kit.calls)}
        self._coming = np.zeros((2, 0), np.float32)
        self._rumble = Filter("high")

    def play(self, ambience: Mapping[str, float], key: Key, frames: int) -> Samples:
        """The next stereo block."""
        self._lengthen(frames)
        for name, eased in self._shares.items():
            share = eased.toward(ambience.get(name, 0), frames, CROSSING_S)
            if not share.any():
                continue
            if name in self._beds:
                self._coming[:, :frames] += self._beds[name].play(frames) * share
            else:
                self._call(name, eased.value, key, frames)
        block, self._coming = self._coming[:, :frames], self._coming[:, frames:]
        return self._rumble(block, RUMBLE_HZ)

    def _call(self, name: str, share: float, key: Key, frames: int) -> None:
        dice = self._dice
        for _ in range(dice.poisson(night_kit().calls[name] * share * frames / RATE)):
            call = _call_of(name, key, int(dice.integers(len(effects()[name].takes))))
            gain = gain_of(dice.uniform(FARTHEST_CALL_DB, 0))
            placed = call * (sides(dice.uniform(-WIDEST_PAN, WIDEST_PAN)) * gain)
            start = int(dice.integers(frames))
            self._lengthen(start + call.shape[-1])
            self._coming[:, start : start + call.shape[-1]] += placed

    def _lengthen(self, frames: int) -> None:
        if (missing := frames - self._coming.shape[-1]) > 0:
            self._coming = np.pad(self._coming, ((0, 0), (0, missing)))


@lru_cache(maxsize=CALLS_KEPT)
def _call_of(name: str, key: Key, take: int) -> Samples:
    return take_of(name, key, take, steps=0, voice=None)


class Rustle:
    """One bed as it plays. Each ear has noise of its own, so that it lies all round her."""

    def __init__(self, bed: Bed, dice: np.random.Generator) -> None:
        self._bed, self._dice = bed, dice
        self._knots = dice.random((2, KNOTS), np.float32)
        self._band, self._hiss = Filter("band", bed.resonance), Filter("low")
        self._frames = 0
        # Makes up for the part of white noise that the band leaves out.
        passed = np.pi * bed.hertz / bed.resonance / RATE
        self._gain = np.float32(gain_of(bed.level_db) / passed**0.5)

    def play(self, frames: int) -> Samples:
        bed = self._bed
        seconds = (self._frames + np.arange(frames)) / RATE
        self._frames += frames
        gusts = self._wander(seconds * bed.gusts_per_s)
        gust = gusts.mean(axis=0)
        # Mostly the same gust in both ears, and a little of each one's own.
        strength = 1 - bed.gust_share * (1 - (2 * gust + gusts) / 3) ** 0.7
        if bed.flutter_share:
            strength *= 1 - bed.flutter_share * self._wander(seconds * bed.flutters_per_s)
        white = self._dice.standard_normal((2, frames), np.float32)
        band = self._band(white, bed.hertz * np.exp2((gust - 0.5) * bed.gust_octaves))
        rustle: Samples = self._hiss(band, bed.hertz * 2**OCTAVES_UNDER_HISS) * strength
        return rustle * self._gain

    def _wander(self, places: NDArray[np.float64]) -> Samples:
        """A smooth random curve between 0 and 1 for each ear."""
        knots = places.astype(int)
        between = (places - knots).astype(np.float32)
        before, after = (self._knots.take((knots + step) % KNOTS, axis=1) for step in (0, 1))
        curve: Samples = before + (after - before) * (between**2 * (3 - 2 * between))
        return curve
