"""One take of an effect: its notes and speech, in a little of the forest's air, at its level."""

from collections.abc import Iterator
from functools import cache
from random import Random

import numpy as np
from msgspec.structs import replace
from scipy.ndimage import uniform_filter1d

from coven_rush.audio.dsp.envelopes import swell
from coven_rush.audio.dsp.filters import filtered
from coven_rush.audio.dsp.samples import Samples, frames_in, gain_of, sides
from coven_rush.audio.effects.babble import babble
from coven_rush.audio.key import Key, dice_for
from coven_rush.audio.synth.echo_and_reverb import Reverb, room_of
from coven_rush.audio.synth.voice import sound_of
from coven_rush.content.audio.instruments import Instrument, Layer
from coven_rush.content.audio.sound_effects import Run, effects, timbres
from coven_rush.content.audio.voices import Voice, voices

ROOM_S = 1.1
RUMBLE_HZ, HISS_HZ = 70, 7500
# Bass counts for nothing in a level: the kick masks it, and a laptop cannot play it.
LOUDNESS_S, HEARD_HZ = 0.1, 220
HIGHEST_PEAK = 0.3
# A tail this far under the peak is cut off, to free its channel.
TAIL_DB, TAIL_FADE_S = -46, 0.03
# Noise has no pitch, so its filters follow the note instead, at half its pace.
STEPS_TO_DOUBLE_NOISE = 10
WIDEST_SCATTER_PAN = 0.7


def take_of(name: str, key: Key, take: int, steps: int, voice: Voice | None) -> Samples:
    """Stereo, from silence to silence."""
    effect, dice = effects()[name], dice_for(take, name)
    steps += effect.takes[take]
    parts = [note for run in effect.runs for note in _notes(run, key, steps, dice)]
    if effect.speech:
        parts.append((0, babble(voice or voices().witch, effect.speech, key, steps, dice)))
    frames = max(start + part.shape[-1] for start, part in parts)
    dry = np.zeros((2, frames + frames_in(TAIL_FADE_S)), np.float32)
    for start, part in parts:
        dry[:, start : start + part.shape[-1]] += part
    dry = filtered(filtered(dry, "high", RUMBLE_HZ), "low", HISS_HZ)
    sound = _trimmed(_aired(dry, effect.reverb))
    heard = np.square(filtered(sound, "high", HEARD_HZ)).mean(axis=0)
    power = uniform_filter1d(heard, frames_in(LOUDNESS_S), mode="constant")
    sound *= min(gain_of(effect.level_db) / power.max() ** 0.5, HIGHEST_PEAK / abs(sound).max())
    return sound


def _notes(run: Run, key: Key, steps: int, dice: Random) -> Iterator[tuple[int, Samples]]:
    for number, step in enumerate(run.steps):
        late, weak = (dice.random() * run.scatter for _ in range(2))
        pan = dice.uniform(-1, 1) * run.scatter * WIDEST_SCATTER_PAN
        timbre = _following(timbres()[run.timbre], 2 ** ((step + steps) / STEPS_TO_DOUBLE_NOISE))
        note = sound_of(timbre, key.hertz_of_step(step + steps), run.held_s)
        level = run.level * run.fade**number * (1 - weak / 2)
        # The first is never late, or the effect would be.
        start_s = run.at_s + (number + late * bool(number)) * run.every_s
        yield frames_in(start_s), note * (sides(pan) * level)


def _following(timbre: Instrument, factor: float) -> Instrument:
    def moved(layer: Layer) -> Layer:
        cutoffs = tuple(replace(cutoff, hertz=cutoff.hertz * factor) for cutoff in layer.filters)
        return replace(layer, filters=cutoffs) if layer.wave == "noise" else layer

    return replace(timbre, layers=tuple(map(moved, timbre.layers)))


def _aired(dry: Samples, reverb: float) -> Samples:
    if not reverb:
        return dry
    frames = dry.shape[-1]
    wet = Reverb(_room(), frames).whole(dry.mean(axis=0) * reverb)
    wet[:, :frames] += dry
    return wet


@cache
def _room() -> Samples:
    return room_of(ROOM_S)


def _trimmed(sound: Samples) -> Samples:
    sizes, fade = abs(sound).max(axis=0), frames_in(TAIL_FADE_S)
    end = np.flatnonzero(sizes > sizes.max() * gain_of(TAIL_DB))[-1] + fade
    kept = sound[:, :end].copy()
    kept[:, -fade:] *= swell(fade)[::-1]
    return kept
