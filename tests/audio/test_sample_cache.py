"""A cue is played from stock, and never made on the spot."""

import numpy as np
import pytest

from coven_rush.audio.effects import sample_cache as shelving
from coven_rush.audio.effects.sample_cache import SampleCache
from coven_rush.audio.game_sounds.event_cues import CueGenerator
from coven_rush.audio.game_sounds.voice_prefetch import voice_key_of, voices_to_prefetch
from coven_rush.audio.messages import MAX_CACHED_VOICES, SoundCue, VoiceKey
from coven_rush.audio.musical_key import key_for
from coven_rush.rules.legends.moods import make_angry, make_restless
from coven_rush.rules.state.breed import Level

KEY = key_for(123)
WOLF = VoiceKey("wolf", 1.7, Level.YOUNG)


@pytest.fixture
def made(monkeypatch):
    """What the synthesiser was asked for. It gives a steady level, a new one each time."""
    orders = []

    def take_of(name, key, take, steps, voice):
        orders.append((name, key, take))
        return np.full((2, 8), len(orders) / 10_000, np.float32)

    monkeypatch.setattr(shelving, "render_effect", take_of)
    return orders


@pytest.fixture
def shelf(made):
    return SampleCache(KEY)


def fill(shelf, company=(), key=KEY):
    shelf.prefetch(key, company)
    while shelf.render_next():
        pass


def test_a_cue_that_is_not_ready_makes_nothing_and_is_made_next(shelf, made):
    shelf.prefetch(KEY, [WOLF])
    cheer = SoundCue("cheer", voice_key=WOLF)
    assert shelf.get(cheer) is None
    assert not made
    shelf.render_next()
    assert shelf.get(cheer) is not None


def test_all_that_a_fight_and_a_far_legend_cue_is_ready_beforehand(shelf, made, scene):
    wolf = scene.add("wolf", at=(-9, 0))
    scene.add("boar", Level.ADULT, at=(12, 0))
    legend = scene.add_legend()
    legend.creature.put_at(legend.creature.x + 1000, legend.creature.y)
    listener, cues = CueGenerator(scene.game, scene.witch), []
    scene.step()
    make_restless(scene.game, legend)
    fill(shelf, voices_to_prefetch(scene.game, scene.witch))
    made.clear()

    scene.land_letters(wolf, wolf.breed.letters)
    make_angry(scene.game, legend)
    for _ in range(180):
        scene.step()
        cues += listener.handle_events(scene.events)
        scene.events = []
    assert {"cheer", "snarl", "roar", "gallop"} <= {cue.effect for cue in cues}
    assert [cue for cue in cues if shelf.get(cue) is None] == []
    assert not made


def test_the_company_is_the_nearest_kinds_first_and_none_from_afar(scene):
    far, middling, near = (
        scene.add(species, at=(east, 0))
        for species, east in [("owl", 160), ("fox", 90), ("elk", 9)]
    )
    scene.add("elk", at=(100, 0))
    company = [
        talker for talker in voices_to_prefetch(scene.game, scene.witch) if not talker.is_legend
    ]
    assert company == [voice_key_of(scene.game, near), voice_key_of(scene.game, middling)]
    assert far in scene.game.awake


def test_those_who_have_left_are_kept_until_their_room_is_needed(shelf):
    fill(shelf, [WOLF])
    strangers = [VoiceKey(f"yak-{number}", 1.5, Level.BABY) for number in range(MAX_CACHED_VOICES)]
    fill(shelf, strangers[1:])
    assert shelf.get(SoundCue("cheer", voice_key=WOLF)) is not None
    fill(shelf, strangers)
    assert shelf.get(SoundCue("cheer", voice_key=WOLF)) is None


def test_an_effect_that_is_cued_again_comes_in_another_take(shelf, made):
    fill(shelf)
    for _ in range(20):
        shelf.get(SoundCue("letter-thrown"))
        fill(shelf)
    takes = [take for name, _, take in made if name == "letter-thrown"]
    assert len(takes) == 21
    assert np.diff(takes).all()


def test_in_a_new_key_the_old_take_serves_until_the_new_is_made(shelf, made):
    fill(shelf)
    old, key = shelf.get(SoundCue("cast")), key_for(2)
    assert key != KEY
    shelf.prefetch(key, [])
    assert np.array_equal(shelf.get(SoundCue("cast")), old)
    fill(shelf, key=key)
    assert ("cast", key, 0) in made
    assert not np.array_equal(shelf.get(SoundCue("cast")), old)
