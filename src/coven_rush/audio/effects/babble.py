"""Wordless speech for creatures and the witch: a buzz through three moving formant filters."""

from itertools import cycle, pairwise
from math import tau
from random import Random

import numpy as np

from coven_rush.audio.dsp.envelopes import decay, envelope, fade_in
from coven_rush.audio.dsp.filters import filtered
from coven_rush.audio.dsp.oscillators import noise, oscillator
from coven_rush.audio.dsp.samples import Samples, frames_in, sample_times
from coven_rush.audio.musical_key import OCTAVE, Key
from coven_rush.audio.synth.note_synthesis import CENTS_PER_OCTAVE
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
FUNDAMENTAL_LEVEL = 0.22
LOWEST_HZ, LOW_PASS_HZ = 44, 4200
WARBLE_HZ = 11
RASP_HZ = 31
LAST_SYLLABLE_DRAWL = 1.6
LONGEST_SYLLABLE_S = 2.0
# Fractions of a syllable's length.
SCOOP, ATTACK, RELEASE, REST = 0.12, 0.2, 0.45, 0.12
MIN_SYLLABLES = 2


def babble(voice: Voice, speech: Speech, key: Key, steps: int, rng: Random) -> Samples:
    """Mono, from silence to silence."""
    tune, vowels = list(speech.steps), speech.vowels or voice.vowels
    if speech.shuffled:
        tune = rng.sample(tune, rng.randint(min(MIN_SYLLABLES, len(tune)), len(tune)))
    syllables = []
    for number, (step, glide) in enumerate(zip(tune, pairwise(cycle(vowels)), strict=False), 1):
        last = number == len(tune)
        drawl = speech.drawl * (LAST_SYLLABLE_DRAWL if last else rng.uniform(0.8, 1.15))
        frames = frames_in(min(voice.syllable_s * drawl, LONGEST_SYLLABLE_S))
        hertz = key.hertz_of_step(voice.step + steps + step)
        while hertz < LOWEST_HZ:
            hertz *= 2
        pitch = hertz * _pitch_contour(voice, frames, speech.fall_semitones if last else 0)
        syllable = _apply_formants(_voice_source(voice, speech, pitch, number), voice, glide)
        syllables.append(np.pad(syllable, (0, round(frames * REST))))
    return filtered(np.concatenate(syllables), "low", LOW_PASS_HZ)


def _pitch_contour(voice: Voice, frames: int, fall_semitones: float) -> Samples:
    """The factor on the syllable's pitch at each frame, which is 1 through its middle."""
    seconds = sample_times(frames)
    scoop = decay(frames, float(seconds[-1]) * SCOOP) * voice.scoop_semitones
    fall = (seconds / seconds[-1]) ** 6 * fall_semitones
    warble = np.sin(seconds * (tau * WARBLE_HZ)) * (voice.warble_cents / CENTS_PER_OCTAVE)
    factor: Samples = np.exp2(warble - (scoop + fall) / OCTAVE)
    return factor


def _voice_source(voice: Voice, speech: Speech, pitch: Samples, seed: int) -> Samples:
    frames = len(pitch)
    breath, rasp = max(voice.breath, speech.breath), max(voice.rasp, speech.rasp)
    buzz = oscillator(voice.wave, pitch, frames) * (1 - breath) + noise(frames, seed) * (3 * breath)
    tremolo = (1 + oscillator("sine", RASP_HZ * voice.throat**0.5, frames)) / 2
    return (buzz * (1 - rasp * tremolo)).astype(np.float32)


def _apply_formants(buzz: Samples, voice: Voice, glide: tuple[str, str]) -> Samples:
    frames, seconds = len(buzz), float(sample_times(len(buzz))[-1])
    mouth = filtered(buzz, "low", FORMANTS_HZ["a"][0] * voice.throat) * FUNDAMENTAL_LEVEL
    opening, closing = (FORMANTS_HZ[vowel] for vowel in glide)
    for start, end, level in zip(opening, closing, FORMANT_LEVELS, strict=True):
        hertz = (start + (end - start) * fade_in(frames)) * voice.throat
        mouth += filtered(buzz, "band", hertz, FORMANT_RESONANCE) * level
    shape = envelope(frames, seconds * ATTACK, seconds, sustain=0.6, release_s=seconds * RELEASE)
    normalised: Samples = mouth * shape / mouth.std()
    return normalised
