import numpy as np
import pytest
from scipy.signal import get_window
from support.audio_meters import decibels, during

from coven_rush.audio.dsp.filters import Filter, filtered
from coven_rush.audio.dsp.limiter import LOOKAHEAD_FRAMES, Limiter
from coven_rush.audio.dsp.oscillators import noise, oscillator
from coven_rush.audio.dsp.samples import SAMPLE_RATE
from coven_rush.audio.score.notes import Bar, Beat, Note
from coven_rush.audio.synth import note_cache
from coven_rush.audio.synth.note_synthesis import render_note
from coven_rush.audio.synth.synthesiser import Synthesiser
from coven_rush.content.audio.instruments import instruments

KICK = Note("four", at=1, beats=0.25, pitch=33, velocity=1)
SUB = Note("sub", at=0, beats=4, pitch=33, velocity=1)


def bar_of(*notes, bpm=120):
    return Bar(notes, bpm, openness=(1, 1), rise=(0, 0))


def played(*beats):
    synthesiser = Synthesiser()
    return np.concatenate([synthesiser.play(beat) for beat in beats], axis=1).T


def two_beats(*notes):
    return played(Beat(bar_of(*notes), 0), Beat(bar_of(*notes), 1))


@pytest.mark.parametrize("wave", ["saw", "square", "pulse", "triangle"])
def test_a_high_note_has_no_aliases(wave):
    window = get_window("blackmanharris", SAMPLE_RATE)
    spectrum = np.abs(np.fft.rfft(oscillator(wave, 2637.0, SAMPLE_RATE) * window))
    between_harmonics = (np.arange(len(spectrum)) + 10) % 2637 > 20
    assert spectrum[between_harmonics].max() < spectrum.max() / 1000


def test_a_swept_filter_gives_the_same_sound_in_pieces():
    hiss, cutoff = noise(2560), np.geomspace(200, 8000, 2560)
    sweep = Filter("low", 2)
    pieces = [sweep(hiss[at : at + 640], cutoff[at : at + 640]) for at in range(0, 2560, 640)]
    assert np.allclose(np.concatenate(pieces), filtered(hiss, "low", cutoff, 2), atol=1e-6)


@pytest.mark.parametrize(("kind", "passed"), [("low", 100), ("band", 1000), ("high", 10_000)])
def test_a_filter_passes_its_own_band_and_keeps_the_sides_apart(kind, passed):
    for hertz in (100, 1000, 10_000):
        sine = oscillator("sine", hertz, 8000)
        left, right = filtered(np.stack([sine, 0 * sine]), kind, 1000)
        assert (decibels(left) > decibels(sine) - 1) == (hertz == passed)
        assert not right.any()


def test_the_limiter_holds_any_peak_and_leaves_quiet_sound_alone():
    quiet = noise(8000).reshape(2, -1) / 4
    spiked, limiter = quiet.copy(), Limiter()
    spiked[0, [1999, 3000]] = 4, -9
    out = np.concatenate([limiter(block) for block in np.split(spiked, 4, axis=1)], axis=1)
    assert np.abs(out).max() < 10 ** (-1.4 / 20)
    assert np.array_equal(out[:, LOOKAHEAD_FRAMES:1000], quiet[:, : 1000 - LOOKAHEAD_FRAMES])


def test_every_instrument_starts_and_ends_on_silence():
    for name, instrument in instruments().items():
        sound = render_note(instrument, 220, held_s=0.1)
        assert np.abs(sound).max() > 0.02, name
        assert np.abs(sound[:, [0, -1]]).max() < 1e-4, name


def test_the_bass_gives_way_to_the_kick_and_is_back_by_the_off_beat():
    alone, under_kick = two_beats(SUB), two_beats(SUB, KICK) - two_beats(KICK)
    assert decibels(during(under_kick, 0.51, 0.6)) < decibels(during(alone, 0.51, 0.6)) - 10
    assert decibels(during(under_kick, 0.75, 0.85)) > decibels(during(alone, 0.75, 0.85)) - 1


def test_a_drop_stops_what_was_sounding_without_a_click():
    sound = played(Beat(bar_of(SUB), 0), Beat(bar_of(bpm=140), 0, cuts_in=True))
    assert decibels(during(sound, 0.6, 0.9)) < -70
    steps = np.abs(np.diff(sound, axis=0))
    assert during(steps, 0.49, 0.6).max() <= during(steps, 0, 0.49).max()


def test_the_rack_forgets_its_oldest_sound_when_it_is_full(monkeypatch):
    monkeypatch.setattr(note_cache, "MAX_BYTES", 200_000)
    sounds = note_cache.NoteCache()
    first = sounds.get(KICK, 120)
    assert sounds.get(KICK, 120) is first
    for pitch in (34, 35):
        sounds.get(KICK._replace(pitch=pitch), 120)
    assert sounds.get(KICK, 120) is not first
