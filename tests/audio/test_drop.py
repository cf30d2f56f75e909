"""A witch's drop: the breath, the bass and the dance, from the game to the device."""

import time
from dataclasses import replace
from functools import cache

import numpy as np
import pygame
import pytest
from support.audio_meters import band, decibels, during, loudness
from support.rules_scene import RulesScene

from coven_rush.audio.dsp.samples import SAMPLE_RATE
from coven_rush.audio.game_sounds.event_cues import CueGenerator
from coven_rush.audio.game_sounds.mix_from_game import music_state_of
from coven_rush.audio.live.breath_gate import BreathGate
from coven_rush.audio.messages import AudioMessage
from coven_rush.audio.music_player import MusicPlayer
from coven_rush.audio.music_scripts import DROP_CUED_S, script_for
from coven_rush.audio.music_state import DropTiming, MusicState
from coven_rush.audio.musical_key import key_for
from coven_rush.audio.offline_render import render_music
from coven_rush.audio.process.audio_device import open_device
from coven_rush.audio.process.stream_channel import StreamChannel
from coven_rush.audio.score.score_cursor import Conductor
from coven_rush.audio.stream_mixer import BLOCK_FRAMES, StreamMixer
from coven_rush.content.audio.ambience import ambience_kit
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.ui.player_settings import Volumes
from coven_rush.rules.events import EventKind
from coven_rush.rules.intent import Button

SEED = 123
PARTY = MusicState(speakers=12, wave=3, next_wave_s=100)
BASS_S = DROP_CUED_S + 0.4


@cache
def drop_in_the_forest():
    return np.concatenate(list(render_music(SEED, script_for("drop", load_tuning("rush")), 17)))


def dropping_scene(witches=1):
    scene = RulesScene(pace="rush", witches=witches)
    scene.witch.hype = 1.0
    scene.step(hold=Button.DROP)
    return scene


def test_the_breath_is_silent_and_then_the_bass_lands_on_the_tonic():
    sound = drop_in_the_forest()
    assert decibels(during(sound, DROP_CUED_S + 0.1, BASS_S)) < -70
    assert decibels(during(sound, BASS_S, BASS_S + 0.02)) > -20
    bass = during(sound, BASS_S, BASS_S + 1).mean(axis=1)
    assert abs(np.fft.rfft(bass)).argmax() == pytest.approx(key_for(SEED).hertz(0, -2), abs=1.5)


def test_the_dance_is_heard_close_from_far_away_and_then_eases_back():
    sound = drop_in_the_forest()
    before, dance, easing, after = (
        loudness(during(sound, BASS_S + start, BASS_S + end))
        for start, end in ((-4, -1), (0, 6), (7, 8), (9.5, 10.5))
    )
    assert -16 < dance < -14
    assert dance > easing > after == pytest.approx(before, abs=2)
    assert dance > before + 10
    assert abs(sound).max() < 10 ** (-1 / 20)


def test_the_stream_is_silent_until_the_very_frame_of_the_bass_however_late_the_news():
    message = AudioMessage(1, SEED, PARTY, ambience_kit().areas["home"], Volumes())
    mixer = StreamMixer(message)
    while mixer.play(message).night_id != message.night_id:
        time.sleep(0.01)
    cued = replace(message, music_state=replace(PARTY, drop=DropTiming(7, 0.4, 0.4)))
    blocks = [mixer.play(cued, ends_after_s).sound for ends_after_s in (0.33, 0.43)]
    # The first of these blocks starts 0.23 s after the cue.
    first_heard = np.flatnonzero(np.concatenate(blocks, axis=1).any(axis=0))[0]
    assert 0.23 + first_heard / SAMPLE_RATE == pytest.approx(0.4, abs=0.001)


def test_blocks_that_are_already_made_fall_silent_in_a_breath(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(time, "perf_counter", lambda: 100.0)
    with open_device():
        channel = StreamChannel(pygame.mixer.Channel(0))
        block = np.full((2, BLOCK_FRAMES), 0.5, np.float32)
        channel.add(block, has_breath=False)
        channel.follow_breath(True)
        channel.add(block, has_breath=False)
        channel.add(block, has_breath=True)
        made = np.concatenate([pygame.sndarray.array(block.sound) for block in channel._blocks])
    assert made[0].all() and made[-1].all()
    assert not during(made, 0.06, 0.2).any()
    assert abs(np.diff(during(made, 0, 0.2), axis=0)).max() < 20


def test_a_drop_strikes_once_though_the_game_stalls_and_never_in_a_resumed_dance():
    gate = BreathGate()
    frames = [gate.update(DropTiming(7, in_s, 0.4), BLOCK_FRAMES) for in_s in (-0.05, 0.2, -0.05)]
    assert frames == [BLOCK_FRAMES // 2, None, None]
    assert gate.update(DropTiming(8, -3, 0.4), BLOCK_FRAMES) is None


@pytest.mark.parametrize("state", [PARTY, MusicState(speakers=0), MusicState(speakers=3)])
def test_a_dance_has_a_bass_and_a_tune_even_in_the_boot_and_ends_on_a_bar_line(state):
    conductor, dancing = Conductor(SEED, state), replace(state, drop=DropTiming(7, -1, 0.4))
    conductor.next_beat(state)
    conductor.start_dance()
    beats = [conductor.next_beat(dancing if number < 10 else state) for number in range(20)]
    has_bass = [any(note.part == "drop-bass" for note in beat.bar.notes) for beat in beats]
    assert has_bass == [True] * 16 + [False] * 4
    assert any(note.part.endswith("-tune") for note in beats[0].bar.notes)


def test_the_state_counts_down_to_the_bass_and_lasts_for_the_dance():
    scene = dropping_scene()
    due_s = music_state_of(scene.game, scene.witch).drop.in_s
    assert scene.until(lambda: scene.emitted("drop"), within=1) == pytest.approx(due_s)
    lasted_s = scene.until(lambda: not music_state_of(scene.game, scene.witch).drop, within=7)
    assert lasted_s == pytest.approx(scene.game.tuning.drop.trance_s, abs=0.05)


def test_only_a_near_witchs_drop_takes_over_the_music():
    scene = dropping_scene(witches=3)
    _, near, far = scene.game.witches
    scene.put_witch(300, 0, witch=far)
    assert music_state_of(scene.game, near).in_breath
    assert music_state_of(scene.game, far).drop is None


def test_in_the_breath_small_sounds_are_left_out_and_news_waits_for_the_bass():
    scene = dropping_scene()
    generator, game = CueGenerator(scene.game, scene.witch), scene.game
    for kind in (EventKind.LETTER_THROWN, EventKind.SOUNDSYSTEM_LOST):
        game.emit(kind, scene.witch)
    events = scene.emitted("drop_cued") + game.events
    assert [cue.effect for cue in generator.handle_events(events)] == ["inhale"]
    scene.until(lambda: scene.emitted("drop"), within=1)
    cues = generator.handle_events(scene.emitted("drop"))
    assert [cue.effect for cue in cues] == ["drop", "soundsystem-lost"]


def test_while_a_lone_witch_chooses_a_favour_the_music_goes_on_without_its_top():
    for witches in (1, 2):
        scene = RulesScene(pace="rush", witches=witches)
        scene.witch.offer = list(scene.game.favours)[:3]
        assert music_state_of(scene.game, scene.witch).choosing == (witches == 1)
    usual, soft = (
        MusicPlayer(SEED).play(replace(PARTY, choosing=choosing), SAMPLE_RATE)
        for choosing in (False, True)
    )
    assert decibels(soft) > decibels(usual) - 4
    assert decibels(band(soft, 4000, 12_000)) < decibels(band(usual, 4000, 12_000)) - 20


def test_a_drop_far_across_the_island_is_not_heard():
    scene = dropping_scene(witches=3)
    _, near, far = scene.game.witches
    scene.put_witch(300, 0, witch=far)
    scene.until(lambda: scene.emitted("drop"), within=1)
    events = scene.emitted("drop_cued") + scene.emitted("drop")
    for witch, heard in ((near, ["inhale", "drop"]), (far, [])):
        cues = CueGenerator(scene.game, witch).handle_events(events)
        assert [cue.effect for cue in cues] == heard
