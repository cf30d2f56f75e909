"""A cue is played from the cache, and never rendered on the spot."""

import numpy as np
import pytest
from support.audio_meters import decibels

from coven_rush.audio.effects import sample_cache
from coven_rush.audio.effects.effect_synthesis import render_effect
from coven_rush.audio.effects.sample_cache import SampleCache
from coven_rush.audio.effects.voice_limiter import VoiceLimiter
from coven_rush.audio.game_sounds.event_cues import CueGenerator
from coven_rush.audio.game_sounds.voice_prefetch import voice_key_of, voices_to_prefetch
from coven_rush.audio.messages import MAX_CACHED_VOICES, SoundCue, VoiceKey
from coven_rush.audio.musical_key import key_for
from coven_rush.content.audio.sound_effects import effects
from coven_rush.rules.events import EventKind
from coven_rush.rules.legends.moods import make_angry, make_restless
from coven_rush.rules.state.breed import Level

KEY = key_for(123)
WOLF = VoiceKey("wolf", 1.7, Level.YOUNG)


@pytest.fixture
def renders(monkeypatch):
    """What the synthesiser was asked for. It gives a steady level, a new one each time."""
    requests = []

    def fake_render(name, key, take, steps, voice):
        requests.append((name, key, take))
        return np.full((2, 8), len(requests) / 10_000, np.float32)

    monkeypatch.setattr(sample_cache, "render_effect", fake_render)
    return requests


@pytest.fixture
def cache(renders):
    return SampleCache(KEY)


def fill(cache, voices=(), key=KEY):
    cache.prefetch(key, voices)
    while cache.render_next():
        pass


def test_a_cue_that_is_not_ready_renders_nothing_and_is_rendered_next(cache, renders):
    cache.prefetch(KEY, [WOLF])
    cheer = SoundCue("cheer", voice_key=WOLF)
    assert cache.get(cheer) is None
    assert not renders
    cache.render_next()
    assert cache.get(cheer) is not None


def test_all_that_a_fight_and_a_far_legend_cue_is_ready_beforehand(cache, renders, scene):
    wolf = scene.add("wolf", at=(-9, 0))
    scene.add("boar", Level.ADULT, at=(12, 0))
    legend = scene.add_legend()
    legend.creature.put_at(legend.creature.x + 1000, legend.creature.y)
    generator, cues = CueGenerator(scene.game, scene.witch), []
    scene.step()
    make_restless(scene.game, legend)
    fill(cache, voices_to_prefetch(scene.game, scene.witch))
    renders.clear()

    scene.land_letters(wolf, wolf.breed.letters)
    make_angry(scene.game, legend)
    for _ in range(180):
        scene.step()
        cues += generator.handle_events(scene.events)
        scene.events = []
    assert {"cheer", "snarl", "roar", "gallop"} <= {cue.effect for cue in cues}
    assert [cue for cue in cues if cache.get(cue) is None] == []
    assert not renders


def test_the_nearest_voices_are_prefetched_first_and_none_from_afar(scene):
    far, middling, near = (
        scene.add(species, at=(east, 0))
        for species, east in [("owl", 160), ("fox", 90), ("elk", 9)]
    )
    scene.add("elk", at=(100, 0))
    voices = [
        voice_key
        for voice_key in voices_to_prefetch(scene.game, scene.witch)
        if not voice_key.is_legend
    ]
    assert voices == [voice_key_of(scene.game, near), voice_key_of(scene.game, middling)]
    assert far in scene.game.awake


def test_voices_no_longer_wanted_are_kept_until_the_cache_is_full(cache):
    fill(cache, [WOLF])
    others = [VoiceKey(f"yak-{number}", 1.5, Level.BABY) for number in range(MAX_CACHED_VOICES)]
    fill(cache, others[1:])
    assert cache.get(SoundCue("cheer", voice_key=WOLF)) is not None
    fill(cache, others)
    assert cache.get(SoundCue("cheer", voice_key=WOLF)) is None


def test_an_effect_that_is_cued_again_comes_in_another_take(cache, renders):
    fill(cache)
    for _ in range(20):
        cache.get(SoundCue("letter-thrown"))
        fill(cache)
    takes = [take for name, _, take in renders if name == "letter-thrown"]
    assert len(takes) == 21
    assert np.diff(takes).all()


def test_in_a_new_key_the_old_take_serves_until_the_new_is_made(cache, renders):
    fill(cache)
    old, key = cache.get(SoundCue("cast")), key_for(2)
    assert key != KEY
    cache.prefetch(key, [])
    assert np.array_equal(cache.get(SoundCue("cast")), old)
    fill(cache, key=key)
    assert ("cast", key, 0) in renders
    assert not np.array_equal(cache.get(SoundCue("cast")), old)


@pytest.mark.parametrize("east_m", [-25, 25])
def test_an_attack_kept_in_mono_is_as_loud_as_in_stereo_and_comes_from_its_side(scene, east_m):
    wolf = scene.add("wolf")
    wolf.put_at(scene.witch.x + east_m, scene.witch.y)
    scene.game.events = []
    scene.game.emit(EventKind.WIND_UP, wolf)
    cues = CueGenerator(scene.game, scene.witch).handle_events(scene.game.events)
    (cue,) = [cue for cue in cues if not cue.voice_key]
    cache = SampleCache(KEY)
    cache.get(cue)
    cache.render_next()
    mono = cache.get(cue)
    takes = range(len(effects()[cue.effect].takes))
    levels = [decibels(render_effect(cue.effect, KEY, take, cue.steps, None)) for take in takes]
    assert len(mono) == 1
    assert min(abs(decibels(mono) - level) for level in levels) < 0.1
    left, right = map(decibels, VoiceLimiter().admit(cue, mono, now_s=0))
    assert (right - left) * np.sign(east_m) > 6
