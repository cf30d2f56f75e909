"""Oscillators, filters and the limiter."""

import numpy as np
import pytest
from scipy.signal import butter, get_window, lfilter
from support.audio_meters import decibels

from coven_rush.audio.dsp.compressed_sound import CompressedSound
from coven_rush.audio.dsp.filters import Filter, filtered
from coven_rush.audio.dsp.limiter import LOOKAHEAD_FRAMES, Limiter
from coven_rush.audio.dsp.oscillators import noise, oscillator
from coven_rush.audio.dsp.samples import SAMPLE_RATE, to_pcm


@pytest.mark.parametrize("wave", ["saw", "square", "pulse", "triangle"])
def test_a_high_note_has_no_aliases(wave):
    window = get_window("blackmanharris", SAMPLE_RATE)
    spectrum = np.abs(np.fft.rfft(oscillator(wave, 2637.0, SAMPLE_RATE) * window))
    between_harmonics = (np.arange(len(spectrum)) + 10) % 2637 > 20
    assert spectrum[between_harmonics].max() < spectrum.max() / 1000


@pytest.mark.parametrize("frames", [1, 31, 32, 33, 5000])
@pytest.mark.parametrize("kind", ["low", "high"])
def test_a_flat_filter_is_a_butterworth_filter_at_any_length(kind, frames):
    sound = np.random.default_rng(1).normal(size=(2, frames)).astype(np.float32)
    expected = lfilter(*butter(2, 60, kind, fs=SAMPLE_RATE), sound)
    assert np.allclose(filtered(sound, kind, 60.0, resonance=0.5**0.5), expected, atol=1e-6)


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


@pytest.mark.parametrize("channels", [1, 2])
def test_a_compressed_sound_keeps_every_sample_even_of_the_loudest_noise(channels):
    sound = noise(channels * 5001).reshape(channels, -1) * 2
    assert np.array_equal(to_pcm(CompressedSound(sound).decompress()), to_pcm(sound))


def test_a_compressed_tone_takes_under_half_the_space():
    tone = oscillator("sine", 440.0, SAMPLE_RATE) / 10
    assert CompressedSound(tone).nbytes < to_pcm(tone).nbytes / 2
