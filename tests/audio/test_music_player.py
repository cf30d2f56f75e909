"""The rendered music, by measurement."""

import subprocess
import sys

import numpy as np
import pytest
from scipy.signal import spectrogram
from support.audio_meters import band, decibels, during, is_in_key, loudness, pitch_classes

from coven_rush.audio.dsp.samples import SAMPLE_RATE
from coven_rush.audio.music_scripts import script_for
from coven_rush.audio.musical_key import key_for
from coven_rush.audio.offline_render import render_music
from coven_rush.audio.synth.mix_bus import MixBus
from coven_rush.content.audio.harmony import DEFAULT_STYLE
from coven_rush.content.audio.music_styles import music_style
from coven_rush.content.tuning.tuning import load_tuning

SEED = 123


def render_scene(scene, seconds, *settings, seed=SEED):
    script = script_for(scene, load_tuning("rush", settings=settings))
    return np.concatenate(list(render_music(seed, script, seconds)))


def test_the_meter_reads_the_standards_test_tone():
    tone = 10 ** (-23 / 20) * np.sin(2 * np.pi * 997 * np.arange(2 * SAMPLE_RATE) / SAMPLE_RATE)
    assert loudness(np.stack([tone, tone], axis=1)) == pytest.approx(-23, abs=0.1)


def test_the_boot_is_silent_and_then_each_layer_enters_on_the_bar_after_its_speaker(monkeypatch):
    stems_heard, mix = [], MixBus.mix

    def recording_mix(bus, beat, names, stems, kicks):
        heard = zip(names, stems, strict=True)
        stems_heard.append({name for name, stem in heard if decibels(stem) > -60})
        return mix(bus, beat, names, stems, kicks)

    monkeypatch.setattr(MixBus, "mix", recording_mix)
    # A speaker every two seconds from the third, and so one in the middle of every bar.
    boot = render_scene("boot", 28, "boot.ring_s=22")
    assert not during(boot, 0, 4).any()
    assert decibels(during(boot, 4, 4.5)) > -40
    bars = [set().union(*stems_heard[beat : beat + 4]) for beat in range(8, 56, 4)]
    assert bars == [
        set(music_style(DEFAULT_STYLE).arc.boot_layers[:count]) for count in range(1, 13)
    ]
    sub, shaker = band(boot, 30, 100), band(boot, 6000, 12_000)
    assert decibels(during(sub, 8, 10)) > decibels(during(sub, 6, 7.9)) + 20
    assert decibels(during(shaker, 14, 16)) > decibels(during(shaker, 12, 13.9)) + 6


@pytest.mark.parametrize("wave", [1, 3, 8, 10, 12, 16, 28])
def test_the_party_is_loud_clean_in_key_and_has_a_dance_records_balance(wave):
    party = render_scene(f"wave:{wave}", 4, seed=wave)
    assert loudness(party) == pytest.approx(-16, abs=1.5)
    assert np.abs(party).max() < 10 ** (-1 / 20)
    assert np.abs(party.mean(axis=0)).max() < 1e-3
    in_key = is_in_key(np.arange(12), key_for(wave))
    # Noise would score 0.58. The rest is the overtones of the basses.
    assert pitch_classes(party)[in_key].sum() > 0.9
    lows, middle, top = (
        decibels(band(party, *edges)) for edges in ((40, 160), (400, 1600), (4000, 16_000))
    )
    assert lows - 10 < middle < lows - 2
    assert lows - 20 < top < lows - 9
    below = band(party, 30, 120)
    assert decibels(below[:, 0] - below[:, 1]) < decibels(below) - 15


def test_onsets_fall_on_the_sixteenths():
    # The finale has no swing.
    power = band(render_scene("wave:30", 4).mean(axis=1), 5000, 15_000) ** 2
    hop = SAMPLE_RATE // 500
    levels = np.sqrt(power[: len(power) // hop * hop].reshape(-1, hop).mean(axis=1))
    onsets = np.argsort(np.diff(levels, prepend=0))[-20:] * hop / SAMPLE_RATE
    sixteenth = 60 / 140 / 4
    assert np.abs((onsets + sixteenth / 2) % sixteenth - sixteenth / 2).max() < 0.025
    assert np.median(onsets % sixteenth) < 0.008


def test_each_eight_bars_sound_unlike_the_last_and_the_drop_brings_the_bass_back():
    # On this seed the build has no kick.
    wave = render_scene("wave:1", 50, "waves.interval_s=48", seed=1)
    shapes = [
        np.sqrt(spectrogram(during(wave, start, start + 16).mean(axis=1), nperseg=4096)[2][20:200])
        for start in (0, 16, 32)
    ]
    likeness = np.corrcoef([shape.ravel() for shape in shapes])
    assert likeness[np.triu_indices(3, 1)].max() < 0.7
    lows = band(wave, 30, 120)
    assert decibels(during(lows, 48, 48.3)) > decibels(during(lows, 46, 47.9)) + 20


def test_a_seed_always_sounds_the_same_and_unlike_another():
    one, again, other = (render_scene("wave:3", 2, seed=seed) for seed in (1, 1, 2))
    assert np.array_equal(one, again)
    assert np.abs(pitch_classes(one) - pitch_classes(other)).sum() > 0.5


def test_the_sound_process_needs_no_scipy():
    script = "import sys, coven_rush.audio.process.audio_server; sys.exit('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
