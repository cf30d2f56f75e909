"""Speech without words: a buzz for a throat, and three moving filters for a mouth."""

from itertools import cycle, pairwise
from math import tau
from random import Random

import numpy as np

from coven_rush.audio.dsp.envelopes import decay, envelope, swell
from coven_rush.audio.dsp.filters import filtered
from coven_rush.audio.dsp.oscillators import noise, tone
from coven_rush.audio.dsp.samples import Samples, frames_in, times
from coven_rush.audio.key import OCTAVE, Key
from coven_rush.audio.synth.voice import CENTS_PER_OCTAVE
from coven_rush.content.audio.sound_effects import Speech
from coven_rush.content.audio.voices import Voice

FORMANTS_HZ = {
    "a": (800, 1250, 2700),
    "e": (500, 1900, 2600),
    "i": (320, 2250, 3000),
    "o": (480, 850, 2600),
    "u": (330, 720, 2400),
}
FORMANT_LEVELS = (1.0, 0.9, 0.35)
FORMANT_RESONANCE = 4.5
# Some of the bare note, or a high voice would fall between the formants and vanish.
CHEST_LEVEL = 0.22
LOWEST_HZ, BRIGHTEST_HZ = 44, 4200
WARBLE_HZ = 11
RASP_HZ = 31
LAST_SYLLABLE_DRAWL = 1.6
LONGEST_SYLLABLE_S = 2.0
# Shares of a syllable.
SCOOP, ATTACK, RELEASE, REST = 0.12, 0.2, 0.45, 0.12
FEWEST_SYLLABLES = 2


def babble(voice: Voice, speech: Speech, key: Key, steps: int, dice: Random) -> Samples:
    """Mono, from silence to silence."""
    tune, vowels = list(speech.steps), speech.vowels or voice.vowels
    if speech.shuffled:
        tune = dice.sample(tune, dice.randint(min(FEWEST_SYLLABLES, len(tune)), len(tune)))
    said = []
    for number, (step, glide) in enumerate(zip(tune, pairwise(cycle(vowels)), strict=False), 1):
        last = number == len(tune)
        drawl = speech.drawl * (LAST_SYLLABLE_DRAWL if last else dice.uniform(0.8, 1.15))
        frames = frames_in(min(voice.syllable_s * drawl, LONGEST_SYLLABLE_S))
        hertz = key.hertz_of_step(voice.step + steps + step)
        while hertz < LOWEST_HZ:
            hertz *= 2
        pitch = hertz * _inflection(voice, frames, speech.fall_semitones if last else 0)
        syllable = _mouthed(_buzz(voice, speech, pitch, number), voice, glide)
        said.append(np.pad(syllable, (0, round(frames * REST))))
    return filtered(np.concatenate(said), "low", BRIGHTEST_HZ)


def _inflection(voice: Voice, frames: int, fall_semitones: float) -> Samples:
    """The factor on the note, which is 1 through the middle of the syllable."""
    seconds = times(frames)
    scoop = decay(frames, float(seconds[-1]) * SCOOP) * voice.scoop_semitones
    fall = (seconds / seconds[-1]) ** 6 * fall_semitones
    warble = np.sin(seconds * (tau * WARBLE_HZ)) * (voice.warble_cents / CENTS_PER_OCTAVE)
    factor: Samples = np.exp2(warble - (scoop + fall) / OCTAVE)
    return factor


def _buzz(voice: Voice, speech: Speech, pitch: Samples, seed: int) -> Samples:
    frames = len(pitch)
    breath, rasp = max(voice.breath, speech.breath), max(voice.rasp, speech.rasp)
    buzz = tone(voice.wave, pitch, frames) * (1 - breath) + noise(frames, seed) * (3 * breath)
    flapping = (1 + tone("sine", RASP_HZ * voice.throat**0.5, frames)) / 2
    return (buzz * (1 - rasp * flapping)).astype(np.float32)


def _mouthed(buzz: Samples, voice: Voice, glide: tuple[str, str]) -> Samples:
    frames, seconds = len(buzz), float(times(len(buzz))[-1])
    mouth = filtered(buzz, "low", FORMANTS_HZ["a"][0] * voice.throat) * CHEST_LEVEL
    opening, closing = (FORMANTS_HZ[vowel] for vowel in glide)
    for start, end, level in zip(opening, closing, FORMANT_LEVELS, strict=True):
        hertz = (start + (end - start) * swell(frames)) * voice.throat
        mouth += filtered(buzz, "band", hertz, FORMANT_RESONANCE) * level
    shape = envelope(frames, seconds * ATTACK, seconds, sustain=0.6, release_s=seconds * RELEASE)
    even: Samples = mouth * shape / mouth.std()
    return even
