"""Turns an instrument's recipe into the sound of one note."""

from math import tau

import numpy as np

from coven_rush.audio.dsp.envelopes import decay, envelope
from coven_rush.audio.dsp.filters import filtered
from coven_rush.audio.dsp.oscillators import noise, tone
from coven_rush.audio.dsp.samples import Curve, Samples, frames_in, sides, times
from coven_rush.audio.key import OCTAVE
from coven_rush.content.audio.instruments import Cutoff, Instrument, Layer

CENTS_PER_OCTAVE = 100 * OCTAVE
# Not the whole way, so that a wide sound is still whole through one speaker.
WIDEST_PAN = 0.8
# A singer finds the note first, and then lets it shake.
VIBRATO_ONSET_S = 0.22
FORMANT_RESONANCE = 4.0
GOLDEN_RATIO = 0.618
SEAL_S = 0.004


def sound_of(instrument: Instrument, hertz: float, held_s: float, force: float = 1.0) -> Samples:
    """Stereo, from silence to silence. `force`, up to 1, is how brightly it is played."""
    frames = frames_in(instrument.ring_s or held_s + instrument.release_s)
    wide = any(layer.voices > 1 for layer in instrument.layers)
    sound = np.zeros((2 if wide else 1, frames), np.float32)
    for number, layer in enumerate(instrument.layers):
        start = frames_in(layer.delay_s)
        if start < frames:
            raw = _through(_unison(layer, hertz, frames - start, number), layer.filters, force)
            shape = layer.attack_s, layer.decay_s, layer.sustain, instrument.release_s
            sound[:, start:] += raw * (envelope(frames - start, *shape) * layer.level)
    if instrument.drive:
        sound = np.tanh(sound * instrument.drive)
    if instrument.formants:
        sound = _vowel(instrument, sound)
    sound = _through(sound, instrument.filters, force)
    # The last filters ring on a little after the layers have ended.
    seal = min(frames_in(SEAL_S), frames)
    sound[:, frames - seal :] *= np.linspace(1, 0, seal, dtype=np.float32)
    return np.broadcast_to(sound, (2, frames))


def _unison(layer: Layer, hertz: float, frames: int, seed: int) -> Samples:
    pitch = hertz * layer.ratio * _slide(layer, frames)
    if layer.voices == 1:
        return _wave(layer, pitch, frames, seed, start=0.0)
    together = np.zeros((2, frames), np.float32)
    for number, place in enumerate(np.linspace(-1, 1, layer.voices).tolist()):
        detuned = pitch * 2 ** (place * layer.detune_cents / CENTS_PER_OCTAVE)
        # Out of step from the start, or every note would open with the same whoosh.
        start = (number**2 * GOLDEN_RATIO + number * hertz) % 1
        one = _wave(layer, detuned, frames, seed * layer.voices + number, start)
        together += one * (sides(place * WIDEST_PAN) / np.float32(layer.voices**0.5))
    return together


def _slide(layer: Layer, frames: int) -> Curve:
    """The factor by which the drop and the vibrato move the pitch."""
    octaves: Curve = 0.0
    if layer.drop_semitones:
        octaves = decay(frames, layer.drop_s) * (layer.drop_semitones / OCTAVE)
    if layer.vibrato_cents:
        shake = np.sin(times(frames) * (tau * layer.vibrato_hertz))
        depth = (1 - decay(frames, VIBRATO_ONSET_S)) * (layer.vibrato_cents / CENTS_PER_OCTAVE)
        octaves = octaves + shake * depth
    return _doubled(octaves)


def _doubled(octaves: Curve) -> Curve:
    return np.exp2(octaves) if isinstance(octaves, np.ndarray) else 2.0**octaves


def _wave(layer: Layer, hertz: Curve, frames: int, seed: int, start: float) -> Samples:
    if layer.wave == "noise":
        return noise(frames, seed)
    if not layer.fm_depth:
        return tone(layer.wave, hertz, frames, start)
    depth = decay(frames, layer.fm_decay_s) * (layer.fm_depth / tau)
    bend = tone("sine", hertz * layer.fm_ratio, frames, start * layer.fm_ratio) * depth
    return tone(layer.wave, hertz, frames, start, bend)


def _through(sound: Samples, cutoffs: tuple[Cutoff, ...], force: float) -> Samples:
    for cutoff in cutoffs:
        octaves: Curve = 0.0
        if cutoff.sweep_octaves:
            octaves = decay(sound.shape[-1], cutoff.sweep_s) * (cutoff.sweep_octaves * force)
        sound = filtered(sound, cutoff.kind, cutoff.hertz * _doubled(octaves), cutoff.resonance)
    return sound


def _vowel(instrument: Instrument, sound: Samples) -> Samples:
    shaped = np.zeros_like(sound)
    for formant in instrument.formants:
        shaped += filtered(sound, "band", formant.hertz, FORMANT_RESONANCE) * formant.level
    return shaped
