"""Every effect and voice, and the caps on how many play, by measurement."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
from support.audio_meters import decibels, is_in_key

from coven_rush.audio.dsp.samples import SAMPLE_RATE
from coven_rush.audio.effects.effect_synthesis import render_effect
from coven_rush.audio.effects.voice_limiter import CHANNELS, HEADROOM, VoiceLimiter
from coven_rush.audio.messages import SoundCue
from coven_rush.audio.musical_key import key_for
from coven_rush.content.audio.sound_effects import attack_sounds, effects, sound_of_attack, timbres
from coven_rush.content.audio.validation import sound_references
from coven_rush.content.audio.voices import voice_of, voices
from coven_rush.content.world.areas import area_types
from coven_rush.content.world.attacks import attacks
from coven_rush.rules.events import EventKind

KEY = key_for(123)
WINDOW = 2**16
PITCHES = 69 + 12 * np.log2(np.fft.rfftfreq(WINDOW, 1 / SAMPLE_RATE)[1:] / 440)
HISS_PITCH = 121  # 9 kHz.


@cache
def take(name, steps=0, voice=None, key=KEY):
    return render_effect(name, key, 0, steps, voice)


def spectrum(sound):
    """Each frequency bin's MIDI pitch and its power."""
    return PITCHES, abs(np.fft.rfft(sound.mean(axis=0), WINDOW))[1:] ** 2


def strongest_pitch(sound):
    pitches, power = spectrum(sound)
    return pitches[power.argmax()]


def fraction_in_key(sound, key):
    pitches, power = spectrum(sound)
    nearest = np.rint(pitches)
    in_key = is_in_key(nearest, key) & (abs(pitches - nearest) < 0.35)
    return power[in_key].sum() / power.sum()


def holds_its_pitch(run):
    timbre = timbres()[run.timbre]
    unsteady = any(layer.wave == "noise" or layer.drop_semitones for layer in timbre.layers)
    return not (unsteady or timbre.formants)


def test_every_name_in_the_data_leads_somewhere():
    for file, _, names, known in sound_references():
        assert set(names) <= set(known), file


def test_every_event_but_the_forecast_and_the_partys_end_has_a_sound():
    by_attack = {"lunge", "shot_fired", "beam_fired", "burrowed", "pulse"}
    heard = {event for effect in effects().values() for event in effect.on}
    by_pattern = {"pattern_marked", "pattern_struck"}
    silent = {"forecast", "party_over"}
    assert heard | by_attack | by_pattern | silent == {kind.value for kind in EventKind}


@pytest.mark.parametrize("name", effects())
def test_an_effect_is_clean_soft_and_in_key(name):
    effect, sound = effects()[name], take(name)
    peak = abs(sound).max()
    assert 0.01 < peak <= 0.301
    assert abs(sound[:, :4]).max() < peak / 100
    assert abs(sound[:, -40:]).max() < 1e-4
    assert abs(sound.mean()) < 1e-4
    pitches, power = spectrum(sound)
    assert power[pitches > HISS_PITCH].sum() < power.sum() / 1000
    if not effect.speech and all(map(holds_its_pitch, effect.runs)):
        assert fraction_in_key(sound, KEY) > 0.6


def test_effects_follow_the_night_into_its_key():
    for seed in range(4):
        key = key_for(seed)
        assert fraction_in_key(take("invited", key=key), key) > 0.9
        assert is_in_key(round(strongest_pitch(take("cheer", key=key))), key)


@pytest.mark.parametrize("name", ["speaker-on", "meter"])
def test_each_step_of_a_climb_is_higher(name):
    pitches = [strongest_pitch(take(name, steps)) for steps in range(effects()[name].climb + 1)]
    assert np.diff(pitches).min() > 1.5


def test_each_attack_has_its_own_sound_and_a_new_one_sounds_like_its_move():
    sounds = {sound_of_attack(name, attack.move) for name, attack in attacks().items()}
    assert len(sounds) == len(attacks())
    assert sound_of_attack("moon-ray", "beam") == attack_sounds().moves["beam"]


def test_no_two_species_sound_alike_even_without_a_record():
    names = [kind.species.name for kind in area_types().values()]
    assert set(names) == set(voices().species)
    spectra = {}
    for name in [*names, "axolotl", "yak"]:
        pitches, power = spectrum(take("assent", voice=voice_of(name, 1.6, 1)))
        spectra[name] = np.histogram(pitches, range(30, 120), weights=power / power.sum())[0]
    for one, other in combinations(spectra, 2):
        assert abs(spectra[one] - spectra[other]).sum() > 0.1, (one, other)


def test_a_voice_deepens_with_level_and_a_made_up_one_with_size():
    pitches = [strongest_pitch(take("yelp", voice=voice_of("owl", 1.6, n))) for n in range(4)]
    assert pitches == sorted(set(pitches), reverse=True)
    assert voice_of("yak", 2.0, 1).step < voice_of("yak", 1.4, 1).step


def test_a_cue_is_heard_from_its_side():
    left, right = VoiceLimiter().admit(SoundCue("meter", pan=-0.8), take("meter"), 0)
    assert decibels(left) > decibels(right) + 10


def test_one_effect_is_capped_until_it_dies_away():
    limiter, cue, sound = VoiceLimiter(), SoundCue("struck", gain=0.1), take("struck")
    played = [limiter.admit(cue, sound, 0) is not None for _ in range(10)]
    assert sum(played) == effects()["struck"].most
    assert limiter.admit(cue, sound, 1) is not None


def test_a_crowd_is_capped_and_leaves_room_for_news():
    limiter = VoiceLimiter()
    crowd = [name for name, effect in effects().items() if not effect.news][:40]
    played = [limiter.admit(SoundCue(name, gain=0.05), take(name), 0) is not None for name in crowd]
    assert CHANNELS / 2 < sum(played) < CHANNELS
    assert limiter.admit(SoundCue("siege-alarm"), take("siege-alarm"), 0) is not None


def test_the_loudest_effects_together_stay_in_their_headroom():
    limiter, total = VoiceLimiter(), np.zeros((2, 5 * SAMPLE_RATE))
    for number, name in enumerate(["soundsystem-lost", "relic-given", "wave", "cast"] * 5):
        start = number * 777
        sound = limiter.admit(SoundCue(name, pan=0.8), take(name), start / SAMPLE_RATE)
        if sound is not None:
            total[:, start : start + sound.shape[1]] += abs(sound)
    assert HEADROOM / 2 < total.max() <= HEADROOM
