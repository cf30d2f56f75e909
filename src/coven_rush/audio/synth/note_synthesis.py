"""Turns an instrument's recipe into the sound of one note."""

from math import tau

import numpy as np

from coven_rush.audio.dsp.envelopes import decay, envelope
from coven_rush.audio.dsp.filters import filtered
from coven_rush.audio.dsp.oscillators import noise, oscillator
from coven_rush.audio.dsp.samples import Curve, Samples, frames_in, pan_gains, sample_times
from coven_rush.audio.musical_key import OCTAVE
from coven_rush.content.audio.instruments import FilterRecord, Instrument, OscillatorLayer

CENTS_PER_OCTAVE = 100 * OCTAVE
# Less than hard left or right, so that a wide sound is still whole through one speaker.
WIDEST_PAN = 0.8
# Vibrato fades in, as a singer's does.
VIBRATO_ONSET_S = 0.22
FORMANT_RESONANCE = 4.0
GOLDEN_RATIO = 0.618
END_FADE_S = 0.004


def render_note(instrument: Instrument, hertz: float, held_s: float, force: float = 1.0) -> Samples:
    """Stereo, from silence to silence. `force`, up to 1, is how brightly it is played."""
    frames = frames_in(instrument.ring_s or held_s + instrument.release_s)
    wide = any(layer.voices > 1 for layer in instrument.layers)
    sound = np.zeros((2 if wide else 1, frames), np.float32)
    for number, layer in enumerate(instrument.layers):
        start = frames_in(layer.delay_s)
        if start < frames:
            raw = _apply_filters(
                _unison(layer, hertz, frames - start, number), layer.filters, force
            )
            shape = layer.attack_s, layer.decay_s, layer.sustain, instrument.release_s
            sound[:, start:] += raw * (envelope(frames - start, *shape) * layer.level)
    if instrument.drive:
        sound = np.tanh(sound * instrument.drive)
    if instrument.formants:
        sound = _apply_formants(instrument, sound)
    sound = _apply_filters(sound, instrument.filters, force)
    # The last filters ring on a little after the layers have ended.
    fade = min(frames_in(END_FADE_S), frames)
    sound[:, frames - fade :] *= np.linspace(1, 0, fade, dtype=np.float32)
    return np.broadcast_to(sound, (2, frames))


def _unison(layer: OscillatorLayer, hertz: float, frames: int, seed: int) -> Samples:
    pitch = hertz * layer.ratio * _pitch_factor(layer, frames)
    if layer.voices == 1:
        return _wave(layer, pitch, frames, seed, start=0.0)
    together = np.zeros((2, frames), np.float32)
    for number, place in enumerate(np.linspace(-1, 1, layer.voices).tolist()):
        detuned = pitch * 2 ** (place * layer.detune_cents / CENTS_PER_OCTAVE)
        # Out of step from the start, or every note would open with the same whoosh.
        start = (number**2 * GOLDEN_RATIO + number * hertz) % 1
        one = _wave(layer, detuned, frames, seed * layer.voices + number, start)
        together += one * (pan_gains(place * WIDEST_PAN) / np.float32(layer.voices**0.5))
    return together


def _pitch_factor(layer: OscillatorLayer, frames: int) -> Curve:
    """The factor by which the drop and the vibrato move the pitch."""
    octaves: Curve = 0.0
    if layer.drop_semitones:
        octaves = decay(frames, layer.drop_s) * (layer.drop_semitones / OCTAVE)
    if layer.vibrato_cents:
        vibrato = np.sin(sample_times(frames) * (tau * layer.vibrato_hertz))
        depth = (1 - decay(frames, VIBRATO_ONSET_S)) * (layer.vibrato_cents / CENTS_PER_OCTAVE)
        octaves = octaves + vibrato * depth
    return _octaves_to_ratio(octaves)


def _octaves_to_ratio(octaves: Curve) -> Curve:
    return np.exp2(octaves) if isinstance(octaves, np.ndarray) else 2.0**octaves


def _wave(layer: OscillatorLayer, hertz: Curve, frames: int, seed: int, start: float) -> Samples:
    if layer.wave == "noise":
        return noise(frames, seed)
    if not layer.fm_depth:
        return oscillator(layer.wave, hertz, frames, start)
    depth = decay(frames, layer.fm_decay_s) * (layer.fm_depth / tau)
    bend = oscillator("sine", hertz * layer.fm_ratio, frames, start * layer.fm_ratio) * depth
    return oscillator(layer.wave, hertz, frames, start, bend)


def _apply_filters(sound: Samples, cutoffs: tuple[FilterRecord, ...], force: float) -> Samples:
    for cutoff in cutoffs:
        octaves: Curve = 0.0
        if cutoff.sweep_octaves:
            octaves = decay(sound.shape[-1], cutoff.sweep_s) * (cutoff.sweep_octaves * force)
        if cutoff.wobble_octaves:
            swing = np.sin(sample_times(sound.shape[-1]) * (tau / 2 * cutoff.wobble_hertz)) ** 2
            octaves = octaves + swing * cutoff.wobble_octaves
        sound = filtered(
            sound, cutoff.kind, cutoff.hertz * _octaves_to_ratio(octaves), cutoff.resonance
        )
    return sound


def _apply_formants(instrument: Instrument, sound: Samples) -> Samples:
    shaped = np.zeros_like(sound)
    for formant in instrument.formants:
        shaped += filtered(sound, "band", formant.hertz, FORMANT_RESONANCE) * formant.level
    return shaped
