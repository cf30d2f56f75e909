"""Renders one take (variation) of an effect: its notes and speech, with reverb, at its level."""

from collections.abc import Iterator
from functools import cache
from random import Random

import numpy as np
from msgspec.structs import replace

from coven_rush.audio.dsp.envelopes import fade_in
from coven_rush.audio.dsp.filters import filtered
from coven_rush.audio.dsp.samples import Samples, db_to_gain, frames_in, pan_gains
from coven_rush.audio.effects.babble import babble
from coven_rush.audio.musical_key import Key, seeded_random
from coven_rush.audio.synth.echo_and_reverb import Reverb, impulse_response
from coven_rush.audio.synth.note_synthesis import render_note
from coven_rush.content.audio.instruments import Instrument, OscillatorLayer
from coven_rush.content.audio.sound_effects import NoteRun, effects, timbres
from coven_rush.content.audio.voices import Voice, voices

REVERB_S = 1.1
RUMBLE_HZ, HISS_HZ = 70, 7500
# Bass is left out when loudness is measured: the kick masks it, and a laptop cannot play it.
LOUDNESS_S, LOUDNESS_HIGH_PASS_HZ = 0.1, 220
MAX_PEAK = 0.3
# A tail this far under the peak is cut off, to free its channel.
TAIL_DB, TAIL_FADE_S = -46, 0.03
# Noise has no pitch, so its filters follow the note instead, an octave for every two.
STEPS_TO_DOUBLE_NOISE = 10
WIDEST_SCATTER_PAN = 0.7


def render_effect(name: str, key: Key, take: int, steps: int, voice: Voice | None) -> Samples:
    """Stereo, from silence to silence."""
    effect, rng = effects()[name], seeded_random(take, name)
    steps += effect.takes[take]
    parts = [note for run in effect.runs for note in _render_notes(run, key, steps, rng)]
    if effect.speech:
        parts.append((0, babble(voice or voices().witch, effect.speech, key, steps, rng)))
    frames = max(start + part.shape[-1] for start, part in parts)
    dry = np.zeros((2, frames + frames_in(TAIL_FADE_S)), np.float32)
    for start, part in parts:
        dry[:, start : start + part.shape[-1]] += part
    dry = filtered(filtered(dry, "high", RUMBLE_HZ), "low", HISS_HZ)
    sound = _trim_tail(_add_reverb(dry, effect.reverb))
    sound *= min(db_to_gain(effect.level_db) / _loudness(sound), MAX_PEAK / abs(sound).max())
    return sound


def _render_notes(run: NoteRun, key: Key, steps: int, rng: Random) -> Iterator[tuple[int, Samples]]:
    for number, step in enumerate(run.steps):
        late, weak = (rng.random() * run.scatter for _ in range(2))
        pan = rng.uniform(-1, 1) * run.scatter * WIDEST_SCATTER_PAN
        timbre = _shift_noise_filters(
            timbres()[run.timbre], 2 ** ((step + steps) / STEPS_TO_DOUBLE_NOISE)
        )
        note = render_note(timbre, key.hertz_of_step(step + steps), run.held_s)
        level = run.level * run.fade**number * (1 - weak / 2)
        # The first note is never late, or the whole effect would be.
        start_s = run.at_s + (number + late * bool(number)) * run.every_s
        yield frames_in(start_s), note * (pan_gains(pan) * level)


def _shift_noise_filters(timbre: Instrument, factor: float) -> Instrument:
    def moved(layer: OscillatorLayer) -> OscillatorLayer:
        cutoffs = tuple(replace(cutoff, hertz=cutoff.hertz * factor) for cutoff in layer.filters)
        return replace(layer, filters=cutoffs) if layer.wave == "noise" else layer

    return replace(timbre, layers=tuple(map(moved, timbre.layers)))


def _add_reverb(dry: Samples, reverb: float) -> Samples:
    if not reverb:
        return dry
    frames = dry.shape[-1]
    wet = Reverb(_impulse_response(), frames).convolve(dry.mean(axis=0) * reverb)
    wet[:, :frames] += dry
    return wet


@cache
def _impulse_response() -> Samples:
    return impulse_response(REVERB_S)


def _loudness(sound: Samples) -> np.float32:
    """The root mean square of the loudest stretch."""
    energy = np.square(filtered(sound, "high", LOUDNESS_HIGH_PASS_HZ)).mean(axis=0)
    window = frames_in(LOUDNESS_S)
    totals = np.pad(energy, (window, 0)).cumsum(dtype=np.float64)
    return np.float32((totals[window:] - totals[:-window]).max() / window) ** 0.5


def _trim_tail(sound: Samples) -> Samples:
    amplitudes, fade = abs(sound).max(axis=0), frames_in(TAIL_FADE_S)
    end = np.flatnonzero(amplitudes > amplitudes.max() * db_to_gain(TAIL_DB))[-1] + fade
    trimmed = sound[:, :end].copy()
    trimmed[:, -fade:] *= fade_in(fade)[::-1]
    return trimmed
